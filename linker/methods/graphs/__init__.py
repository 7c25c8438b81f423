"""Candidate graphs as NetworkX objects, and the way between them and arrays."""
