// For each group of articles, the in-links that each pair of them shares. Pairs that share none are left out.
// Each member is expanded once and gathered by linking article, so the cost follows the links, not the pairs.
// Articles that link to the same members, as most of a hub's do, then go through the pairs together.
// To bound the heap, a task counts one of `parts` shares of the linking articles.
// A pair is numbered first * size + second, by their places in the group.
// :param tasks => [{members: [0, 1, 2], part: 0, parts: 1}]
UNWIND $tasks AS task
WITH task.members AS members, task.part AS part, task.parts AS parts
CALL (members, part, parts) {
  UNWIND range(0, size(members) - 1) AS place
  MATCH (article)<-[:LINKS_TO]-(source) WHERE id(article) = members[place] AND id(source) % parts = part
  WITH source, collect(place) AS linked
  WHERE size(linked) > 1 AND source:WikiArticle
  WITH linked, count(*) AS sources
  WITH [at IN range(0, size(linked) - 1) WHERE NOT linked[at] IN linked[..at] | linked[at]] AS places, sources
  UNWIND range(1, size(places) - 1) AS later
  WITH places[later] * size(members) AS row, places[..later] AS earlier, sources
  UNWIND earlier AS second
  WITH row + second AS pair, sum(sources) AS shared
  RETURN collect(pair) AS pairs, collect(shared) AS counts
}
RETURN pairs, counts
