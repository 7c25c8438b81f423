// The links from some articles to those $among.
MATCH (source:WikiArticle) WHERE id(source) IN $ids
CALL (source) {
  MATCH (source)-[:LINKS_TO]->(target)
  RETURN id(target) AS target
}
WITH source, target WHERE target IN $among
RETURN collect(id(source)) AS sources, collect(target) AS targets
