"""Infer each article's type from the graph's own tables, so that a load and a migration do it alike."""
