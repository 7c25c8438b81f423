// The mentioned articles of an extract, each with those that it has been linked to.
MATCH (article:LinkerExtract) WHERE EXISTS { (article)<-[link:MENTIONS]-() WHERE link.linkerProperty IS NOT NULL }
RETURN id(article) AS id, article.title AS title,
       [(article)-[:LINKS_TO {linkerExtract: true}]->(target) | id(target)] AS targets
