// The articles that link to both of two senses, as a picture.
// Browser would draw every link among real articles, all in one colour, so this stores stand-ins for them.
// The next run replaces those, and 'linker explore --clear' removes them.
// :param {title: "Mercury (planet)", other: "Venus", limit: 25}
CALL () { MATCH (old:LinkerExploration {exploration: 'shared-inlinks'}) DETACH DELETE old }
MATCH (one:WikiArticle {title: $title})<-[:LINKS_TO]-(linking:WikiArticle)-[:LINKS_TO]->(two:WikiArticle {title: $other})
WITH DISTINCT one, two, linking ORDER BY linking.title
WITH one, two, collect(linking)[..$limit] AS shown, count(linking) AS shared
UNWIND [one, two] + shown AS article
CREATE (standIn:LinkerExploration {exploration: 'shared-inlinks', title: article.title, name: article.title})
CREATE (standIn)-[:STANDS_FOR]->(article)
WITH collect(standIn) AS standIns, shared
WITH standIns[0] AS first, standIns[1] AS second, standIns[2..] AS sources, shared
SET first:LinkerWinner, second:LinkerWinner, first.sharedInlinks = shared, second.sharedInlinks = shared
WITH first, second, sources
UNWIND sources AS source
CREATE (first)<-[toFirst:LINKS]-(source)-[toSecond:LINKS]->(second)
RETURN source, toFirst, first, toSecond, second
