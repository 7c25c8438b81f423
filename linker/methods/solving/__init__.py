"""The objectives, searches and linear programs that the papers' methods share."""
