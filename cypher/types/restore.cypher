// Puts back the types that the user has set. One that agrees with the inferred type takes that away, so that it
// is still known as the user's. One whose article is gone waits for a later wiki.
// :param rows => []
UNWIND $rows AS row
OPTIONAL MATCH (article:WikiArticle {title: row.article.title}) WHERE row.article.lost IS NULL
SET article.type = row.type, article.inferredType = nullIf(article.inferredType, row.type)
WITH row WHERE article IS NULL
CREATE (waiting:LinkerLostType)
SET waiting = row.article, waiting.type = row.type
