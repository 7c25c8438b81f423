"""What nobody has checked is neither right nor wrong, for every reader of gold."""

import json

import pytest

from linker import Linker
from linker.comparing.compare import compare
from linker.core.errors import InputError
from linker.core.records import GoldMention
from linker.evaluation.gold import UnfinishedDocument, documents_of, finished_among, read_gold
from linker.evaluation.scores import judge, summarise
from linker.fitting import fit, training
from linker.sample import GOLD


@pytest.fixture(scope="module")
def begun(tmp_path_factory):
    """The sample's gold, as if only the first span of each text had been checked."""
    rows = [json.loads(line) for line in GOLD.read_bytes().splitlines()]
    path = tmp_path_factory.mktemp("gold") / "begun.jsonl"
    path.write_text(
        "\n".join(json.dumps(r | {"mentions": r["mentions"][:1], "finished": False}) for r in rows)
    )
    return read_gold(path)


def links(linker, gold, method="learned"):
    annotations = linker.annotate_many([document.text for document in gold], method=method)
    return {(number, m.start, m.end) for number, one in enumerate(annotations) for m in one.mentions}


@pytest.mark.parametrize(("word", "count"), [("FALSE", 0), ("true", 1), ("", 1)])
def test_a_table_says_it_in_a_word(tmp_path, word, count):
    mentions = '"[{""start"": 0, ""end"": 3, ""title"": ""Sun""}]"'
    (tmp_path / "a.csv").write_text(f"text,mentions,Finished\nSun,{mentions},{word}\n")
    assert len(finished_among(read_gold(tmp_path / "a.csv"))) == count


@pytest.mark.parametrize(("finished", "judged"), [(False, 2), (True, 3)])
def test_a_link_is_judged_only_where_it_touches_a_label(sample, tmp_path, finished, judged):
    mentions = [{"start": 0, "end": 5, "title": "Venus"}, {"start": 7, "end": 14, "title": "Sun"}]
    row = {"text": "Venus, the Sun and Jupiter", "mentions": mentions, "finished": finished}
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    gold = read_gold(tmp_path / "a.jsonl")
    annotations = sample.annotate_many(documents_of(gold, given_spans=False))
    summary = summarise(judge(gold, annotations, sample.graph, given_spans=False))
    assert (summary["correct"], summary["links"]) == (1, judged)


@pytest.mark.parametrize(
    ("model", "method"),
    [("learned", "learned"), ("node-score", "hill:scores=node"), ("milne-witten", "milne-witten")],
)
def test_training_leaves_the_unchecked_links_much_as_they_were(sample, begun, model, method):
    before = links(sample, begun, method)
    with Linker("sample", models={model: training.train(model, sample.engine(), begun)}) as trained:
        after = links(trained, begun, method)
    assert len(before & after) > 0.9 * len(before | after)


def test_where_linking_stops_is_fitted_on_finished_documents(sample, begun):
    engine, finished = sample.engine(), read_gold(GOLD)[:20]
    assert fit(engine, [*finished, *begun], "local") == fit(engine, finished, "local")
    with pytest.raises(InputError, match="No document with a link is finished"):
        fit(engine, begun, "local")
    assert not compare(sample, begun[:10], ["prior"], fit=True)["fitted"]


def test_a_dispute_on_an_unchecked_span_has_no_verdict(sample):
    gold = [
        UnfinishedDocument("a", "Mercury and Venus", [GoldMention(0, 7, frozenset(["Mercury (planet)"]))])
    ]
    report = compare(sample, gold, ["prior", "hill:na=100"], fit=False)
    [section] = [section for section in report.sections if section.disputes]
    assert {one.phrase: {answer.right for answer in one.answers} - {False} for one in section.disputes} == {
        "Mercury": {True},
        "Venus": {None},
    }
