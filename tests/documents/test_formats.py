import csv
import io
import json

import pytest
from lxml import html
from pynif import NIFCollection

from linker.core.errors import InputError
from linker.core.records import Annotation, DescribedMention, Document, GoldMention, Mention
from linker.documents.formats import FORMATS, output_format
from linker.documents.nif import entity_uri, read_nif, title_of, write_nif

URL = "https://en.wikipedia.org/wiki/Mercury_(planet)"
AWKWARD = '=1+1 <script>"x"</script>\x1b[2J\x00\ud83d\r\n\\u0041 😀'


def annotated(text, *spans, name="a", title="Mercury (planet)", url=URL, **fields):
    mentions = [Mention(a, b, text[a:b], title, url, 19694, "Q308", 0.97, "place", title) for a, b in spans]
    return Annotation(Document(text, name, fields=fields), mentions)


def written(name, *annotations, **options):
    writer = output_format(name, **options)
    return (writer.head + writer.body(annotations) + writer.tail).decode()


def test_jsonl_has_the_shape_of_gold_with_other_fields_kept():
    assert json.loads(written("jsonl", annotated("Mercury orbits.", (0, 7), year=2**70))) == {
        "id": "a",
        "text": "Mercury orbits.",
        "year": 2**70,
        "mentions": [
            {"start": 0, "end": 7, "text": "Mercury", "title": "Mercury (planet)", "url": URL}
            | {"page_id": 19694, "wikidata": "Q308", "confidence": 0.97}
            | {"type": "place", "entity": "Mercury (planet)", "kb_id": None, "page": None}
        ],
    }


def test_jsonl_and_nif_keep_any_text():
    annotation = annotated(AWKWARD, (0, len(AWKWARD)), (5, 13), name=AWKWARD)
    assert json.loads(written("jsonl", annotation))["mentions"][0]["text"] == AWKWARD
    [context] = read_nif(written("nif", annotation))
    assert context.text == AWKWARD
    assert [(mention.start, mention.end) for mention in context.mentions] == [(0, len(AWKWARD)), (5, 13)]


@pytest.mark.parametrize("name", FORMATS)
def test_no_format_sends_escapes_to_a_terminal(name):
    output = written(name, annotated(AWKWARD, (0, len(AWKWARD)), name=AWKWARD, title=AWKWARD))
    assert not {"\x1b", "\x00"} & set(output)


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@A1", " =A1", "\t1"])
def test_csv_holds_no_formula(formula):
    annotation = annotated(formula, (0, len(formula)), name=formula, title=formula)
    [row] = csv.DictReader(io.StringIO(written("csv", annotation)))
    assert row["id"] == row["text"] == row["title"] == "'" + formula


def test_tsv_is_the_csv_with_tabs():
    annotation = annotated("=a\tb\n,c", (0, 7))
    assert list(csv.reader(io.StringIO(written("tsv", annotation)), "excel-tab")) == list(
        csv.reader(io.StringIO(written("csv", annotation)))
    )


def test_html_has_links_in_place_and_no_markup_of_the_user():
    unsafe = annotated("<b>x</b>", (3, 4), name="<i>", title='"><script>', url="javascript:alert(1)")
    page = html.fromstring(written("html", annotated("<script>Mercury</script>", (8, 15), (9, 12)), unsafe))
    assert [p.text_content() for p in page.iter("p")] == ["<script>Mercury</script>", "<b>x</b>"]
    assert [(a.text, a.get("href")) for a in page.iter("a")] == [("Mercury", URL), ("x", None)]
    assert {element.tag for element in page.body.iter()} == {"body", "article", "h2", "p", "a"}


def test_the_table_lines_up_wide_letters():
    assert written("table", annotated("水星 Mercury", (0, 2), (3, 10)), with_ids=False).splitlines() == [
        "span  text     title             type   confidence",
        "0-2   水星     Mercury (planet)  place  0.97",
        "3-10  Mercury  Mercury (planet)  place  0.97",
    ]


@pytest.mark.parametrize("name", ["table", "jsonl", "csv", "tsv", "html"])
def test_descriptions(name):
    mention = DescribedMention(
        0, 3, "Sun", "Sun", None, None, None, 1.0, description="A star", categories=["Stars", "Light"]
    )
    output = written(name, Annotation(Document("Sun"), [mention]), describe=True)
    assert all(word in output for word in ("A star", "Stars", "Light"))


def test_pynif_reads_our_nif():
    turtle = write_nif([annotated("😀 Mercury", (2, 9), name="http://example.org/doc#char=0,9")])
    [context] = NIFCollection.loads(turtle, format="turtle").contexts
    [phrase] = context.phrases
    assert (str(context.uri), context.mention) == ("http://example.org/doc#char=0,9", "😀 Mercury")
    assert (phrase.beginIndex, phrase.endIndex, phrase.score) == (2, 9, 0.97)
    assert phrase.taIdentRef == "http://dbpedia.org/resource/Mercury_(planet)"


def pynif_request(text, start, end, **phrase):
    collection = NIFCollection(uri="http://example.org/")
    collection.add_context(uri="http://example.org/doc", mention=text).add_phrase(start, end, **phrase)
    return collection.dumps(format="turtle")


@pytest.mark.parametrize(
    ("entity", "titles"),
    [
        (None, []),
        ("http://aksw.org/notInWiki/Mars", []),
        ("http://dbpedia.org/resource/Mars_(god)", ["Mars (god)"]),
        ("https://en.wikipedia.org/wiki/AC/DC#History", ["AC/DC"]),
        ("http://www.wikidata.org/entity/Q111", ["Q111"]),
    ],
)
def test_we_read_pynifs_nif(entity, titles):
    [context] = read_nif(pynif_request("To Mars", 3, 7, taIdentRef=entity))
    assert (context.id, context.text) == ("http://example.org/doc", "To Mars")
    assert context.mentions == [GoldMention(3, 7, frozenset(titles))]


@pytest.mark.parametrize(("start", "end"), [(2, 6), (3, 7), (5, 9)], ids=["code points", "UTF-16", "bytes"])
def test_offsets_in_other_units_are_mended_by_the_anchor(start, end):
    turtle = write_nif([annotated("😀 Mars", (2, 6))])
    turtle = turtle.replace('"2"^^', f'"{start}"^^').replace('endIndex "6"', f'endIndex "{end}"')
    assert [(m.start, m.end) for m in read_nif(turtle)[0].mentions] == [(2, 6)]


@pytest.mark.parametrize(
    ("turtle", "message"),
    [
        ("<a> <b>", "not valid Turtle"),
        ("", "no nif:Context"),
        (write_nif([annotated("To Mars", (3, 7))]).replace('"Mars"', '"Sun"'), "is 'Mars', not 'Sun'"),
    ],
    ids=["syntax", "empty", "wrong anchor"],
)
def test_bad_nif(turtle, message):
    with pytest.raises(InputError, match=message):
        read_nif(turtle)


@pytest.mark.parametrize(
    ("url", "uri"),
    [
        ("https://de.wikipedia.org/wiki/x", "http://de.dbpedia.org/resource/Völler_100%25%3F"),
        ("https://wiki.example.org/index.php/V%C3%B6ller_100%25%3F", None),
    ],
)
def test_entity_uris_give_back_the_title(url, uri):
    [mention] = annotated("x", (0, 1), title="Völler 100%?", url=url).mentions
    assert entity_uri(mention) == (uri or url)
    assert title_of(entity_uri(mention)) == "Völler 100%?"
