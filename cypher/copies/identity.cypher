// What tells this graph from all others. Until it is first replaced, that is the time of its load.
MATCH (graph:LinkerGraph)
RETURN coalesce(graph.identity, toString(graph.loaded)) AS identity
