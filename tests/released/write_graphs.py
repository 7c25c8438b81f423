"""Write the graphs of this folder. Run it as `write.py` is run, with an empty LINKER_HOME."""

import json
import lzma
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import neo4j

from linker import Document, Entity, Linker
from linker.cli import cli
from linker.local.server import USERNAME, LocalServer
from linker.userdata.labels import LabelStore

HERE = Path(__file__).parent
TEXT = "Mercury is closer to the Sun than Venus, says Zelda Quorn."
NODES = "MATCH (node) RETURN id(node), labels(node), properties(node)"
RELATIONSHIPS = "MATCH (start)-[link]->(end) RETURN id(start), id(end), type(link), properties(link)"


def run(*arguments):
    cli.main(list(map(str, arguments)), standalone_mode=False)


def furnish(linker):
    linker.add(
        [Entity("Zelda Quorn", ["Quorn"], "An American astronomer.", related=["Venus"], categories=["Staff"])]
    )
    linker.block("mercury", "Mercury (element)")
    models = json.loads(lzma.decompress((HERE / "models.json.xz").read_bytes()))["gold"]["models"]
    linker.graph.store_model("fit-hill", models["fit-hill"])
    linker.save(linker.annotate(Document(TEXT, "saved"), method="prior"), source="notes")
    labels = LabelStore(linker)
    (key,) = labels.add_documents([Document(TEXT, "labelled")])
    labels.put(key, "first", 0, 7, "Mercury (planet)")


def without_owner(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


server = LocalServer()
try:
    run("copy", "sample", "local")
    with Linker("local") as linker:
        furnish(linker)
        data = linker.home.user_data()
    with neo4j.GraphDatabase.driver(server.start().bolt_url, auth=(USERNAME, server.password)) as driver:
        nodes, links = (
            [list(row) for row in driver.execute_query(q).records] for q in (NODES, RELATIONSHIPS)
        )
    dump = {"nodes": nodes, "relationships": links, "models": data.models, "records": data.records}
    (HERE / "neo4j.json.xz").write_bytes(lzma.compress(json.dumps(dump, default=str).encode()))
    with TemporaryDirectory() as folder, tarfile.open(HERE / "snapshot.tar.xz", "w:xz") as archive:
        run("copy", "local", Path(folder, "snapshot"))
        archive.add(Path(folder, "snapshot"), "snapshot", filter=without_owner)
finally:
    server.stop()
