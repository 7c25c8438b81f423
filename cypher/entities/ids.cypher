// The title and id of each of the user's own entities.
MATCH (entity:WikiArticle {own: true})
RETURN entity.title AS title, toString(entity.kbId) AS id
