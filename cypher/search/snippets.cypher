// The documents found, each with the text around the surest mention of each title in `row.titles`.
// :param {rows: [], margin: 80}
UNWIND $rows AS row
MATCH (document:LinkerDocument {key: row.key})
WITH row, document, coalesce(document.prose, document.text) AS text
RETURN row.key AS key, document.id AS id, document.source AS source, document.fields AS fields, COLLECT {
  MATCH (document)-[:HAS_MENTION]->(mention:LinkerMention)
  WITH mention, coalesce(head([(mention)-[:CANDIDATE {chosen: true}]->(a) | a.title]), mention.title) AS title
  WHERE title IN row.titles
  WITH title, mention ORDER BY mention.score DESC, mention.start
  WITH title, head(collect(mention)) AS mention
  WITH title, mention, CASE WHEN mention.start > $margin THEN mention.start - $margin ELSE 0 END AS first
  RETURN {
    title: title,
    type: coalesce(head([(mention)-[:CANDIDATE {chosen: true}]->(a) | a.type]), mention.type),
    before: substring(text, first, mention.start - first),
    mention: substring(text, mention.start, mention.end - mention.start),
    after: substring(text, mention.end, $margin)
  } ORDER BY mention.start
} AS snippets
