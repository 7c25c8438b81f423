// How to make each constraint of the user's again.
SHOW CONSTRAINTS YIELD name, createStatement
WHERE NOT name IN $names
RETURN createStatement AS statement
