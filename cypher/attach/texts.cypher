// For each node: its id, whether it has the property, its text, and the stamps of its relationships.
MATCH (node) WHERE id(node) IN $ids AND $label IN labels(node)
WITH node, node[$property] AS text
RETURN collect([
  id(node),
  text IS NOT NULL,
  CASE WHEN text IS :: STRING NOT NULL THEN CASE WHEN size(text) <= $longest THEN text END END,
  COLLECT { MATCH (node)-[link:MENTIONS {linkerProperty: $property}]->() RETURN DISTINCT link.linkerStamp }
]) AS nodes
