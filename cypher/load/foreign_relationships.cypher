// The relationships that no load writes. Each starts at one of the nodes of foreign_nodes.cypher.
MATCH (start)
WITH start, none(label IN labels(start) WHERE label IN $labels) AS foreign
WHERE foreign OR id(start) IN $attached
MATCH (start)-[link]->(end)
WHERE foreign OR none(label IN labels(end) WHERE label IN $labels)
   OR (NOT type(link) IN $types AND none(label IN labels(end) WHERE label IN $userLabels))
RETURN id(start) AS start, id(end) AS end, type(link) AS type, properties(link) AS properties
