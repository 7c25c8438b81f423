// Create the user's relationships in a new store. A row is two ids, a type and properties.
UNWIND $rows AS row
MATCH (start) WHERE id(start) = row[0]
MATCH (end) WHERE id(end) = row[1]
CREATE (start)-[link:$(row[2])]->(end)
SET link = row[3]
