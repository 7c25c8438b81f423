// How many transactions have changed nothing that linking reads.
MATCH (graph:LinkerGraph)
RETURN sum(graph.saves) AS saves
