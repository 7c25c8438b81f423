// Give Linker's nodes in a new store what the user had added to them. A row is an id, labels and properties.
UNWIND $rows AS row
MATCH (node) WHERE id(node) = row[0]
SET node:$(row[1]), node += row[2]
