// The user's own entities, all or those with $titles, as the graph has them now, edits in Cypher included.
// `related` link to the entity, and `links` are the wiki's articles that it links to.
// :param titles => null
MATCH (graph:LinkerGraph)
MATCH (entity:WikiArticle {own: true}) WHERE $titles IS NULL OR entity.title IN $titles
WITH graph.wiki AS wiki, entity ORDER BY entity.title
RETURN entity {
  .title, .description, .url, .wikidata, .kbId,
  senses: COLLECT {
    MATCH (anchor:WikiAnchor)-[sense:REFERS_TO]->(entity)
    RETURN {
      text: anchor.text,
      count: coalesce(toInteger(sense.count), 0),
      named: coalesce(toInteger(sense.named), 0),
      punctuated: coalesce(anchor.punctuated, false),
      raised: coalesce(sense.raised, false)
    } ORDER BY anchor.text
  },
  related: COLLECT {
    MATCH (other:WikiArticle)-[:LINKS_TO]->(entity)
    RETURN other {.title, .pageId, .wikidata, .kbId, .own, wiki, lost: null} ORDER BY other.title
  } + [(lost:LinkerLostLink {field: 'related'})-[:LOST_BY]->(entity) |
       lost {.title, .pageId, .wikidata, .kbId, .own, .wiki, .lost}],
  links: COLLECT {
    MATCH (entity)-[:LINKS_TO]->(other:WikiArticle) WHERE other.own IS NULL OR NOT other.own
    RETURN other {.title, .pageId, .wikidata, .kbId, .own, wiki, lost: null} ORDER BY other.title
  } + [(lost:LinkerLostLink {field: 'links'})-[:LOST_BY]->(entity) |
       lost {.title, .pageId, .wikidata, .kbId, .own, .wiki, .lost}],
  categories: COLLECT {
    MATCH (entity)-[:IN_CATEGORY]->(category:WikiCategory) RETURN category.title ORDER BY category.title
  }
} AS record
