import pytest
from IPython.core.formatters import DisplayFormatter
from lxml import html

from linker.explaining.notebook import MAX_SPOTS
from tests.explaining.texts import ELEMENT, SENTENCE, STORY


def displayed(explanation):
    forms, _ = DisplayFormatter().format(explanation)
    return forms["text/plain"], html.fromstring(forms["text/html"].encode().decode())


def test_an_explanation_draws_its_links_and_their_rivals(sample):
    plain, drawing = displayed(explanation := sample.explain(SENTENCE))
    assert plain == repr(explanation) and len(plain) < 130 and "3 mentions" in plain
    assert SENTENCE in drawing.text_content()
    assert drawing.xpath("div//a/text()") == ["Mercury", "Sun", "Venus"]
    mercury = drawing.xpath("details[@open]")[0].text_content()
    assert "Mercury → Mercury (planet)" in mercury and "Mercury (element)" in mercury
    assert explanation.decisions[0].rule in mercury and "both are linked from" in mercury


def test_the_users_text_stays_text(sample):
    text = '<script>x()</script> "><img src=x> $Venus$ &amp; the Sun \ud800\x00'
    _, drawing = displayed(sample.explain(text, spans=[(0, 20), (21, 34), (36, 41)]))
    assert not drawing.xpath("//script | //img")
    assert drawing.text_content().startswith(text[:-3])
    assert {"tex2jax_ignore", "mathjax_ignore"} <= set(drawing.classes)


@pytest.mark.parametrize("method", ["learned", "hill"])
def test_a_long_text_is_cut_short_and_an_empty_one_says_so(sample, method):
    explanation = sample.explain(f"{STORY} {ELEMENT} " * 12, method=method)
    plain, drawing = displayed(explanation)
    assert len(plain) < 150 and 0 < len(drawing.xpath("details")) <= MAX_SPOTS
    assert len(drawing[0].text_content()) < len(explanation.text) and drawing[0].text_content().endswith("…")
    assert "no phrase" in displayed(sample.explain("", method=method))[1].text_content()
