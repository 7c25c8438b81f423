import gzip
import json
import random
from collections import defaultdict

import pytest
from sklearn.metrics import cohen_kappa_score

from linker.evaluation.gold import read_gold
from linker.graph.carrying.records import key_of
from linker.userdata.labelling.agreement import kappa
from linker.userdata.labelling.answers import Answer, with_other_ends
from linker.userdata.labelling.export import majority
from tests.server.running import HOSTILE, PLANETS, refusal

MERCURY, CLOSER, THE_SUN, SUN, VENUS = (0, 7), (11, 17), (21, 28), (25, 28), (34, 39)


class Labeller:
    def __init__(self, client, name, text=PLANETS):
        (key,) = client.post("/api/labels/documents", json={"documents": [text]}).json()["keys"]
        self.client, self.who = client, {"key": key, "labeller": name}

    def post(self, route, span, **fields):
        return self.client.post(
            f"/api/labels/{route}", json={**self.who, "start": span[0], "end": span[1], **fields}
        )

    def say(self, span, title, **fields):
        return self.post("answer", span, title=title, **fields)

    def tasks(self):
        tasks = self.client.get("/api/labels/sheet", params=self.who).json()["tasks"]
        return {(task["start"], task["end"]): task for task in tasks}


def exported(client, **query):
    (row,) = map(json.loads, client.get("/api/labels/gold", params=query).text.splitlines())
    return {(mention["start"], mention["end"]): mention["title"] for mention in row["mentions"]}, row[
        "finished"
    ]


def test_only_confirmed_answers_are_exported(labelling):
    one = Labeller(labelling, "one")
    assert one.tasks()[MERCURY]["suggestion"]["title"] == "Mercury (planet)"
    assert refusal(labelling.get("/api/labels/gold")) == (422, None)
    one.say(MERCURY, "Mercury (element)")
    assert exported(labelling) == ({MERCURY: "Mercury (element)"}, False)
    assert not labelling.get("/api/labels/gold?finished=true").ok
    one.say(SUN, None)
    one.say(VENUS, None, removed=True)
    assert exported(labelling, finished=True) == ({MERCURY: "Mercury (element)", SUN: None}, True)
    one.post("undo", SUN)
    assert exported(labelling) == ({MERCURY: "Mercury (element)"}, False)


def test_labellers_share_spans_but_not_answers(labelling):
    one, two = Labeller(labelling, "one"), Labeller(labelling, "two")
    one.say(CLOSER, "Sun")
    one.say(THE_SUN, "Sun")
    assert set(one.tasks()) == {MERCURY, CLOSER, THE_SUN, VENUS}
    assert set(two.tasks()) == {MERCURY, CLOSER, THE_SUN, SUN, VENUS}
    assert (two.tasks()[CLOSER]["answer"], two.tasks()[CLOSER]["suggestion"]) == (None, None)


def test_the_least_sure_document_comes_first_and_a_finished_one_last(labelling, neo4j_linker):
    texts = [PLANETS, "Jaguar", "Paris is the capital of France.", "They flew to Java."]
    labelling.post(
        "/api/labels/documents", json={"documents": [{"id": text, "text": text} for text in texts]}
    )
    one = Labeller(labelling, "one", {"id": PLANETS, "text": PLANETS})
    for span in one.tasks():
        one.say(span, None)
    queue = labelling.get("/api/labels/queue?labeller=one").json()["documents"]
    least = [
        min((m.confidence for m in neo4j_linker.annotate(text, method="prior").mentions), default=2)
        for text in texts[1:]
    ]
    assert [entry["confidence"] for entry in queue if entry["done"] < entry["total"]] == sorted(
        set(least) - {2}
    )
    assert (queue[-1]["name"], queue[-1]["done"], queue[-1]["total"]) == (PLANETS, 3, 3)


def test_agreement_and_majority(labelling, run, neo4j_server):
    one, two = Labeller(labelling, "one"), Labeller(labelling, "two")
    for labeller, mercury in (one, "Mercury (planet)"), (two, "Mercury (element)"):
        labeller.say(MERCURY, mercury)
        labeller.say(SUN, "Sun")
    report = labelling.get("/api/labels/agreement").json()
    assert report["pairs"] == [{"labellers": ["one", "two"], "spans": 2, "agreement": 0.5, "kappa": 1 / 3}]
    assert [dispute["text"] for dispute in report["disputes"]] == ["Mercury"]
    assert json.loads(run("labels", "agreement", "--json", "--graph", neo4j_server.url).stdout) == report
    assert "agree on 50.0% of 2, kappa 0.33" in run("labels", "agreement", "--graph", neo4j_server.url).stdout
    assert exported(labelling)[0] == {SUN: "Sun"}
    assert exported(labelling, labeller="two")[0] == {MERCURY: "Mercury (element)", SUN: "Sun"}
    Labeller(labelling, "three").say(MERCURY, "Mercury (planet)")
    assert exported(labelling)[0] == {MERCURY: "Mercury (planet)", SUN: "Sun"}


