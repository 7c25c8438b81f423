"""A small random graph with awkward values, as plain rows: a TableSource, and the oracle for any home."""

import json
import random

import pyarrow as pa

from linker.core.records import TYPES
from linker.graph import tables
from linker.graph.storage import UserData
from linker.graph.tables import TABLES, WikiInfo

# The last two sort one way by code point and the other way in UTF-16.
TITLES = ["Sun", "O'Brien", 'Say "hi", then', "C:\\temp\\", "Zoë", "東京", "}) DELETE n //", "007", "Ａ", "𝐀"]
ANCHORS = ["sun", "sun king", "sunday", "new", "new york city", "zoë", "東京", "東京都", "カメラ", "x" * 8000]
TEXTS = [
    "",
    'a "quoted"\r\nline\n',
    " spaces ",
    "back\\",
    '\\"',
    "nul\0",
    "null",
    "\ufeff😀",
    "a,b;c\td",
    '"',
]
MODELS = {"learned": '{"mine": true}'}


class RandomWiki:
    anchor_index = None

    def __init__(self, seed=0, *, wiki="randomwiki", articles=60):
        self.info = WikiInfo(wiki, "en", "https://wiki.example/", articles - 5, False, endings=("s", "es"))
        self._random = draw = random.Random(seed)
        titles = TITLES + [f"Article {number}" for number in range(articles - len(TITLES))]
        draw.shuffle(titles)
        texts = ANCHORS + [f"word{number}" for number in range(30)]
        everyone = range(articles)
        self.rows = {
            "articles": [
                self._row("articles", title=title, pageId=(row + 100) * (row % 7 > 0))
                for row, title in enumerate(titles)
            ],
            "anchors": [self._row("anchors", text=text) for text in texts],
            "redirects": [{"title": f"Redirect {number}"} for number in range(10)],
            "categories": [{"title": title} for title in TITLES],
            "vocabulary": [
                {"part": 0, "terms": [5, 9], "frequencies": [2, 7]},
                {"part": 1, "terms": [2**24 - 1], "frequencies": [3]},
            ],
            "examples": [
                {"title": title, "text": text, "links": json.dumps([[0, 1, title]])}
                for title, text in zip(reversed(TITLES), TEXTS, strict=True)
            ],
            "links": [
                {"target": target, "source": source}
                for target in everyone
                for source in everyone
                if source != target and draw.random() < 4 / (target + 4) and target % 11 != 10
            ],
            "senses": sorted(
                (
                    self._row(
                        "senses", anchor=anchor, article=article, count=draw.randrange(3) * (anchor > 0)
                    )
                    for anchor in range(len(texts))
                    for article in (draw.sample(everyone, draw.randint(1, 8)) if anchor else everyone)
                ),
                key=lambda sense: (sense["anchor"], -sense["count"], titles[sense["article"]]),
            ),
            "redirect_targets": [{"redirect": row, "article": draw.choice(everyone)} for row in range(9)],
            "memberships": [
                {"article": article, "category": category}
                for article in everyone
                for category in sorted(draw.sample(range(len(TITLES)), draw.randrange(4)))
            ],
        }

    def _row(self, table, **given):
        draw = self._random
        values = {
            "int": lambda: draw.randrange(4),
            "bool": lambda: draw.random() < 0.2,
            "text": lambda: draw.choice(TEXTS),
            "type": lambda: draw.randrange(len(TYPES)),
            "bag": lambda: sorted(draw.getrandbits(32) for _ in range(draw.choice([0, 1, 2, 40]))),
        }
        row = {column.name: values[column.kind]() for column in TABLES[table].columns} | given
        # A type that differs from the inferred one is the user's, and would follow into the next wiki.
        return row | {"inferredType": row["type"]} if "type" in row else row

    def count(self, table):
        return len(self.rows[table.name])

    def batches(self, table):
        return iter(pa.Table.from_pylist(self.rows[table.name], table.schema()).to_batches(max_chunksize=200))

    def column(self, table, name):
        return [row[name] for row in self.rows[table]]

    def write_to(self, home, user_data=None):
        with home.reserve(replace=True):
            home.write(self, user_data or UserData())
        return home


def contents_of(source):
    """Every table with keys in place of ids, in an order that does not depend on the home."""
    rows = {
        name: [row for batch in source.batches(table) for row in batch.to_pylist()]
        for name, table in TABLES.items()
    }
    assert {name: source.count(table) for name, table in TABLES.items()} == {
        n: len(r) for n, r in rows.items()
    }
    for table in tables.RELATIONSHIPS:
        firsts = [row[table.columns[0].name] for row in rows[table.name]]
        assert firsts == sorted(firsts)
        for end in table.columns[:2]:
            key = TABLES[end.refers_to].columns[0].name
            for row in rows[table.name]:
                row[end.name] = rows[end.refers_to][row[end.name]][key]
    # A stable sort, so each anchor's senses stay in their order.
    senses = sorted(rows.pop("senses"), key=lambda row: row["anchor"])
    return {name: sorted(table, key=repr) for name, table in rows.items()} | {
        "senses": senses,
        "info": source.info,
    }


def exported_from(home):
    with home.export() as source:
        return contents_of(source)


def write_with_models(home):
    RandomWiki().write_to(home, UserData(MODELS))


def replace(home, tables):
    with home.reserve(replace=True):
        home.write(tables, home.user_data())
