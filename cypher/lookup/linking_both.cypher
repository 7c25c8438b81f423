// For some pairs of the members, how many articles link to both, and the broadest of those: the ones that
// link to the most members. They come as tiers of [breadth, ids], until there are at least $least.
// $partners has, for each member, a [place of the other member, number of the pair] for some of its pairs.
// As in shared_inlinks, this reads one of $parts shares of the linking articles.
// :param {members: [0, 1], partners: [[[1, 0]], []], least: 3, part: 0, parts: 1}
UNWIND range(0, size($members) - 1) AS place
MATCH (article)<-[:LINKS_TO]-(source) WHERE id(article) = $members[place] AND id(source) % $parts = $part
WITH source, collect(place) AS linked
WITH source, [at IN range(0, size(linked) - 1) WHERE NOT linked[at] IN linked[..at] | linked[at]] AS places
UNWIND places AS first
UNWIND [partner IN $partners[first] WHERE partner[0] IN places | partner[1]] AS pair
WITH pair, size(places) AS breadth, collect(CASE WHEN source:WikiArticle THEN id(source) END) AS sources
ORDER BY breadth DESC
WITH pair, sum(size(sources)) AS shared, collect(CASE WHEN sources <> [] THEN [breadth, sources] END) AS tiers
RETURN collect([pair, shared, [
  at IN range(0, size(tiers[..$least]) - 1)
  WHERE reduce(broader = 0, tier IN tiers[..at] | broader + size(tier[1])) < $least | tiers[at]
]]) AS pairs
