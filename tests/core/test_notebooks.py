"""An annotation's drawing, and its pandas table."""

from IPython.core.formatters import DisplayFormatter
from lxml import html

from linker import Annotation, Document, to_pandas
from tests.support import NAMED


def test_an_annotation_draws_its_text_as_text(sample):
    text = f"<script>$1</script> & {NAMED}"
    annotation = sample.annotate(text, entities=True)
    cell = html.fromstring(annotation._repr_html_())
    assert cell.xpath("string(.//p)") == text and not cell.xpath("//script")
    assert cell.xpath(".//p/*/text()") == [mention.text for mention in annotation.mentions]
    assert len(cell.xpath(".//li")) == len(annotation.entities)


def test_a_long_text_is_drawn_in_part(sample):
    drawn = sample.annotate("Venus" + " " * 19_993 + "Venus is a planet.", method="prior")._repr_html_()
    assert drawn.count("</a>") == 1 and "16 more characters" in drawn


def test_the_table_has_the_columns_of_a_csv(sample, run):
    annotation = sample.annotate(NAMED, entities=True, describe=True)
    table = annotation.to_pandas()
    printed = run("annotate", "--graph=sample", "--entities", "--describe", "--format=csv", NAMED).stdout
    assert list(table.columns) == printed.splitlines()[0].split(",")
    assert table["entity"].tolist() == [mention.entity for mention in annotation.mentions]
    assert table["page_id"].dtype == "Int64" and table["title"].isna().sum() == 2


def test_many_annotations_make_one_table_and_none_an_empty_one(sample):
    table = to_pandas(sample.annotate_many(["", "NASA", Document("NASA", id="c")]))
    assert table["id"].tolist() == [1, "c"]
    assert to_pandas([]).dtypes[1:].equals(table.dtypes[1:])


def test_a_notebook_stores_little_of_a_long_text():
    shown, _ = DisplayFormatter().format(Annotation(Document("Venus " * 100_000), []))
    assert shown["text/plain"].startswith("Annotation(") and sum(map(len, shown.values())) < 25_000


def test_a_table_takes_a_lone_surrogate(sample):
    table = sample.annotate(Document("Venus \ud800", "a\ud800", [(0, 7)])).to_pandas()
    assert table[["id", "text"]].to_numpy().tolist() == [["a\ufffd", "Venus \ufffd"]]
