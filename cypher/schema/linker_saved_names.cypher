// The names that saves use. Neo4j stores a new one in a transaction of its own, which would look like an edit.
CALL () {
  UNWIND [
    'LinkerAttachRun', 'LinkerDocument', 'LinkerExploration', 'LinkerLabel', 'LinkerLabelDocument', 'LinkerMention',
    'LinkerRival', 'LinkerUnlinked', 'LinkerWinner'
  ] AS name
  CALL db.createLabel(name)
}
CALL () {
  UNWIND [
    'CANDIDATE', 'CHOSE', 'HAS_LABEL', 'HAS_MENTION', 'LEFT_OUT', 'MENTIONS', 'REJECTED', 'RELATED', 'STANDS_FOR'
  ] AS name
  CALL db.createRelationshipType(name)
}
UNWIND [
  'article', 'chosen', 'commonness', 'confidence', 'description', 'end', 'ends', 'entity', 'exploration',
  'explored', 'fields', 'format', 'id', 'kbId', 'key', 'label', 'labeller', 'labels', 'length', 'linkerProperty',
  'linkerStamp', 'lost', 'mentions', 'method', 'name', 'outcome', 'own', 'pageId', 'position', 'property', 'prose',
  'rel', 'removed', 'rule', 'run', 'salience', 'saves', 'score', 'shared', 'slot', 'source', 'spans', 'srel',
  'stamps', 'start', 'starts', 'subject', 'support', 'supporters', 'text', 'time', 'title', 'titles', 'type', 'url',
  'wiki', 'wikidata', 'words'
] AS name
CALL db.createProperty(name)
