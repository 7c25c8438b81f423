// How two entities connect: the shortest chains of up to five links that pass through no hub and no date.
// A hub has more than hubLinks links, in and out. With null, that is twice the square root of the number of articles.
// :param {title: "Hermes", other: "Gold", hubLinks: null, limit: 5}
WITH coalesce($hubLinks, 2 * sqrt(COUNT { (:WikiArticle) })) AS most,
     '(January|February|March|April|May|June|July|August|September|October|November|December)' AS month
WITH most,
     '(AD )?\\d{1,4}s?( (AD|BCE?|CE))?( \\(decade\\))?|\\d{4}s?(–\\d+)? in .+|\\d+\\w\\w (century|millennium)( BC)?|'
     + '(\\d\\d? )?' + month + '( \\d{1,4})?(, \\d{4})?|\\d\\d?(\\. \\p{L}+|( de)? \\p{Ll}+)|(\\d+[年月日])+' AS date
MATCH (first:WikiArticle {title: $title}), (last:WikiArticle {title: $other}) WHERE first <> last
MATCH path = ALL SHORTEST (first) (()-[:LINKS_TO]-(step:WikiArticle
  WHERE step = last OR (COUNT { (step)-[:LINKS_TO]-() } <= most AND NOT step.title =~ date)
)){1,5} (last)
WITH DISTINCT nodes(path) AS articles
RETURN [article IN articles | article.title] AS chain,
       reduce(sum = 0, article IN articles[1..-1] | sum + COUNT { (article)-[:LINKS_TO]-() }) AS links
ORDER BY links, chain
LIMIT $limit
