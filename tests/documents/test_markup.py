import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linker import Document
from linker.documents.markup import BREAK, JOINER, html_prose, markdown_prose


def blocks(prose):
    """What a reader would see."""
    return [" ".join(words) for block in prose.replace(JOINER, "").split(BREAK) if (words := block.split())]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<h1>New</h1><p>York</p>", ["New", "York"]),
        ("<b>New</b>\r\n\r\n<i>York</i>", ["New York"]),
        ("<b>M</b><i>er</i>cu<!-- Mars -->ry", ["Mercury"]),
        ('<a href="/Mars" title=\'a > Sun\'>Venus</a><img alt="Mars">', ["Venus"]),
        ("<!DOCTYPE html><SCRIPT>if (a < b) Mars('</p>')</SCRIPT >Sun<style>Venus{}</style>", ["Sun"]),
        ("<pre>Java</pre><code>Python</code><svg/>Sun", ["Sun"]),
        (
            "Caf&eacute; &#x1F600; AT&amp;T&nbsp;&Eacute;cole Ve&shy;nus &nosuch;",
            ["Café 😀 AT&T École Venus &nosuch;"],
        ),
        ("1 < 2 and &lt;b&gt;", ["1 < 2 and < b>"]),
        ("Paris<sup>1</sup>", ["Paris 1"]),
        ("<b>&Eacute;</b>cole", ["École"]),
    ],
)
def test_html(source, expected):
    assert blocks(html_prose(source)) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("# New\nYork", ["New", "York"]),
        ("New\n===\n- York\n- [x] Paris\n\n1. Sun", ["New", "York", "Paris", "Sun"]),
        ("> New\r\n> **York**\r\n", ["New York"]),
        (
            "[Venus](https://a.org/Mars_(planet) 'Sun') ![Moon](Mars.png) [Io][Mars]\n\n[Mars]: /Sun",
            ["Venus Moon Io"],
        ),
        ("```java\nJava\n```\n\n    Python\n\nSun `Mars` and ``a`b``", ["Sun", "and"]),
        ("\ufeff---\ntitle: Mars\n---\nSun", ["Sun"]),
        ("---\rtitle: Mars\r---\rSun", ["Sun"]),
        ("| New | York |\n| --- | --- |\n| Sun | Mars |", ["New", "York", "Sun", "Mars"]),
        ("_New_ snake_case **M**ars[^Sun] a\\-b", ["New snake_case Mars a-b"]),
        ("<div title='Mars'>\nSun\n</div>\n\na <b>Caf&eacute;</b> <https://a.org/Mars>", ["Sun", "a Café"]),
    ],
)
def test_markdown(source, expected):
    assert blocks(markdown_prose(source)) == expected


@pytest.mark.parametrize("word", ["&#1052;&#1080;&#1088;", "&Eacute;t&eacute;", "Zo<i></i>&euml;"])
def test_a_word_covers_its_entities_whole(word):
    prose = html_prose(f"&quot;{word}&quot;")
    letters = [place for place, letter in enumerate(prose) if letter.isalpha()]
    assert (letters[0], letters[-1] + 1) == (6, 6 + len(word))


@pytest.mark.parametrize("prose_of", [html_prose, markdown_prose])
def test_a_url_in_the_prose_gets_no_link(sample, prose_of):
    source = "See <b>https://example.org/Mars?a=1&amp;b=Sun</b> and https://a.org/x_y/Jupiter on Venus."
    annotation = sample.annotate(Document(source, prose=prose_of(source)), method="prior", threshold=0)
    assert [mention.text for mention in annotation.mentions] == ["Venus"]


PIECES = [
    *"<>/&;#[]()`*_\\|-!\"'= a1é\n\r\t\0\f\ufeff\u2028😀",
    "<p>",
    "<b>",
    "<!--",
    "-->",
    "&amp;",
    "---",
    "<code>",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_letters_keep_their_places(source):
    for prose in html_prose(source), markdown_prose(source):
        assert len(prose) == len(source)
        if "&" not in source:
            assert all(kept == letter for kept, letter in zip(prose, source, strict=True) if kept.isalnum())
