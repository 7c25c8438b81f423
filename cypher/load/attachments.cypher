// Linker's nodes to which the user has added something, each with one such addition in words,
// and the articles that 'linker attach' has linked to.
// $properties has the properties of each wiki label, its key first. $types join the wiki's nodes.
MATCH (node)
WITH node, head([label IN labels(node) WHERE label IN $labels AND label <> 'LinkerExtract']) AS label
WHERE label IS NOT NULL
WITH node, label, $properties[label] AS declared
WITH node, label, declared, coalesce(
  head([extra IN labels(node) WHERE extra <> label AND NOT extra IN $labels | 'label :' + extra]),
  head([name IN keys(node) WHERE declared IS NOT NULL AND NOT name IN declared | 'property ' + name]),
  head([(node)-[link]-(other)
        WHERE CASE WHEN type(link) IN $types OR label IN $userLabels
                THEN none(found IN labels(other) WHERE found IN $labels)
                ELSE none(found IN labels(other) WHERE found IN $userLabels) AND link.linkerProperty IS NULL END
        | 'relationship :' + type(link)])
) AS addition
WHERE addition IS NOT NULL OR EXISTS { (node)<-[link:MENTIONS]-() WHERE link.linkerProperty IS NOT NULL }
RETURN id(node) AS id, label, node[coalesce(declared[0], 'id')] AS key, toIntegerOrNull(node.pageId) AS pageId,
       toStringOrNull(node.wikidata) AS wikidata, toStringOrNull(node.kbId) AS kbId,
       CASE label WHEN 'LinkerLostArticle' THEN node.wiki END AS wiki, coalesce(node.own, false) AS own, addition
