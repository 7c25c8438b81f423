"""Commands in seeded random orders on a real Neo4j. After each, the user's data is what a few sets say."""

import json
import random
import re
from importlib.resources import files
from itertools import count, cycle
from pathlib import Path

import pytest

from linker import Linker
from linker.graph.homes import home_of
from linker.graph.neo4j import node_labels
from linker.userdata.labels import LabelStore
from tests.userdata.wikis import OLD, write_dump

SENSES = [("mercury", "Mercury (element)"), ("pluto", "Pluto"), ("gold", "Gold")]
TEXT = "Mercury is closer to the Sun than Venus."


def facts_in(location):
    home = home_of(location)
    data, wiki = home.user_data(), home.info().wiki
    records = {kind: data.records.get(kind, []) for kind in ("entities", "blocks", "documents", "labelled")}
    return wiki, {
        *(("entity", entity["title"], entity["related"][0]["title"]) for entity in records["entities"]),
        *(("block", block["text"], block["article"]["title"]) for block in records["blocks"]),
        *(("saved", d["text"], d["mentions"][-1]["article"]["title"]) for d in records["documents"]),
        *(("label", d["text"], d["labels"][0]["article"]["title"]) for d in records["labelled"]),
        *(("model", *(name.split("@") if "@" in name else (name, wiki))) for name in data.models),
    }


class User:
    """Each step runs a command, and notes what the graph and its copy should then hold."""

    def __init__(self, run, database, folder, seed):
        self.database, self.folder, self.random, self.numbers = database, folder, random.Random(seed), count()
        self.wiki, self.facts = "tinywiki", set()
        self.wikis = cycle(["otherwiki", "otherwiki", "tinywiki"])
        self.share, self.shared = folder / "share", None
        self._run = run

    def run(self, *arguments):
        result = self._run(*arguments)
        assert result.exit_code == 0, (arguments, result.stderr)

    def graph(self):
        return self.random.choice(["local", self.database.url])

    def file(self, content, suffix):
        path = self.folder / f"{next(self.numbers)}{suffix}"
        path.write_text(content)
        return path

    def text(self):
        return f"Text {next(self.numbers)}. {TEXT}"

    def take(self, kind):
        """One fact of this kind, which is about to be removed."""
        fact = self.random.choice(sorted(fact for fact in self.facts if fact[0] == kind) or [None])
        self.facts.discard(fact)
        return fact

    def explore(self):
        self.run("explore", self.text(), "--no-open", "--graph", self.graph())

    def add(self):
        title = f"Product {next(self.numbers)}"
        self.run("add", self.file(f"title,related\n{title},Iron\n", ".csv"), "--graph", self.graph())
        self.facts.add(("entity", title, "Iron"))

    def remove(self):
        if entity := self.take("entity"):
            self.run("remove", entity[1], "--graph", self.graph())

    def block(self):
        sense = self.random.choice(SENSES)
        self.run("block", *sense, "--graph", self.graph())
        self.facts.add(("block", *sense))

    def unblock(self):
        if block := self.take("block"):
            self.run("block", *block[1:], "--undo", "--graph", self.graph())

    def save(self):
        text = self.text()
        posts = self.file(json.dumps({"id": 1, "text": text}), ".jsonl")
        self.run("annotate", "-i", posts, "--save", "--method=prior", "--graph", self.graph())
        self.facts.add(("saved", text, "Venus"))

    def unsave(self):
        self.run("remove", "--all-saved", "--graph", self.graph())
        self.facts = {fact for fact in self.facts if fact[0] != "saved"}

    def label(self):
        text = self.text()
        self.run("labels", "add", self.file(json.dumps({"text": text}), ".jsonl"), "--graph", self.graph())
        with Linker(self.graph()) as linker:
            store = LabelStore(linker.graph)
            (key,) = (document.key for document in store.documents() if document.text == text)
            store.put(key, "first", len(text) - 6, len(text) - 1, "Venus")
        self.facts.add(("label", text, "Venus"))

    def train(self):
        mentions = [{"start": 0, "end": 7, "title": "Mercury (planet)"}]
        gold = self.file(json.dumps({"text": TEXT, "mentions": mentions}), ".jsonl")
        self.run("train", "--gold", gold, "--model", "learned", "--graph", self.graph())
        self.facts.add(("model", "learned", self.wiki))

    def copy(self):
        self.run("copy", self.graph(), self.share, "--replace")
        self.shared = self.wiki, set(self.facts)

    def restore(self):
        if self.shared:
            self.run("copy", self.share, self.database.url, "--replace", "--existing", "overwrite")
            self.wiki, self.facts = self.shared[0], self.facts | self.shared[1]

    def load(self, graph=None):
        self.wiki = next(self.wikis)
        (dump := self.folder / self.wiki).mkdir(exist_ok=True)
        write_dump(dump, OLD, self.wiki)
        self.run("load", dump, "--graph", graph or self.database.url, "--replace", "--jobs", 1)

    def check(self, step):
        assert facts_in(self.database.url) == (self.wiki, self.facts), step
        assert self.shared is None or facts_in(self.share) == self.shared, step
        with home_of("local").reserve(replace=True):  # a bulk import finds nothing of a stranger's
            pass

    def shuffle(self, rounds):
        steps = [self.explore, self.add, self.block, self.save, self.label, self.train]
        steps += [self.remove, self.unblock, self.unsave, self.copy, self.restore, self.load]
        for step in self.random.sample(steps * rounds, rounds * len(steps)):
            step()
            self.check(step.__name__)


@pytest.mark.restarts_neo4j
def test_no_order_of_commands_loses_data_or_is_refused(run, url, neo4j_server, tmp_path):
    user = User(run, neo4j_server, tmp_path, seed=1)
    user.shuffle(rounds=2)
    user.explore()
    user.run("copy", "local", user.share, "--replace")
    user.run("unload", "--graph", url, "--discard")
    assert neo4j_server.cypher("MATCH (node) RETURN labels(node)") == []

    user.run("copy", user.share, url)
    user.shared = user.wiki, set(user.facts)
    user.explore()
    user.load("local")  # last, since it restarts Neo4j
    user.check("load")


def test_every_label_in_the_cypher_is_declared():
    cypher = "".join(path.read_text() for path in Path(files("linker.cypher")).rglob("*.cypher"))
    assert set(re.findall(r"[:|&]((?:Linker|Wiki)[A-Z]\w+)", cypher)) == set(node_labels.ALL)
