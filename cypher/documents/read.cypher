// The saved documents with their mentions. Explorations have no key.
MATCH (graph:LinkerGraph)
MATCH (document:LinkerDocument) WHERE document.key IS NOT NULL
RETURN document {
  .key, .slot, .run, .id, .source, .text, .prose, .length, .fields, .method, .time,
  mentions: COLLECT {
    MATCH (document)-[:HAS_MENTION]->(mention:LinkerMention)
    RETURN mention {
      .start, .end, .text, .score, .type, .entity,
      article: coalesce(
        head([(mention)-[:CANDIDATE {chosen: true}]->(article:WikiArticle) |
              article {.title, .pageId, .wikidata, .kbId, .own, wiki: graph.wiki, lost: null}]),
        CASE WHEN mention.title IS NOT NULL
          THEN mention {.title, .pageId, .wikidata, .kbId, .own, .wiki, lost: true} END
      )
    } ORDER BY mention.start, mention.end
  }
} AS record
