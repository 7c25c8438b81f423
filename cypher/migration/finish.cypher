// The last step of a migration.
// :param format => 2
MATCH (graph:LinkerGraph)
SET graph.format = $format
