"""Train the tagger of names on a wiki's own links."""
