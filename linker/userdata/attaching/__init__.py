"""Link the nodes of a user's own Neo4j in place, and take that back."""
