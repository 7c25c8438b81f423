// The properties of a node that hold text, the longest first.
MATCH (node) WHERE id(node) = $id
UNWIND [name IN keys(node) WHERE node[name] IS :: STRING] AS name
RETURN name ORDER BY size(node[name]) DESC
