import re

import pytest

from linker import Linker
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.loaders.build import build_tables
from tests.loaders.dumps import write_dump

LINKING = (
    "Then [[Yasser Arafat]] met the [[Northern Alliance]] in the [[Gaza Strip]], under the [[Sun]]. "
    "He heard [[The Who]], read [[The Sun]], and asked who knew: [[World Health Organization|WHO]], "
    "[[Ann McDonald|McDonald]] and [[Bob Smith|Smith]] about a [[team]] and [[door]]s in [[Wales]]."
)
TITLES = (
    "Yasser Arafat, Northern Alliance, Gaza Strip, Sun, The Sun, The Who, World Health Organization, "
    "Ann McDonald, McDonald's, Bob Smith, Team, Door, Wales"
)


@pytest.fixture(scope="module")
def linker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    pages = dict.fromkeys(TITLES.split(", "), "A stub.") | {f"Story {n}": LINKING for n in range(3)}
    pages |= {f"Fan {n}": "One who likes [[The Who|the Who]]." for n in range(3)}
    pages["Stray"] = "One page links [[Wales|the Gaza Strip]] by mistake."
    home = home_of(folder / "graph")
    with home.reserve(replace=False), build_tables([write_dump(folder, pages)], jobs=1, quiet=True) as tables:
        home.write(tables, UserData())
    with Linker(folder / "graph") as linker:
        yield linker


def titles(linker, marked, method="learned"):
    """Of the spans in square brackets, each of which must come back as it was given."""
    spans = [(m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(re.finditer(r"\[.*?]", marked))]
    mentions = linker.annotate(re.sub(r"[][]", "", marked), spans=spans, method=method, threshold=0).mentions
    assert [(mention.start, mention.end) for mention in mentions] == spans
    return [mention.title for mention in mentions]


@pytest.mark.parametrize("method", ["learned", "prior", "hill"])
@pytest.mark.parametrize("written", [str, str.lower, str.upper, lambda text: text.replace("'", "’")])
def test_a_determiner_and_a_possessive_are_no_part_of_a_name(linker, method, written):
    text = "[Yasser Arafat's] office said [the Northern Alliance's] troops left [the Gaza Strip]."
    assert titles(linker, written(text), method) == ["Yasser Arafat", "Northern Alliance", "Gaza Strip"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("[The Northern Alliance] left.", "Northern Alliance"),
        ("Troops Leave [The Northern Alliance] today", "Northern Alliance"),
        ("It is [Wales'] turn.", "Wales"),
        ("It is [Wales 's] turn.", "Wales"),
        ("[The Who] played.", "The Who"),
        ("We heard [the Who].", "The Who"),
        ("It was [The Who's] song.", "The Who"),
        ("We ate at [McDonald's].", "McDonald's"),
        ("He reads [The Sun].", "The Sun"),
        ("We lay in [the Sun].", "Sun"),
        ("We heard [The Doors].", None),
        ("We saw the [A-Team].", None),
        ("It was [A. Smith].", None),
        ("We saw [the] end.", None),
        ("It is Ann['s] turn.", None),
        ("She got [A's] in school.", None),
    ],
)
def test_a_name_keeps_what_belongs_to_it(linker, text, title):
    assert titles(linker, text) == [title]


def test_a_short_form_may_have_a_possessive(linker):
    assert titles(linker, "[Yasser Arafat] spoke in [Arafat's] office.") == ["Yasser Arafat"] * 2
