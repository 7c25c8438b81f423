// How to make each index of the user's again. A constraint makes its own.
SHOW INDEXES YIELD name, type, owningConstraint, createStatement
WHERE type <> 'LOOKUP' AND owningConstraint IS NULL AND NOT name IN $names
RETURN createStatement AS statement
