// Gives articles their inferred types, once. A `type` that the user had set stays, as a correction.
// :param rows => [['Sun', 'place']]
UNWIND $rows AS row
MATCH (article:WikiArticle {title: row[0]}) WHERE article.type IS NULL
SET article.type = row[1], article.inferredType = row[1]
