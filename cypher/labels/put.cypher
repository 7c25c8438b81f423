// Stores a label. Those that it replaces stay, so that it can be undone. No row means no such document.
// :param {document: '', label: {key: ''}}
MATCH (document:LinkerLabelDocument {key: $document})
MERGE (label:LinkerLabel {key: $label.key})
SET label = $label
MERGE (document)-[:HAS_LABEL]->(label)
RETURN label.key AS key
