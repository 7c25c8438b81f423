"""Use the installed Linker, with all its extras, so that the libraries under it do real work.

Run it in an empty folder, with a new LINKER_HOME.
"""

import json
import subprocess
import sys
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from urllib.request import Request, urlopen

import spacy
from distributed import LocalCluster
from rdflib import RDF, Graph, Literal, Namespace, URIRef

from linker.graph.local.jars import install, pinned_jars
from linker.sample import DUMP

LINKER = Path(sys.executable).with_name("linker")
TEXT = "Mercury is closer to the Sun than Venus."
TITLES = ["Mercury (planet)", "Sun", "Venus"]
SNAPSHOT = "--graph=wiki.snapshot"
NIF = Namespace("http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#")


def linker(*arguments):
    print("linker", *arguments, flush=True)
    return subprocess.check_output([LINKER, *arguments], encoding="utf-8", timeout=600)


def check_links(reply):
    assert [mention["title"] for mention in json.loads(reply)["mentions"]] == TITLES, reply


def import_every_module():
    """In one process, since two libraries may each work alone and clash."""
    for module in walk_packages(import_module("linker").__path__, "linker."):
        import_module(module.name)


def load_on_a_cluster():
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        linker("load", DUMP, SNAPSHOT, "--scheduler", cluster.scheduler_address)


def fetch_a_jar():
    """Neo4j's start fetches none if the machine has them already."""
    (path,) = install([min(pinned_jars(), key=lambda jar: jar.size)], Path("jars"))
    assert path.is_file()


def copy_to_neo4j():
    try:
        linker("copy", "wiki.snapshot", "local")
        check_links(linker("annotate", TEXT, "--graph=local", "--format=jsonl"))
    finally:
        linker("neo4j", "stop")


def solve_markdown():
    Path("text.md").write_text(TEXT.replace("Sun", "*Sun*"), "utf-8")
    # The tight formulation would settle so short a text without calling the solver.
    check_links(
        linker("annotate", "-i", "text.md", SNAPSHOT, "--method=ilp:formulation=loose", "--format=jsonl")
    )


def explain_and_draw():
    assert TITLES[0] in linker("explain", TEXT, SNAPSHOT)
    linker("explain", TEXT, SNAPSHOT, "--out=graph.svg")
    assert TITLES[0] in Path("graph.svg").read_text("utf-8")


@contextmanager
def serving():
    command = [LINKER, "serve", SNAPSHOT, "--port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            for line in server.stderr:
                print(line, end="", flush=True)
                if line.startswith("Serving"):
                    yield line.split()[3]
                    return
            sys.exit("The server did not start.")
        finally:
            server.terminate()
            print(server.stderr.read(), end="")


def ask(url, body=None, kind="application/json"):
    with urlopen(Request(url, body and body.encode(), {"Content-Type": kind}), timeout=120) as reply:
        return reply.read().decode()


def ask_the_server():
    nif, text = Graph(), URIRef("http://example.org/text")
    nif.add((text, RDF.type, NIF.Context)).add((text, NIF.isString, Literal(TEXT)))
    with serving() as url:
        for method in "learned", "ilp":  # one runs on a thread, and the other in a process
            check_links(ask(f"{url}/api/annotate", json.dumps({"text": TEXT, "method": method})))
        assert "/nif" in json.loads(ask(f"{url}/openapi.json"))["paths"]
        nif.parse(data=ask(f"{url}/nif", nif.serialize(), "text/turtle"))
    assert set(map(str, nif.objects(None, NIF.anchorOf))) == {"Mercury", "Sun", "Venus"}


def link_in_spacy():
    nlp = spacy.blank("en")
    nlp.add_pipe("linker", config={"graph": "wiki.snapshot"})
    assert [entity.kb_id_ for entity in nlp(TEXT).ents] == TITLES


def train():
    linker("train", SNAPSHOT, "--model=node-score")
    (model,) = Path("wiki.snapshot").rglob("node-score.json")
    assert json.loads(model.read_bytes())["trees"]


if __name__ == "__main__":
    import_every_module()
    load_on_a_cluster()
    fetch_a_jar()
    copy_to_neo4j()
    solve_markdown()
    explain_and_draw()
    ask_the_server()
    link_in_spacy()
    train()
