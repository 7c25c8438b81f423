// What a mention tells of each article.
// :param ids => [0]
MATCH (article:WikiArticle) WHERE id(article) IN $ids
RETURN collect(id(article)) AS ids, collect([
  coalesce(toString(article.title), ''),
  toInteger(article.pageId),
  toString(article.wikidata),
  coalesce(toString(article.url), ''),
  coalesce(toBoolean(article.own), false),
  article.type,
  toString(article.kbId)
]) AS values
