// The documents to label, in the order in which they were added, with everyone's labels.
MATCH (document:LinkerLabelDocument)
WITH document ORDER BY document.time, document.position
RETURN document {
  .key, .id, .text, .prose, .spans, .time, .position, .format,
  labels: COLLECT {
    MATCH (document)-[:HAS_LABEL]->(label:LinkerLabel)
    RETURN label {
      .key, .labeller, .start, .end, .removed, .time, .format,
      article: CASE WHEN label.title IS NOT NULL
        THEN label {.title, .pageId, .wikidata, .kbId, .own, .wiki, .lost} END
    } ORDER BY label.time, label.key
  }
} AS record
