// How much the user has stored with the graph.
RETURN COUNT { (:WikiArticle {own: true}) } AS `own entities`,
       COUNT { ()-[:REFERS_TO {blocked: true}]->() } + COUNT { (:LinkerBlock) } AS blocks,
       COUNT { (article:WikiArticle)
               WHERE article.type IS NOT NULL AND coalesce(article.type <> article.inferredType, true) }
         + COUNT { (:LinkerLostType) } AS `own types`,
       COUNT { (document:LinkerDocument) WHERE document.key IS NOT NULL } AS `saved documents`,
       COUNT { (:LinkerLabelDocument) } AS `documents to label`,
       COUNT { (:LinkerLabel) } AS labels,
       COUNT { (:LinkerModel) } AS models
