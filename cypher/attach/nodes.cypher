// The user's nodes of one label, each with the length of its text.
MATCH (node:$($label)) WHERE none(label IN labels(node) WHERE label IN $ours)
WITH node, node[$property] AS text
RETURN id(node) AS id, CASE WHEN text IS :: STRING NOT NULL THEN size(text) ELSE 0 END AS size
