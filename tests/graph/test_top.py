import json
import math
import re
from collections import Counter

import pytest

from linker.graph.top import most_linked
from tests.userdata.wikis import contents


class InSmallBatches:
    def __init__(self, tables):
        self.info, self.count, self._tables = tables.info, tables.count, tables

    def batches(self, table):
        return (
            batch[row : row + 97] for batch in self._tables.batches(table) for row in range(0, len(batch), 97)
        )


@pytest.mark.parametrize("limit", [1, 40])
def test_the_top_is_what_filtering_the_whole_gives(sample, limit):
    with sample.home.export() as tables:
        whole, part = contents(tables), contents(most_linked(InSmallBatches(tables), limit))
    degrees = Counter(link["target"] for link in whole["links"])
    kept = set(sorted(degrees, key=lambda title: (-degrees[title], title))[:limit])

    def rows(table, column, values):
        return [row for row in whole[table] if row[column] in values]

    expected = {name: rows(name, "article", kept) for name in ("senses", "memberships", "redirect_targets")}
    expected |= {name: rows(name, "title", kept) for name in ("articles", "examples")}
    expected |= {
        "vocabulary": whole["vocabulary"],
        "links": [link for link in rows("links", "target", kept) if link["source"] in kept],
        "anchors": rows("anchors", "text", {row["anchor"] for row in expected["senses"]}),
        "categories": rows("categories", "title", {row["category"] for row in expected["memberships"]}),
        "redirects": rows("redirects", "title", {row["redirect"] for row in expected["redirect_targets"]}),
    }
    for anchor in expected["anchors"]:
        senses = rows("senses", "anchor", {anchor["text"]})
        if total := sum(sense["count"] for sense in senses):
            share = sum(sense["count"] for sense in senses if sense["article"] in kept) / total
            anchor |= {name: math.ceil(anchor[name] * share) for name in ("linked", "linkedLower")}
    assert part == expected


def test_senses(run, old_wiki):
    senses = json.loads(run("senses", "MERCURY", "--graph", old_wiki, "--json").stdout)
    assert [(s["title"], s["count"], s["commonness"]) for s in senses] == [
        ("Mercury (element)", 2, 0.5),
        ("Mercury (planet)", 2, 0.5),
    ]
    table = run("senses", "steel", "tools", "--graph", old_wiki).stdout
    assert re.search(r"Steel tools +[a-z]+ +1 +100.0%", table)
    assert "names no article" in run("senses", "nothing", "--graph", old_wiki).stderr


def test_related(run, old_wiki):
    found = json.loads(run("related", "morning star", "Sun", "--graph", old_wiki, "--json").stdout)
    assert (found["titles"], found["in_degrees"], found["shared"]) == (["Venus", "Sun"], [3, 4], 2)
    assert found["milne_witten"] == pytest.approx(1 - math.log(4 / 2) / math.log(9 / 3))
    assert "0.3691" in run("related", "Venus", "Sun", "--graph", old_wiki).stdout
    assert run("related", "Venus", "Nowhere", "--graph", old_wiki).exit_code == 1
