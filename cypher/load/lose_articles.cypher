// Keep what can find them again of mentioned articles that the new wiki lacks.
UNWIND $ids AS id
CALL (id) {
  MATCH (article:WikiArticle) WHERE id(article) = id
  WITH article, article {.title, .pageId, .wikidata, .kbId, .own, .type, .description, wiki: $wiki} AS kept
  SET article = kept, article:LinkerLostArticle
  REMOVE article:WikiArticle:LinkerExtract
} IN TRANSACTIONS OF 2000 ROWS
