// The entities that your nodes mention together with one. It needs 'linker attach'.
// Jaccard is the share of the nodes that mention either in which both turn up.
// :param {title: "Venus", limit: 10}
MATCH (article:WikiArticle {title: $title})
WITH article, COLLECT { MATCH (node)-[:MENTIONS]->(article) RETURN DISTINCT node } AS nodes
UNWIND nodes AS node
MATCH (node)-[:MENTIONS]->(other:WikiArticle) WHERE other <> article
WITH size(nodes) AS mentioning, other, count(DISTINCT node) AS together
ORDER BY together DESC, other.title
LIMIT $limit
RETURN other.title AS title, other.type AS type, together,
       round(1.0 * together / (mentioning + COUNT { MATCH (node)-[:MENTIONS]->(other) RETURN DISTINCT node } - together), 3)
         AS jaccard
