// The articles with these ids of the user's. It reads every article.
// :param ids => ['P1']
MATCH (article:WikiArticle) WHERE toStringOrNull(article.kbId) IN $ids
RETURN id(article) AS id
