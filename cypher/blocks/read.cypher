// The blocked senses, and the blocks that wait for a wiki that has their sense.
MATCH (graph:LinkerGraph)
MATCH (anchor:WikiAnchor)-[sense:REFERS_TO {blocked: true}]->(article:WikiArticle)
RETURN {
  text: anchor.text, article: article {.title, .pageId, .wikidata, .kbId, .own, wiki: graph.wiki, lost: null}
} AS record
UNION
MATCH (block:LinkerBlock)
RETURN {text: block.text, article: block {.title, .pageId, .wikidata, .kbId, .own, .wiki, .lost}} AS record
