import re
from collections import Counter
from itertools import islice

import mwparserfromhell
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linker.core.errors import InputError
from linker.loaders.dump import cut_pieces, read_pages, read_site
from linker.loaders.site import Site
from linker.loaders.wikitext import MAX_NESTING, MAX_PAGE_LENGTH, Scanner


@pytest.fixture(scope="module")
def scan():
    return Scanner(Site()).scan


def shown(page):
    """The plain text with each link as <text→title>."""
    text = page.text
    for (start, end), target in reversed(list(zip(page.spans.tolist(), page.targets, strict=True))):
        title = Site().title(target)
        text = f"{text[:start]}<{text[start:end]}→{title}>{text[end:]}" if title else text
    return text


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("[[bus]]es, [[bus]]Es, [[bus]]<nowiki/>es", "<buses→Bus>, <bus→Bus>Es, <bus→Bus>es"),
        ("[[ Sun | the ''star'' ]]s", "<the star→Sun> s"),
        (
            "[[Star Trek: Voyager]] [[CSI: Miami|it]]",
            "<Star Trek: Voyager→Star Trek: Voyager> <it→CSI: Miami>",
        ),
        ("[[Sun#Core|core]] [[#Top|top]]", "<core→Sun> top"),
        ("[[new_york  city|a]] [[AT&amp;T|b]] [[caf%C3%A9|c]]", "<a→New york city> <b→AT&T> <c→Café>"),
        ("[[ßeta|a]] [[თბილისი|b]] [[:Sun|c]]", "<a→ßeta> <b→თბილისი> <c→Sun>"),
        ("[[de:Sonne]][[:de:Sonne|a]] [[wikt:sun|b]] [[User talk:X|c]] [[WP:X|d]]", "a b c d"),
        ("[[:Category:Stars]] [[Category:Stars|Sun]]", "Category:Stars"),
        ("a<!-- [[x]] -->b <math>[[x]]</math><pre>[[x]]</pre>c <!-- [[x]]", "ab c"),
        ("<nowiki>[[x]] {{y}} &amp;</nowiki> <NOWIKI>[[x]]", "[[x]] {{y}} & <x→X>"),
        ("A [[File:a.png|thumb|alt=b|The [[Sun]] [http://a.example c]]] d", "A d\n\nThe <Sun→Sun> c"),
        ("[[image:a|[[x]]]][[Immagine:b.JPG|mini|[[y]]]]", "<x→X>\n\n<y→Y>"),
        (
            "{{Box\n|born = in [[Paris]]\n|age = 3\n|x={{list|[[Rome]]}}}}\nA.",
            "A.\n\nin <Paris→Paris>\n\n<Rome→Rome>",
        ),
        ("A.<ref name=a>Lee, [[BBC]], p. 3 {{cite|url=x}}</ref> B<ref name=a/>.", "A. B.\n\n<BBC→BBC>"),
        ("A<ref>{{open</ref> b}} [[c]]", "A b <c→C>"),
        ('{| class="t"\n! a !! [[b]]\n|-\n| style="x" | [[c]] || 4\n|}\nD', "D\n\n<b→B>\n\n<c→C>"),
        ("<gallery>\nFile:a.jpg|The [[Sun]]\nb.jpg|None\n</gallery>\nA", "A\n\nThe <Sun→Sun>"),
        ("A\nb\n\n== C ==\nd\n* e\n*# f\n----\ng", "A b\n\nC\n\nd\n\ne\n\nf\n\ng"),
        (":''See [[x]].''\n'''A''' is l''''b'''.", "A is l'b.\n\nSee <x→X>."),
        ("a [https://a.example/x b] [//a.example] http://a.example/y [c]", "a b [c]"),
        (
            "a&nbsp;&Eacute;&#233;&#x1F600; &bogus; &#xD800; 1 < 2<br/>b __NOTOC__",
            "a Éé😀 &bogus; &#xD800; 1 < 2\nb",
        ),
        ("😀 [[Sun]]", "😀 <Sun→Sun>"),
        ("[[a|b [[c]] d]] [[[e]]] [[f\ng]] [[h", "b <c→C> d [<e→E>] f g h"),
        ("a {{{1}}} b {{c [[d}} e", "a b e"),
        ("", ""),
    ],
)
def test_text_and_links(scan, wikitext, expected):
    assert shown(scan(wikitext)) == expected


@pytest.mark.parametrize(
    ("language", "wikitext", "expected"),
    [
        ("de", "[[Fu]]ße", "Fuße"),
        ("en", "[[Fu]]ße", "Fu"),
        ("bg", "[[град]]ът", "градът"),
        ("ja", "[[東京]]s", "東京"),
    ],
)
def test_a_trail_depends_on_the_language(language, wikitext, expected):
    page = Scanner(Site(language=language)).scan(wikitext)
    assert page.text[slice(*page.spans[0])] == expected


