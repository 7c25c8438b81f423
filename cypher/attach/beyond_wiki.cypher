// The titles that no article of the wiki in this database has.
UNWIND $titles AS title
WITH title WHERE NOT EXISTS { (article:WikiArticle {title: title}) WHERE NOT article:LinkerExtract }
RETURN collect(title) AS titles
