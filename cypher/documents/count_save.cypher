// Counts a transaction that changes nothing that linking reads. Like take_turn, it holds a lock until the end.
MATCH (graph:LinkerGraph)
SET graph.saves = coalesce(graph.saves, 0) + 1
