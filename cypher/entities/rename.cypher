// Gives own entities new titles. All give up their old ones first, since two may swap them.
// :param rows => []
UNWIND $rows AS row
MATCH (entity:WikiArticle {title: row.was, own: true})
WITH collect({entity: entity, title: row.title}) AS renamed
FOREACH (entity IN [one IN renamed | one.entity] | SET entity.title = null)
WITH renamed
UNWIND renamed AS one
WITH one.entity AS entity, one.title AS title
SET entity.title = title
