// Gives documents to label the spans that they were last added with. Their labels stay.
// :param rows => []
UNWIND $rows AS row
MATCH (document:LinkerLabelDocument {key: row.key})
SET document.spans = row.spans
