"""Texts that have broken other linkers, through every method and every format."""

import csv
import io
import json
import random
import re
from itertools import pairwise

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker import Document
from linker.documents.nif import read_nif
from linker.methods.registry import built_in_names

SKY = "Mercury is closer to the Sun than Venus."
# Each has "Venus" in it, in one case or another.
TEXTS = [
    f"   \t{SKY}",
    f"{SKY} Venus is not Venus.",
    f"🌞𝔸 {SKY}",
    f"İİ ßß ﬃ {SKY}",
    f"Cafe\u0301 e\u0301\u0301 {SKY}",
    "The Sun’s light is ‘Venus’s’ and Mercury's.",
    f"Queen Elizabeth II heard Symphony No. 8. {SKY}",
    SKY.lower(),
    SKY.upper(),
    '{Mercury} <b>"Sun"</b> &amp; [[Venus]] """ \\ </script>',
    "Mercury\r\nis closer to the Sun\r\n\r\nthan Venus.\r\n",
    f"\ufeff{SKY}",
    "Mercury\0 is closer to the Sun\0than Venus.\0",
    "Mer-\ncury&nbsp;is closer to the S\u200bun1 than #Venus: see https://example.org/sun or @sun_fan.",
]
BLANK = ["", " ", "\r\n", "\ufeff", "\0", "…"]
PLACES = [[match.span() for match in re.finditer("venus", text, re.IGNORECASE)] for text in TEXTS]


def check_offsets(annotation):
    text, mentions = annotation.document.text, annotation.mentions
    assert all(text[mention.start : mention.end] == mention.text for mention in mentions)
    assert all(0 <= mention.confidence <= 1 for mention in mentions)
    if annotation.document.spans is None:
        assert all(mention.title and mention.text == mention.text.strip() != "" for mention in mentions)
        assert all(one.end <= other.start for one, other in pairwise(mentions))
    else:
        assert [(mention.start, mention.end) for mention in mentions] == sorted(annotation.document.spans)


@pytest.mark.parametrize("method", built_in_names())
def test_every_method_finds_the_planet_in_its_place(sample, method):
    spotted = sample.annotate_many(TEXTS, method=method, threshold=0)
    spanned = sample.annotate_many(
        [Document(text, spans=places) for text, places in zip(TEXTS, PLACES, strict=True)],
        method=method,
        threshold=0,
    )
    for annotation, places in zip([*spotted, *spanned], PLACES * 2, strict=True):
        check_offsets(annotation)
        assert [(m.start, m.end) for m in annotation.mentions if m.title == "Venus"] == places, annotation


@pytest.mark.parametrize("method", built_in_names())
def test_every_method_links_nothing_in_a_blank_text(sample, method):
    for text in BLANK:
        assert sample.annotate(text, method=method, threshold=0).mentions == []
        assert sample.annotate(text, method=method, spans=[]).mentions == []
        if text:
            assert [m.title for m in sample.annotate(text, method=method, spans=[(0, 1)]).mentions] == [None]


def spans_in(output, format):
    """The places of the links to Venus, and the texts if the format holds them."""
    if format == "jsonl":
        mentions = [mention for line in output.splitlines() for mention in json.loads(line)["mentions"]]
        return [(m["start"], m["end"]) for m in mentions if m["title"] == "Venus"]
    if format == "csv":
        rows = csv.DictReader(io.StringIO(output))
        return [(int(row["start"]), int(row["end"])) for row in rows if row["title"] == "Venus"]
    if format == "nif":
        documents = sorted(read_nif(output), key=lambda gold: gold.text)
        return [(m.start, m.end) for gold in documents for m in gold.mentions if "Venus" in m.titles]
    rows = re.findall(r"(\d+)-(\d+) +venus +Venus  ", output, re.IGNORECASE)
    return [(int(start), int(end)) for start, end in rows]


@pytest.mark.parametrize("given_spans", [[], ["--given-spans"]], ids=["spotted", "given"])
@pytest.mark.parametrize("format", ["table", "jsonl", "csv", "html", "nif"])
def test_every_format_holds_every_link(run, tmp_path, format, given_spans):
    rows = [
        {"text": text, "mentions": [{"start": start, "end": end} for start, end in places]}
        for text, places in [*zip(TEXTS, PLACES, strict=True), *((text, []) for text in BLANK)]
    ]
    (tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, rows)))
    options = ["--graph", "sample", "--threshold", 0, "--format", format, *given_spans]
    result = run("annotate", "-i", tmp_path / "texts.jsonl", *options)
    assert result.exit_code == 0, result.stderr
    expected = sorted(place for places in PLACES for place in places)
    if format == "html":
        links = lxml.html.fromstring(result.stdout).xpath("//a[contains(@href, 'wiki/Venus')]")
        assert [link.text_content().lower() for link in links] == ["venus"] * len(expected)
    else:
        assert sorted(spans_in(result.stdout, format)) == expected


PIECES = [
    "Mercury",
    "Sun",
    "venus",
    "Freddie",
    "JAGUAR",
    "Cars",
    "Paris",
    "of",
    "the",
    "'s",
    "’s",
    "es",
    "1969",
]
PIECES += [*" \n\r\t.,-_(){}<>\"'’\0İßς\u0301\u200d\u00ad\ufeff\u2029🌞\ud83d水ア", " ", " ", " ", "\n\n"]
PIECES += [*"#@/\\!1\u200b", "-\n", "\n- ", "&amp;", "&eacute;", "&#10;", ".org", "https://"]


@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=40).map("".join))
def test_offsets_cut_out_the_mention_in_any_text(sample, text):
    check_offsets(sample.annotate(text, threshold=0))


@pytest.mark.parametrize("method", built_in_names())
def test_seeded_noise_is_linked_alike_alone_and_in_a_batch(sample, method):
    chance = random.Random(0)
    texts = ["".join(chance.choices(PIECES, k=chance.randint(1, 40))) for _ in range(150)]
    documents = [
        Document(text, spans=[tuple(sorted(chance.sample(range(len(text) + 1), 2))) for _ in range(3)])
        for text in texts
    ]
    annotations = list(sample.annotate_many([*texts, *documents], method=method, threshold=0))
    assert sum(bool(annotation.mentions) for annotation in annotations[: len(texts)]) > 20
    for annotation in annotations:
        check_offsets(annotation)
    for annotation in annotations[::15]:
        assert sample.annotate(annotation.document, method=method, threshold=0) == annotation
