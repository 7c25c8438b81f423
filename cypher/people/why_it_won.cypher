// Why a candidate won: the rivals of a phrase in the latest exploration that has it, and their support.
// 'through' names some articles that link to both a rival and its first supporter.
// First run: linker explore "Mercury is closer to the Sun than Venus."
// :param {phrase: "Mercury"}
MATCH (document:LinkerDocument:LinkerExploration)-[:HAS_MENTION]->(mention:LinkerMention)
WHERE toLower(mention.text) = toLower($phrase)
WITH document, mention ORDER BY document.explored DESC, mention.start LIMIT 1
MATCH (mention)-[candidate:CANDIDATE]->(article:WikiArticle)
RETURN article.title AS title, candidate.chosen AS chosen, round(candidate.score, 3) AS score,
       round(candidate.commonness, 2) AS commonness,
       // As text, since Browser spreads a list of maps over a whole screen.
       [place IN range(0, size(candidate.supporters) - 1) |
         candidate.supporters[place] + ' ' + round(candidate.support[place], 2)] AS support,
       COLLECT {
         MATCH (supporter:WikiArticle {title: candidate.supporters[0]})
         MATCH (article)<-[:LINKS_TO]-(source:WikiArticle)-[:LINKS_TO]->(supporter)
         RETURN DISTINCT source.title ORDER BY source.title LIMIT 3
       } AS through,
       candidate.words AS words,
       CASE WHEN candidate.chosen THEN document.method + ': ' + mention.rule END AS rule
ORDER BY chosen DESC, candidate.score DESC, title
