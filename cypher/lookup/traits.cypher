// For each article, the number of articles that link to it, 1 if it is the user's own, and its type.
// Unless $exact, the number is an upper bound, which takes no expansion. On labels, see inlinks.cypher.
// :param {ids: [0], exact: true}
WITH COUNT { ()-[:LINKS_TO]->() } = COUNT { (:WikiArticle)-[:LINKS_TO]->() } AS onlyArticlesLink
MATCH (article:WikiArticle) WHERE id(article) IN $ids
WITH article, CASE
  WHEN NOT $exact THEN COUNT { (article)<-[:LINKS_TO]-() }
  WHEN onlyArticlesLink THEN COUNT { MATCH (article)<-[:LINKS_TO]-(source) RETURN DISTINCT source }
  ELSE COUNT { MATCH (article)<-[:LINKS_TO]-(source:WikiArticle) RETURN DISTINCT source }
END AS degree
RETURN collect(id(article)) AS ids,
       collect([degree, coalesce(toInteger(article.own), 0), article.type]) AS values
