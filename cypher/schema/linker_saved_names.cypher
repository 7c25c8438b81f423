// The names that saves use. Neo4j stores a new one in a transaction of its own, which would look like an edit.
CALL () {
  UNWIND ['LinkerDocument', 'LinkerMention', 'LinkerLabelDocument', 'LinkerLabel', 'LinkerExploration',
          'LinkerWinner', 'LinkerRival'] AS name
  CALL db.createLabel(name)
}
CALL () {
  UNWIND ['HAS_MENTION', 'CANDIDATE', 'HAS_LABEL', 'STANDS_FOR', 'RELATED', 'LEFT_OUT', 'CHOSE', 'REJECTED'] AS name
  CALL db.createRelationshipType(name)
}
UNWIND [
  'article', 'chosen', 'commonness', 'confidence', 'description', 'end', 'entity', 'exploration', 'explored',
  'fields', 'format', 'id', 'kbId', 'key', 'labeller', 'labels', 'length', 'lost', 'mentions', 'method', 'name',
  'outcome', 'own', 'pageId', 'position', 'prose', 'rel', 'removed', 'rule', 'run', 'salience', 'saves', 'score',
  'shared', 'slot', 'source', 'spans', 'srel', 'start', 'subject', 'support', 'supporters', 'text', 'time', 'title',
  'titles', 'type', 'url', 'wiki', 'wikidata', 'words'
] AS name
CALL db.createProperty(name)
