// Store one exploration. Every candidate is a CANDIDATE relationship to its article.
// The picture has nodes of its own, since Browser colours by label and draws every link between articles.
// With no style sheet Browser takes one caption for all that share a label, so each node has a name.
// :param {document: {exploration: "0123456789ab"}, mentions: [], senses: [], related: []}
CREATE (document:LinkerDocument:LinkerExploration)
SET document = $document, document.explored = datetime.realtime()
WITH document
CALL (document) {
  UNWIND $senses AS row
  CREATE (sense:LinkerExploration {exploration: document.exploration, title: row.title})
  SET sense.name = row.title, sense.description = row.description, sense.type = row.type, sense.url = row.url
  FOREACH (_ IN CASE WHEN row.won THEN [1] END | SET sense:LinkerWinner)
  FOREACH (_ IN CASE WHEN NOT row.won THEN [1] END | SET sense:LinkerRival)
  WITH sense
  CALL (sense) {
    MATCH (article:WikiArticle {title: sense.title})
    CREATE (sense)-[:STANDS_FOR]->(article)
  }
  RETURN collect(sense) AS senses
}
CALL (senses) {
  UNWIND $related AS row
  WITH row, senses[row.source] AS source, senses[row.target] AS target
  CREATE (source)-[related:RELATED]->(target)
  SET related = row.properties
}
UNWIND $mentions AS row
CREATE (document)-[:HAS_MENTION]->(mention:LinkerMention:LinkerExploration)
SET mention = row.properties, mention.exploration = document.exploration
WITH mention, row, senses
CALL (mention, row) {
  UNWIND row.candidates AS rival
  MATCH (article:WikiArticle {title: rival.title})
  CREATE (mention)-[candidate:CANDIDATE]->(article)
  SET candidate = rival.properties
}
FOREACH (rest IN row.left_out |
  CREATE (mention)-[:LEFT_OUT]->(:LinkerExploration {
    exploration: mention.exploration, title: rest.caption, name: rest.caption, titles: rest.titles
  })
)
WITH mention, row, senses
UNWIND row.drawn AS drawn
WITH mention, drawn, senses[drawn.sense] AS sense
FOREACH (_ IN CASE WHEN sense:LinkerWinner THEN [1] END | CREATE (mention)-[:CHOSE {score: drawn.score}]->(sense))
FOREACH (_ IN CASE WHEN sense:LinkerRival THEN [1] END | CREATE (mention)-[:REJECTED {score: drawn.score}]->(sense))
