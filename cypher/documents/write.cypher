// Stores documents. A mention also keeps its article's title and ids, in case the article goes.
// A name with no article has an `entity` in their place.
// :param rows => []
UNWIND $rows AS row
CREATE (document:LinkerDocument)
SET document = row {.*, mentions: null}
WITH document, row
UNWIND row.mentions AS found
CREATE (document)-[:HAS_MENTION]->(mention:LinkerMention)
SET mention = coalesce(found.article, {}), mention += found {.start, .end, .text, .score, .type, .entity, lost: null}
WITH mention, found WHERE found.article IS NOT NULL AND found.article.lost IS NULL
MATCH (article:WikiArticle {title: found.article.title})
CREATE (mention)-[:CANDIDATE {score: found.score, chosen: true}]->(article)
