"""The types that a load infers. The made-up wiki's names are in no training data."""

import numpy as np
import pytest

from linker.core.arrays import Ragged
from linker.core.records import TYPES
from linker.graph.classifying.evidence import _of_bags, articles_in, features_of
from linker.graph.classifying.inference import infer_types
from linker.graph.classifying.model import WEIGHTS, english
from linker.graph.homes import home_of
from linker.graph.tables import ARTICLES
from linker.loaders.build import build_tables
from linker.text.bags import REST
from tests.userdata.wikis import write_dump

PAGES = {
    "Quorvane": (
        "person",
        "{{Infobox officeholder|a=1}} '''Quorvane''' served long. [[Category:1950 births]]",
    ),
    "Brixolt": ("organisation", "'''Brixolt''' is a Danish company that makes pumps."),
    "Tellumar": ("place", "'''Tellumar''' is a village in Spain. [[Category:Villages in Spain]]"),
    "Vondrel": ("work", "{{Short description|1994 film by Ann Lee}} '''Vondrel''' sold well."),
    "Ostrakan": ("event", "{{Infobox military conflict|a=1}} '''Ostrakan''' was a battle in 1204."),
    "Zentrix": ("product", "{{Infobox software|a=1}} '''Zentrix''' is an operating system."),
    "Halvic": ("other", "{{Infobox language|a=1}} '''Halvic''' is a language of Peru."),
    "Snorvel": ("concept", "A '''snorvel''' is a tool for cutting peat."),
}
ONLY_LINKED = {
    "Margaret Quillfeather": "person",
    "University of Drumbleton": "organisation",
    "Drumbleton, Ohio": "place",
    "Drumbleton (album)": "work",
    "Battle of Drumbleton": "event",
    "HMS Drumbleton": "product",
    "Drumbleton Prize": "other",
    "Peat flanging": "concept",
    "1204": "concept",
}
LINKING = """It was written by [[Margaret Quillfeather]], who studied at the [[University of Drumbleton]] in
[[Drumbleton, Ohio]]. Her album [[Drumbleton (album)|Drumbleton]] tells of the [[Battle of Drumbleton]] in
[[1204]], aboard [[HMS Drumbleton]], and won the [[Drumbleton Prize]]. It is about [[peat flanging]] with a
[[snorvel]], and [[Tellumar|tellumarian]] songs."""


def types_after_load(folder, language, story=LINKING):
    texts = {title: text for title, (_, text) in PAGES.items()} | {"Story": story}
    write_dump(folder, {title: (page, "", text) for page, (title, text) in enumerate(texts.items(), 1)})
    dump = folder / "tiny.xml"
    dump.write_text(dump.read_text().replace('xml:lang="en"', f'xml:lang="{language}"'))
    with build_tables([dump], jobs=1, whole=False) as tables:
        rows = [row for batch in tables.batches(ARTICLES) for row in batch.to_pylist()]
    assert all(row["type"] == row["inferredType"] for row in rows)
    return {row["title"]: TYPES[row["type"]] for row in rows if row["title"] != "Story"}


def test_pages_and_mere_link_targets_get_their_types(tmp_path, capsys):
    expected = {title: type_ for title, (type_, _) in PAGES.items()} | ONLY_LINKED
    assert types_after_load(tmp_path, "en-GB") == expected
    assert "English" not in capsys.readouterr().err


def test_another_language_gets_no_guesses(tmp_path, capsys):
    concepts = dict.fromkeys(["Snorvel", "Peat flanging", "1204"], "concept")
    assert types_after_load(tmp_path, "fr") == dict.fromkeys(PAGES | ONLY_LINKED, "other") | concepts
    assert "for English, and this wiki is in 'fr'. The 3 articles" in capsys.readouterr().err


def test_a_wiki_that_only_claims_to_be_english_gets_no_guesses(tmp_path, capsys):
    types = types_after_load(tmp_path, "en", "Sie wohnt in [[Tellumar]] an der [[Elbe]]. " * 200)
    assert set(types.values()) <= {"other", "concept"}
    assert types["Elbe"] == types["Tellumar"] == "other"
    assert "does not read as English" in capsys.readouterr().err


class Rebatched:
    def __init__(self, tables, size):
        self.info, self.count, self._tables, self._size = tables.info, tables.count, tables, size

    def batches(self, table):
        for batch in self._tables.batches(table):
            yield from (
                batch.slice(start, self._size) for start in [len(batch), *range(0, len(batch), self._size)]
            )


@pytest.mark.parametrize("size", [7, 100])
def test_types_do_not_depend_on_how_the_tables_are_cut(sample, size):
    with home_of("sample").export() as tables:
        stored = tables.values("articles", "type")
        assert set(stored) == set(range(len(TYPES)))
        assert infer_types(Rebatched(tables, size)).tolist() == stored.tolist()


def test_the_classifier_adds_up_the_weights_of_the_features_that_it_knows(sample):
    with np.load(WEIGHTS) as stored:
        weights = dict(
            zip(np.cumsum(stored["gaps"]).tolist(), stored["weights"].T.astype(float), strict=True)
        )
    with home_of("sample").export() as tables:
        ((_, articles),) = articles_in(tables)
    features, scores = list(features_of(articles)), np.zeros((len(articles.titles), len(TYPES)))
    for _, *columns in features:
        for article, key, value in zip(*(column.tolist() for column in columns), strict=True):
            scores[article] += value * weights.get(key, 0)
    chosen = scores[np.arange(len(scores)), english().types(articles)]
    assert chosen == pytest.approx(scores.max(axis=1), abs=1e-3)
    assert WEIGHTS.stat().st_size < 1_000_000


def test_thinning_the_bag_of_a_much_linked_article_changes_none_of_its_features():
    usual, once = [7 << 8 | 40], [term << 8 | 1 for term in range(8, 108)]
    whole, thinned = (
        _of_bags("around", Ragged.of([entries], np.uint32), links=np.array([50]))
        for entries in (usual + once, [REST << 8 | 100, *usual])
    )
    assert (thinned.key.tolist(), thinned.value.tolist()) == (whole.key.tolist(), whole.value.tolist())
