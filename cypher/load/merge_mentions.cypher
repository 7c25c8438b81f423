// Move the mentions of articles that the new wiki has merged into others. A pair is two ids, from and to.
// A node that mentioned both keeps one relationship, with the places of both.
UNWIND $pairs AS pair
CALL (pair) {
  MATCH (article) WHERE id(article) = pair[0]
  MATCH (successor) WHERE id(successor) = pair[1]
  CALL (article, successor) {
    MATCH (node)-[old:MENTIONS]->(article)
    MERGE (node)-[new:MENTIONS {linkerProperty: old.linkerProperty}]->(successor)
    ON CREATE SET new = properties(old)
    ON MATCH SET new.mentions = new.mentions + old.mentions,
                 new.starts = new.starts + old.starts,
                 new.ends = new.ends + old.ends
  }
  DETACH DELETE article
} IN TRANSACTIONS OF 20 ROWS
