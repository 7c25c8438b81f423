// The number of relationships that remove.cypher would delete.
MATCH (node)-[link:MENTIONS]->()
WHERE link.linkerProperty = coalesce($property, link.linkerProperty) AND ($label IS NULL OR $label IN labels(node))
RETURN count(link) AS mentions
