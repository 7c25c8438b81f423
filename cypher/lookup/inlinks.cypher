// The articles that link to each article, with repeats.
// Reading their labels would treble the time, and the database's counters mostly show it to be needless.
// :param ids => [0]
WITH COUNT { ()-[:LINKS_TO]->() } = COUNT { (:WikiArticle)-[:LINKS_TO]->() } AS onlyArticlesLink
MATCH (article:WikiArticle) WHERE id(article) IN $ids
RETURN collect(id(article)) AS ids, collect(CASE
  WHEN onlyArticlesLink THEN [(article)<-[:LINKS_TO]-(source) | id(source)]
  ELSE [(article)<-[:LINKS_TO]-(source:WikiArticle) | id(source)]
END) AS values
