// Give the articles that a load keeps their new titles. A row is an id and a title.
// All give up their old titles first, since two may have swapped them. One that was lost is an article again.
UNWIND $rows AS row
MATCH (article:WikiArticle|LinkerLostArticle) WHERE id(article) = row[0]
SET article.title = null, article.wiki = CASE WHEN article:WikiArticle THEN article.wiki END
WITH collect([article, row[1]]) AS renamed
UNWIND renamed AS pair
WITH pair[0] AS article, pair[1] AS title
SET article.title = title, article:WikiArticle
REMOVE article:LinkerLostArticle
