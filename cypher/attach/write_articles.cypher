// Create or update the articles of an extract. One that was here without that label is left as it is.
UNWIND $rows AS row
MERGE (article:WikiArticle {title: row.title})
ON CREATE SET article:LinkerExtract
WITH article, row WHERE article:LinkerExtract
SET article += row
