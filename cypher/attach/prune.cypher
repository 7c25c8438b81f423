// Delete the extracted and lost articles that are no longer mentioned. One that the user has added to stays.
MATCH (article:LinkerExtract|LinkerLostArticle)
WHERE NOT EXISTS { (article)<-[link:MENTIONS]-() WHERE link.linkerProperty IS NOT NULL }
CALL (article) {
  CALL (article) {
    MATCH (article)-[link:LINKS_TO {linkerExtract: true}]-()
    DELETE link
  }
  WITH article
  WHERE NOT EXISTS { (article)--() }
    AND all(label IN labels(article) WHERE label IN $ours) AND all(name IN keys(article) WHERE name IN $properties)
  DELETE article
} IN TRANSACTIONS OF 200 ROWS
