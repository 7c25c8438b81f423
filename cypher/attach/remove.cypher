// Delete the relationships that 'linker attach' wrote for a label and a property. A null stands for any.
MATCH (node)-[link:MENTIONS]->()
WHERE link.linkerProperty = coalesce($property, link.linkerProperty) AND ($label IS NULL OR $label IN labels(node))
CALL (link) {
  DELETE link
} IN TRANSACTIONS OF 20000 ROWS
