// Each title that an article has, with that article's id.
MATCH (article:WikiArticle) WHERE article.title IN $titles
RETURN collect([article.title, id(article)]) AS articles
