from linker.graph.snapshot.columns import Columns
from linker.graph.snapshot.writer import write_arrays
from tests.graph.random_wiki import RandomWiki, contents_of


def test_a_column_that_a_snapshot_lacks_has_its_default(tmp_path):
    wiki = RandomWiki()
    manifest = write_arrays(wiki, tmp_path)
    for name in ("articles.infobox", "articles.infobox.bounds", "articles.pageId"):
        del manifest["files"][name]
    for article in wiki.rows["articles"]:
        article.update(infobox="", pageId=0)
    assert contents_of(Columns(tmp_path.parent, manifest)) == contents_of(wiki)
