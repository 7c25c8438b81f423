// The documents of some sources whose id holds the name of their file, and whose slot was made from that id.
// :param {names: {`/data/posts.csv`: 'posts.csv'}, placed: 'placed:'}
MATCH (document:LinkerDocument)
WHERE document.source IS NOT NULL AND NOT document.slot STARTS WITH $placed
  AND document.id CONTAINS $names[document.source]
RETURN document.key AS key, document.id AS id, document.source AS source, document.text AS text
