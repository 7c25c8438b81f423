// The picture of one exploration: its spots, their winners and rivals, and how these relate.
// :param {exploration: "0123456789ab"}
MATCH (:LinkerExploration {exploration: $exploration})-[:HAS_MENTION]->(spot)-[choice:CHOSE|REJECTED|LEFT_OUT]->(sense)
RETURN spot, choice, sense, [(sense)-[related:RELATED]->() | related] AS related
