// Give kept nodes the new graph's properties, and leave the user's. A row is an id and a map.
UNWIND $rows AS row
MATCH (node) WHERE id(node) = row[0]
SET node += row[1]
REMOVE node:LinkerExtract
