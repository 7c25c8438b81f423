// Link articles of an extract. A pair is two ids.
UNWIND $pairs AS pair
MATCH (source:LinkerExtract) WHERE id(source) = pair[0]
MATCH (target:LinkerExtract) WHERE id(target) = pair[1]
CREATE (source)-[:LINKS_TO {linkerExtract: true}]->(target)
