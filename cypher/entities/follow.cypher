// Gives saved mentions, labels and waiting blocks the title and id that their own entity has now.
// They know it by its id or, if they hold none, by the title that it had.
// :param {byId: {}, byTitle: {}}
MATCH (holder:LinkerMention|LinkerLabel|LinkerBlock) WHERE holder.own
WITH holder,
     CASE WHEN holder.kbId IS NULL THEN $byTitle[holder.title] ELSE $byId[toString(holder.kbId)] END AS now
WHERE now IS NOT NULL
SET holder.title = now.title, holder.kbId = now.kbId, holder.lost = null
WITH holder WHERE holder:LinkerMention AND NOT (holder)-[:CANDIDATE]->()
MATCH (entity:WikiArticle {title: holder.title})
CREATE (holder)-[:CANDIDATE {score: holder.score, chosen: true}]->(entity)
