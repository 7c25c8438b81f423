// The labels of the user's nodes.
CALL db.labels() YIELD label WHERE NOT label IN $ours
RETURN label ORDER BY label