def test_new_ends_replace_the_old_answer_and_undo_restores_each_step(labelling):
    one = Labeller(labelling, "one")
    one.say(SUN, "Sun")
    for _ in range(2):
        one.say(SUN, "Venus")
    one.say(THE_SUN, "Sun")
    assert exported(labelling)[0] == {THE_SUN: "Sun"} and SUN not in one.tasks()
    one.post("undo", THE_SUN)
    assert exported(labelling)[0] == {SUN: "Venus"}
    assert one.post("undo", SUN).json()["answer"] == {"title": "Sun", "removed": False}
    assert one.post("undo", SUN).json()["answer"] is one.tasks()[SUN]["answer"] is None


def test_different_ends_are_one_dispute_that_a_majority_settles(labelling, run, neo4j_server):
    for name, sun in ("one", SUN), ("two", THE_SUN):
        for span, title in (MERCURY, None), (sun, "Sun"), (VENUS, "Venus"):
            Labeller(labelling, name).say(span, title)
    report = labelling.get("/api/labels/agreement").json()
    assert [(pair["spans"], pair["agreement"]) for pair in report["pairs"]] == [(3, 2 / 3)]
    (dispute,) = report["disputes"]
    assert (dispute["text"], dispute["answers"]["one"]["text"]) == ("the Sun", "Sun")
    assert "one: Sun, for “Sun” at 25-28" in run("labels", "agreement", "--graph", neo4j_server.url).stdout
    others = {MERCURY: None, VENUS: "Venus"}
    assert exported(labelling) == (others, False)
    Labeller(labelling, "three").say((18, 28), "Sun")
    assert exported(labelling) == (others, False)
    Labeller(labelling, "three").say(SUN, "Sun")
    assert exported(labelling) == (others | {SUN: "Sun"}, True)


def test_labels_as_format_1_stored_them(labelling, neo4j_server):
    """It kept one node for each spelling of a name and each span, whatever they overlapped."""
    ann = Labeller(labelling, "ANN")
    answers = [
        ("ann", MERCURY, "Mars"),
        ("Ann", MERCURY, "Sun"),
        ("Ann", SUN, "Sun"),
        ("ann", THE_SUN, "Sun"),
    ]
    for second, (name, (start, end), title) in enumerate([*answers, ("Ann", VENUS, "Venus")]):
        neo4j_server.cypher(
            "MATCH (document:LinkerLabelDocument) CREATE (document)-[:HAS_LABEL]->(:LinkerLabel {"
            f"key: '{key_of(ann.who['key'], name, start, end)}', labeller: '{name}', "
            f"start: {start}, end: {end}, "
            f"title: '{title}', removed: false, format: 1, time: '2020-01-01T00:00:0{second}.000000+00:00'}})"
        )
    assert labelling.get("/api/labels/agreement").json() == {
        "labellers": {"ann": 3},
        "pairs": [],
        "disputes": [],
    }
    assert exported(labelling, labeller="Ann") == ({MERCURY: "Sun", THE_SUN: "Sun", VENUS: "Venus"}, True)
    for span in MERCURY, THE_SUN:
        ann.post("undo", span)
    assert exported(labelling)[0] == {MERCURY: "Mars", SUN: "Sun", VENUS: "Venus"}


def test_a_known_document_takes_given_spans_and_keeps_its_answers(labelling, run, neo4j_server, tmp_path):
    one = Labeller(labelling, "one", {"id": "a", "text": PLANETS})
    one.say(VENUS, "Venus")
    rows = (
        {"id": "a", "text": PLANETS, "mentions": [{"start": s, "end": e}]} for s, e in (CLOSER, SUN, THE_SUN)
    )
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run("labels", "add", tmp_path / "in.jsonl", "--given-spans", "--graph", neo4j_server.url)
    assert set(one.tasks()) == {CLOSER, SUN, THE_SUN, VENUS}
    one.say(CLOSER, None)
    one.say(SUN, "Sun")
    assert exported(labelling) == ({CLOSER: None, SUN: "Sun", VENUS: "Venus"}, True)


