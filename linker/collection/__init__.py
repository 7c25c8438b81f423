"""What a collection of texts is about: its entities, and which turn up together."""
