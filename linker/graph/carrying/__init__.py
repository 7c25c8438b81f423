"""The user's data as records, and how a load or a copy carries them over to new tables."""
