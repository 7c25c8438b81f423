// The types that the user has set, of all articles or those with $titles, and those that wait for a wiki that
// has their article. A value is kept as it was written, even if it is no type.
// :param titles => null
MATCH (graph:LinkerGraph)
MATCH (article:WikiArticle)
WHERE article.type IS NOT NULL AND coalesce(article.type <> article.inferredType, true)
  AND ($titles IS NULL OR article.title IN $titles)
RETURN {
  type: CASE WHEN article.type IS :: LIST<STRING> THEN article.type ELSE toStringOrNull(article.type) END,
  article: article {.title, .pageId, .wikidata, .kbId, .own, wiki: graph.wiki, lost: null}
} AS record
UNION ALL
MATCH (waiting:LinkerLostType) WHERE $titles IS NULL
RETURN {type: waiting.type, article: waiting {.title, .pageId, .wikidata, .kbId, .own, .wiki, .lost}} AS record
