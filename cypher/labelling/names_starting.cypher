// The first articles with a title or redirect that starts with a prefix, folded as anchors are.
// :param {prefix: 'helen of', named: 2, limit: 10}
MATCH (anchor:WikiAnchor)-[sense:REFERS_TO]->(article:WikiArticle)
USING INDEX anchor:WikiAnchor(text)
WHERE anchor.text STARTS WITH $prefix AND sense.named >= $named
RETURN article.title AS title
ORDER BY anchor.text
LIMIT $limit
