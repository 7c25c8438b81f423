// The nodes that are not Linker's, and those of Linker's that they are $attached to.
MATCH (node) WHERE none(label IN labels(node) WHERE label IN $labels) OR id(node) IN $attached
RETURN id(node) AS id, labels(node) AS labels, properties(node) AS properties
