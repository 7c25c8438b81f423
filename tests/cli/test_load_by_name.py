import bz2
import gzip
import json
from importlib.resources import files

from tests.loaders.stand_in import serving


def test_a_name_is_downloaded_and_loaded_with_its_page_props(run, sample, tmp_path, monkeypatch):
    sun, mars = (article.page_id for article in sample.graph.articles(sample.graph.resolve(["Sun", "Mars"])))
    props = (
        f"INSERT INTO `page_props` VALUES ({sun},'wikibase-shortdesc','Our own star',NULL),"
        f"({sun},'wikibase_item','Q525',NULL),({mars},'disambiguation','',NULL);\n"
    )
    pages = bz2.compress(files("linker.sample").joinpath("wiki.xml").read_bytes())
    monkeypatch.setenv("LINKER_HOME", str(tmp_path))
    with serving() as server:
        server.add_classic(
            "samplewiki", "20260901", {"multistream.xml.bz2": pages}, gzip.compress(props.encode())
        )
        options = ["--mirror", server.url, "--contact=me@example.org", "--jobs=1"]
        loaded = run("load", "samplewiki", "--graph", tmp_path / "graph", *options)
    assert loaded.exit_code == 0, loaded.stderr
    assert all("(me@example.org)" in agent for agent in server.agents)

    result = run(
        "annotate", "The Sun and Mars", "--method=prior", "--threshold=0", "--describe", "--format=jsonl"
    )
    mentions = {mention["title"]: mention for mention in json.loads(result.stdout)["mentions"]}
    assert (mentions["Sun"]["wikidata"], mentions["Sun"]["description"]) == ("Q525", "Our own star")
    assert "Mars" not in mentions