def test_namespaces_come_from_the_header():
    spaces = {"Luokka": "14", "Tiedosto": "6", "Teemasivu": "100"}
    site = Site.described(name="fiwiki", language="fi", base=None, case=None, namespaces=spaces)
    page = Scanner(site).scan("[[luokka:Tähdet]] [[Tiedosto:a|[[b]]]] [[Teemasivu:c]] [[Category:D]]")
    assert (page.targets, page.categories) == (["b"], ["Tähdet", "D"])


def test_flags_and_descriptions(scan):
    assert scan("{{Short description|A star}} x").description == "A star"
    assert scan("{{shortdesc|a " * 150 + "}}" * 150).description == "a"
    assert scan("{{short description|none}}").description is None
    assert all(scan(text).disambiguation for text in ("{{Disambig}}", "{{ hndis |x}}", "__DISAMBIG__"))
    assert not any(scan(text).disambiguation for text in ("{{disambiguation needed}}", "<!--{{dab}}-->"))


FIELDS = "\n| a = 1\n| b = [[c|d]]\n| e =\n"


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("{{Use dmy dates|date=May}}{{ Infobox_Person <!-- x -->|name=A}} A.", "infobox person"),
        ("{{Ficha de persona" + FIELDS + "}}", "ficha de persona"),
        ("{{Template:基礎情報 会社|\na=1|\nb=2|\nc=3}}", "基礎情報 会社"),
        ("{{Campaign" + FIELDS + "}} A.\n\n{{Taxobox" + FIELDS + "}}", "taxobox"),
        ("{{Multiple image" + FIELDS + "}}{{Planet" + FIELDS + "}}{{Moon" + FIELDS + "}}", "planet"),
        ("{{Box|a=1|b=2|c=3}}{{List\n|a\n|b\n|c}}{{#if:x" + FIELDS + "}}", None),
        ("A.<ref>{{Literatur" + FIELDS + "}}</ref>\n== Album ==\n{{Infobox album" + FIELDS + "}}", None),
    ],
)
def test_the_infobox_is_found_by_its_name_or_its_shape(scan, wikitext, expected):
    assert scan(wikitext).infobox == expected


def test_limits_refuse(scan):
    assert scan("{{a|" * (MAX_NESTING - 1) + "[[b]]" + "}}" * (MAX_NESTING - 1)).targets == ["b"]
    with pytest.raises(InputError, match="nested"):
        scan("{{a|" * (MAX_NESTING + 1) + "}}" * (MAX_NESTING + 1))
    with pytest.raises(InputError, match="longer"):
        scan("a" * (MAX_PAGE_LENGTH + 1))


@pytest.mark.parametrize(
    "unclosed", ["[[", "[[a|", "{{", "[", "<ref>", "<nowiki>", "<a ", "&a", "__A", "{|\n", "}}"]
)
def test_half_a_million_unclosed_brackets(scan, unclosed):
    # A quadratic scan of these would not end within the suite's time.
    assert scan(unclosed * 500_000 + "\n\n[[Sun]]").targets == ["Sun"]


PIECES = (
    "[[ ]] [ ] {{ }} {| |} | ! = '' * : # & ; <ref> </ref> <nowiki> </nowiki> <gallery> </gallery> <!-- -->"
)
MARKUP = st.lists(
    st.sampled_from(
        [*PIECES.split(), " ", "\n", "a", "😀", "File:", "Category:", "&#10;", "<br>", "http://"]
    ),
    max_size=60,
).map("".join)


@settings(max_examples=500)
@given(MARKUP)
def test_any_markup_gives_ordered_links_inside_clean_text(scan, wikitext):
    page = scan(wikitext)
    bounds = page.spans.ravel().tolist()
    assert bounds == sorted(bounds) and len(page.spans) == len(page.targets)
    assert page.text == page.text.strip() and not re.search("\n\n\n|  |\0", page.text)
    for start, end in page.spans:
        assert start < end <= len(page.text) and page.text[start:end] == page.text[start:end].strip()


def test_links_agree_with_mwparserfromhell_on_real_pages(scan, shared):
    dump = shared / "wikipedia" / "enwiki-sample-01.xml.bz2"
    site = read_site(dump)
    agreed = differing = 0
    for page in islice(read_pages(next(cut_pieces(dump)), site), 150):
        links = mwparserfromhell.parse(page.text, skip_style_tags=True).filter_wikilinks()
        targets = [link.title.strip_code().strip().lstrip(":") for link in links if "{{" not in link.title]
        theirs = Counter(filter(None, (site.title(t) for t in targets if not site.is_elsewhere(t))))
        ours = Counter(filter(None, map(site.title, scan(page.text).targets)))
        agreed += (ours & theirs).total()
        differing += (ours - theirs).total() + (theirs - ours).total()
    # It does not look into galleries, and a link whose text is only a template has no text here.
    assert agreed > 10_000 and differing < 0.005 * agreed
