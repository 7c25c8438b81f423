// Creates or updates own entities. Saved mentions of an entity that was removed find it again by its title,
// unless both have an id: see follow.cypher.
// :param rows => []
UNWIND $rows AS row
MERGE (entity:WikiArticle {title: row.title})
SET entity += row, entity.own = true
WITH entity
MATCH (mention:LinkerMention {title: entity.title})
WHERE mention.own AND NOT (mention)-[:CANDIDATE]->() AND (mention.kbId IS NULL OR entity.kbId IS NULL)
CREATE (mention)-[:CANDIDATE {score: mention.score, chosen: true}]->(entity)
SET mention.kbId = entity.kbId
