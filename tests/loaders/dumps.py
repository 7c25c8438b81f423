"""Small dumps, and the tables that they load to."""

import random
from xml.sax.saxutils import escape

from linker.graph.tables import TABLES
from linker.loaders.build import build_tables
from tests.graph.random_wiki import contents_of

HEADER = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<siteinfo><dbname>testwiki</dbname><base>https://test.example/wiki/Main_Page</base><case>first-letter</case>
<namespaces><namespace key="0"/><namespace key="100">Portal</namespace></namespaces></siteinfo>
"""


def page_xml(title, text, page_id=1, timestamp="2020-01-01T00:00:00Z"):
    return (
        f"<page><title>{escape(title)}</title><ns>0</ns><id>{page_id}</id>"
        f"<revision><timestamp>{timestamp}</timestamp><text>{escape(text)}</text></revision></page>\n"
    )


def dump_xml(pages):
    xml = "".join(page_xml(*page, number) for number, page in enumerate(pages.items(), 1))
    return f"{HEADER}{xml}</mediawiki>\n".encode()


def write_dump(folder, pages, name="wiki.xml"):
    (folder / name).write_bytes(dump_xml(pages))
    return folder / name


def random_pages(count, *, seed=0, words=80):
    """Articles of made-up words, whose links share a few ambiguous texts."""
    draw = random.Random(seed)
    lexicon = ["".join(draw.choices("bdklmnaeiou", k=5)) for _ in range(400)]
    titles = [f"{lexicon[number % 40].title()} ({number})" for number in range(count)]

    def word():
        text = " ".join(draw.choices(lexicon[:12], k=draw.choice([1, 1, 2])))
        text = draw.choice([str.lower, str.title, str.upper])(text)
        if draw.random() < 0.15:
            return f"[[{draw.choice(titles)}|{text}]]"
        return (text if draw.random() < 0.1 else draw.choice(lexicon)) + draw.choice(["", "", "", ",", "."])

    return {title: "\n\n".join(" ".join(word() for _ in range(words // 2)) for _ in "ab") for title in titles}


def loaded(*sources, jobs=1, **options):
    """Every table, with titles and texts in place of ids."""
    with build_tables(sources, jobs=jobs, quiet=True, **options) as tables:
        return contents_of(tables)


def rows_in_order(*sources, **options):
    with build_tables(sources, quiet=True, **options) as tables:
        return {
            name: [row for batch in tables.batches(table) for row in batch.to_pylist()]
            for name, table in TABLES.items()
        }
