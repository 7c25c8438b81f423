// For each article, the number of articles that link to it, 1 if it is the user's own, and its type.
// :param ids => [0]
MATCH (article:WikiArticle) WHERE id(article) IN $ids
CALL (article) {
  MATCH (article)<-[:LINKS_TO]-(source:WikiArticle)
  RETURN count(DISTINCT source) AS degree
}
RETURN collect(id(article)) AS ids,
       collect([degree, coalesce(toInteger(article.own), 0), article.type]) AS values
