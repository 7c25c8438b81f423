// The articles of a loaded catalogue that have these ids.
// :param ids => ['P1']
MATCH (article:WikiArticle) WHERE article.kbId IN $ids AND NOT coalesce(article.own, false)
RETURN article.kbId AS id, article.title AS title
