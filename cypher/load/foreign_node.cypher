// One node that is not Linker's, if there is any.
MATCH (node) WHERE none(label IN labels(node) WHERE label IN $labels)
RETURN id(node) AS id
LIMIT 1
