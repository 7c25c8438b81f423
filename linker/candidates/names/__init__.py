"""Names in a text, whether or not the wiki has them: where they are, their types, and their short forms."""
