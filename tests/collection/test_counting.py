import tracemalloc
from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from linker import Annotation, Document, Mention, SalientEntity
from linker.collection import together
from linker.collection.examples import examples_of, passage_of
from linker.core.errors import InputError, UsageError

TITLES = [f"Thing {number}" for number in range(30)]


def annotation_of(titles, salience=0.5, kind="product", *, unknown=False):
    text, mentions = "", []
    for title in titles:
        span, entity = (len(text), len(text) + len(title)), "unknown:" * unknown + title
        mentions.append(Mention(*span, title, None if unknown else title, None, None, None, 1, kind, entity))
        text += f"{title} and "
    entities = [
        SalientEntity(title, kind, count, salience, "unknown:" * unknown + title)
        for title, count in Counter(titles).items()
    ]
    return Annotation(Document(f"{text}{salience}."), mentions, entities=entities)


def random_annotations(count):
    random = Random(0)
    return (
        annotation_of(random.choices(TITLES, k=random.randrange(9)), random.random()) for _ in range(count)
    )


def test_every_count_is_exact(sample, monkeypatch):
    monkeypatch.setattr(together, "_IN_MEMORY", 100)
    monkeypatch.setattr("linker.collection.collecting.BATCH_LENGTH", 2_000)
    annotations = list(random_annotations(300))
    collection = sample.entities(annotations)
    assert collection.documents == 300 and len(collection.entities) == len(TITLES)
    for entity in collection.entities:
        its = [one for annotation in annotations for one in annotation.entities if one.title == entity.title]
        assert (entity.documents, entity.mentions) == (len(its), sum(one.mentions for one in its))
        assert entity.salience == pytest.approx(mean(one.salience for one in its), abs=1e-4)
        assert [example.mention for example in entity.examples] == [entity.title] * 3
        assert entity.examples[0].after.endswith(f"{max(one.salience for one in its)}.")
    assert collection.entities == sorted(collection.entities, key=lambda one: (-one.documents, -one.mentions))

    network = collection.network(20)
    held = (sorted(one.title for one in each.entities if one.title in network) for each in annotations)
    pairs = Counter(pair for titles in held for pair in combinations(titles, 2))
    assert {tuple(sorted(pair)): weight for *pair, weight in network.edges(data="weight")} == pairs


def test_memory_does_not_grow_with_the_documents(sample, monkeypatch):
    monkeypatch.setattr(together, "_IN_MEMORY", 100)
    monkeypatch.setattr("linker.collection.collecting.BATCH_LENGTH", 5_000)

    def peak(documents):
        tracemalloc.start()
        try:
            sample.entities(random_annotations(documents)).network()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(50)
    assert peak(2_000) < 1.2 * peak(200)


def test_an_unknown_name_is_one_however_it_is_written_and_takes_no_title_of_the_wiki(sample):
    written = [("Zelda  Quorn", "person"), ("ZELDA QUORN", "place"), ("Zelda Quorn", "person")]
    written += [("Once Only", "person"), ("Venus", "person"), ("Venus", "person")]
    annotations = [annotation_of([name], kind=kind, unknown=True) for name, kind in written]
    found = [(one.title, one.type, one.documents) for one in sample.entities(annotations).unknown]
    assert found == [("Zelda Quorn", "person", 3), ("Venus (person)", "person", 2)]
    assert len(sample.entities(annotations, min_mentions=1).unknown) == 3


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            "It rose. “Mr. Li saw Venus at 5.30 in the U.S. today.” Then it set.",
            "“Mr. Li saw Venus at 5.30 in the U.S. today.”",
        ),
        ("Venus rises\n\nWe saw\nVenus at dawn. It set.", "We saw Venus at dawn."),
        ("Venus", "Venus"),
        ("Venus rises\u2029We saw Venus.", "We saw Venus."),
        ("晴れた。Venus が見えた。沈んだ。", "Venus が見えた。"),
        ("word " * 99 + "Venus" + " word" * 99, "… " + "word " * 39 + "Venus" + " word" * 39 + " …"),
    ],
)
def test_an_example_is_the_sentence_of_a_mention_outside_headings(text, sentence):
    starts = [start for start in range(len(text)) if text.startswith("Venus", start)]
    mentions = [Mention(start, start + 5, "Venus", "Venus", None, None, None, 1) for start in starts]
    [example] = examples_of([passage_of(text, mentions, 1, None)])
    assert (example.mention, "".join(example[:3])) == ("Venus", sentence)


def test_a_repeated_sentence_is_one_example(sample):
    [venus] = sample.entities([annotation_of(["Venus"])] * 5).entities
    assert (venus.documents, len(venus.examples)) == (5, 1)


def test_bad_arguments_are_named(sample):
    with pytest.raises(InputError, match="several texts"):
        sample.entities("Venus")
    with pytest.raises(UsageError, match="linked already"):
        sample.entities([annotation_of(["Venus"])], threshold=0.9)
