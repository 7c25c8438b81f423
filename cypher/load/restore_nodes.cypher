// Create the user's nodes in a new store. A row is the id in the old store, labels and properties.
UNWIND $rows AS row
CREATE (node:$(row[1]))
SET node = row[2]
RETURN row[0] AS old, id(node) AS new
