// Removes what each document replaces: itself, and any text that an earlier run saved in its slot.
// :param {rows: [], run: ''}
UNWIND $rows AS row
CALL (row) {
  MATCH (document:LinkerDocument {key: row.key}) RETURN document
  UNION
  MATCH (document:LinkerDocument {slot: row.slot}) WHERE document.run <> $run RETURN document
}
WITH DISTINCT document
CALL (document) { MATCH (document)-[:HAS_MENTION]->(mention:LinkerMention) DETACH DELETE mention }
DETACH DELETE document
