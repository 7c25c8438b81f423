// The labels of a document, or of all if its key is null, oldest first. Replaced ones are among them.
// :param key => null
MATCH (document:LinkerLabelDocument) WHERE $key IS NULL OR document.key = $key
MATCH (document)-[:HAS_LABEL]->(label:LinkerLabel)
RETURN document.key AS key, properties(label) AS stored
ORDER BY document.time, document.position, label.time, label.key
