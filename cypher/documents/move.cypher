// Gives documents another slot.
// :param rows => []
UNWIND $rows AS row
MATCH (document:LinkerDocument {key: row.key})
SET document.slot = row.slot
