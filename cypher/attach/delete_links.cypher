// Delete links of an extract that the graph no longer has. A pair is two ids.
UNWIND $pairs AS pair
MATCH (source)-[link:LINKS_TO {linkerExtract: true}]->(target) WHERE id(source) = pair[0] AND id(target) = pair[1]
DELETE link
