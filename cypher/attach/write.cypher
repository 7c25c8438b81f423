// Replace the relationships of nodes. A row is an id, the text that was read, its stamp, and the links.
// A link is an article's id, confidence, salience, starts and ends.
// The text is compared because it may have been edited, and because Neo4j gives a deleted node's id to another.
UNWIND $rows AS row
MATCH (node) WHERE id(node) = row[0] AND $label IN labels(node) AND (row[1] IS NULL OR node[$property] = row[1])
CALL (node) {
  MATCH (node)-[old:MENTIONS {linkerProperty: $property}]->()
  DELETE old
}
CALL (node, row) {
  UNWIND row[3] AS link
  MATCH (article) WHERE id(article) = link[0]
  CREATE (node)-[:MENTIONS {
    confidence: link[1], salience: link[2], mentions: size(link[3]), starts: link[3], ends: link[4],
    linkerProperty: $property, linkerStamp: row[2]
  }]->(article)
}
RETURN collect(row[0]) AS ids