def test_overlapping_spans_never_both_have_a_majority():
    chance, places = random.Random(0), [(start, end) for start in range(5) for end in range(start + 1, 6)]
    for _ in range(300):
        answers = defaultdict(dict)
        for labeller in "abcde"[: chance.randint(2, 5)]:
            kept = set()
            for span in chance.sample(places, 4):
                removed = chance.random() < 0.2 or not kept.isdisjoint(range(*span))
                kept.update(() if removed else range(*span))
                answers[span][labeller] = Answer(None, removed)
        votes = with_other_ends(answers, "abcde")
        letters = [
            n for span in votes if majority(votes[span].values()) == Answer(None) for n in range(*span)
        ]
        assert len(set(letters)) == len(letters)


def test_kappa_is_that_of_scikit_learn():
    chance = random.Random(0)
    first, second = ([chance.choice("aabc") for _ in range(60)] for _ in range(2))
    both = [(Answer(one), Answer(other)) for one, other in zip(first, second, strict=True)]
    assert kappa(both) == pytest.approx(cohen_kappa_score(first, second))
    assert kappa([(Answer(None), Answer(None))]) is None


def test_bad_answers_name_their_field(labelling):
    one = Labeller(labelling, "one")
    assert refusal(one.say(SUN, "Nowhere at all")) == (422, "title")
    assert refusal(one.say((0, 99), None)) == (422, "end")
    assert refusal(one.post("answer", SUN)) == (422, "title")
    assert refusal(one.say(SUN, None, labeller=" ")) == (422, "labeller")
    assert refusal(one.say(SUN, None, key="none")) == (422, "key")
    too_long = {"documents": ["a" * 200_001]}
    assert refusal(labelling.post("/api/labels/documents", json=too_long)) == (422, "documents")


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("helen of t", "Helen of Troy"),
        ("GUIDO VAN R", "Guido van Rossum"),
        ("solar sys", "Solar System"),
        ("mercury (el", "Mercury (element)"),
        ("venus", "Venus"),
    ],
)
def test_any_article_can_be_found(labelling, query, title):
    assert (
        labelling.get("/api/labels/articles", params={"query": query}).json()["articles"][0]["title"] == title
    )


def test_markup_gets_no_suggestion_even_after_a_reload(labelling, run, neo4j_server, tmp_path):
    graph = ("--graph", neo4j_server.url)
    (tmp_path / "page.html").write_text('<a title="Venus and Mercury">Jupiter</a>')
    run("labels", "add", tmp_path / "page.html", *graph)
    assert run("copy", "sample", neo4j_server.url, "--replace").exit_code == 0
    (entry,) = labelling.get("/api/labels/queue", params={"labeller": "one"}).json()["documents"]
    sheet = labelling.get("/api/labels/sheet", params={"labeller": "one", "key": entry["key"]}).json()
    assert [task["text"] for task in sheet["tasks"]] == ["Jupiter"]


def test_from_files_to_gold_that_outlives_a_reload(labelling, run, neo4j_server, tmp_path):
    graph, gold = ("--graph", neo4j_server.url), tmp_path / "gold.jsonl"
    venus = HOSTILE.index("Venus"), HOSTILE.index("Venus") + 5
    row = {"id": "a", "text": HOSTILE, "mentions": [{"start": venus[0], "end": venus[1], "title": "Mars"}]}
    (tmp_path / "in.jsonl").write_text(json.dumps(row))
    assert run("labels", "add", tmp_path / "in.jsonl", "--given-spans", *graph).exit_code == 0
    assert run("labels", "export", "-o", gold, *graph).exit_code == 1
    one = Labeller(labelling, "one", {"id": "a", "text": HOSTILE})
    assert list(one.tasks()) == [venus]
    one.say(venus, "Venus")

    assert run("copy", "sample", neo4j_server.url, "--replace").exit_code == 0
    assert run("labels", "list", *graph).stdout.split()[-2:] == ["1/1", "a"]
    assert run("labels", "export", "-o", tmp_path / "gold.csv", *graph).exit_code == 2
    assert run("labels", "export", "-o", f"{gold}.gz", *graph).exit_code == 0
    assert run("labels", "export", "-o", gold, *graph).exit_code == 0
    assert gzip.decompress((tmp_path / "gold.jsonl.gz").read_bytes()) == gold.read_bytes()
    assert [(d.text, [set(m.titles) for m in d.mentions]) for d in read_gold(gold)] == [
        (HOSTILE, [{"Venus"}])
    ]
    assert json.loads(run("evaluate", gold, "--given-spans", "--json", *graph).stdout)["accuracy"] == 1

    assert run("labels", "remove", "a", *graph).exit_code == 2
    assert run("labels", "remove", "a", "--with-labels", *graph).exit_code == 0
    assert run("labels", "list", "--json", *graph).stdout == "[]\n"
