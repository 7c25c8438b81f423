"""A text's entities, and how much it is about each."""
