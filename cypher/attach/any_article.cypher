// One article, if there is any.
MATCH (article:WikiArticle)
RETURN id(article) AS id
LIMIT 1
