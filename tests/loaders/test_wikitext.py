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


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("[[World War II|World War{{nbsp}}II]]", "<World War II→World War II>"),
        ("[[Der Spiegel|''{{lang|de|Der Spiegel}}'' magazine]]", "<Der Spiegel magazine→Der Spiegel>"),
        ("{{Nihongo|'''Aki'''|秋|Aki|lead=yes}} is, {{nihongo||冬|Fuyu}}", "Aki (秋, Aki) is, Fuyu (冬)"),
        ("a {{nowrap|{{lang-fr|''le'' [[Midi|midi]]}} b}} c", "a le <midi→Midi> b c"),
        ("''{{lang|de|''a''}}'' ''Time''{{'s}} ''b''{{'}}s", "a Time's b's"),
        ("{{small|{{nowrap| 1 = a=b }}}} {{lang|de|x|2=y}}", "a=b y"),
        ("[[Hawai{{okina}}i]] [[a{{!}}b]] [[C{{music|sharp}}]]", "<Hawaiʻi→Hawaiʻi> <b→A> <C♯→C♯>"),
        ("{{convert|3|km|mi}}, {{cvt|1|to|2|m}}, {{formatnum:12}}", "3 km, 1 to 2 m, 12"),
        ("{{ill|Anna Roth|de}} {{ill|Roth (band)|de|lt=Roth}}", "<Anna Roth→Anna Roth> <Roth→Roth (band)>"),
        ("{{HMS|Hood|51|6}}, {{USS|Maine}}", "<HMS Hood→HMS Hood (51)>, <USS Maine→USS Maine>"),
        ("A {{abbr|UN|the [[United Nations]]}} b", "A UN b\n\n<United Nations→United Nations>"),
        ("{{Box|by={{nowrap|[[a]] and}} {{flag|Peru}}}}", "<a→A> and <Peru→Peru>"),
        ("[[a|b{{cn|date=May}}]] c{{sfn|d}}.", "<b→A> c."),
        ("a{{unknown}}b, ({{unknown}}c{{unknown}}).", "a b, (c)."),
        ("a [[b|{{unknown}} c]] [[d|{{unknown}}]] [[e|{{lang}}f]] [[g]]", "a c<→B><→D> f<→E> <g→G>"),
    ],
)
def test_inline_templates(scan, wikitext, expected):
    assert shown(scan(wikitext)) == expected


def test_inline_templates_cannot_blow_a_page_up(scan):
    assert len(scan("{{uscity|a|" * 150 + "b" * 9000 + "}}" * 150).text) < 100_000
    page = scan("{{ship|a|b|c|6}}{{uscity|d|" + "e" * 200 + "}}" + ("{{uscity|d|" + "e" * 9000 + "}} ") * 100)
    assert page.targets[0] == "a b (c)" and len(page.text) < 1_200_000


@pytest.mark.parametrize(
    ("url", "wikitext", "expected"),
    [
        (None, "[[en:Paris|a]] [[:EN:Rome]] [[fr:Paris|b]]", "<a→Paris> <Rome→Rome>"),
        (None, "[[en:fr:Paris|a]] [[en:Help:B|b]] [[w:C|c]]", "a b c"),
        (
            None,
            "[[Special:MyLanguage/Sun|a]] [[special:Search/Sun|b]] [[Special:MyLanguage/Help:C|c]]",
            "<a→Sun> b c",
        ),
        ("https://en.wikipedia.org/wiki/", "[[w:Paris|a]] [[w:en:Rome|b]]", "<a→Paris> <b→Rome>"),
        ("https://simple.wikipedia.org/wiki/", "[[:en:Paris|a]] [[simple:Rome|b]]", "a <b→Rome>"),
    ],
)
def test_a_prefix_may_lead_back_to_this_wiki(url, wikitext, expected):
    assert shown(Scanner(Site(url=url)).scan(wikitext)) == expected


@pytest.mark.parametrize(
    ("language", "wikitext", "expected"),
    [
        (
            "sr",
            "-{Linux}- [[-{GNU}-]] [[a|-{R|b: c}-]]-{}-d -{e: f; g}-",
            "Linux <GNU→GNU> <b: c→A>d e: f; g",
        ),
        ("sr", "-{sr-ec:Београд; sr-el:Beograd}-", "Београд"),
        ("zh", "a-{zh-hans:[[计算机|电脑]]; zh-hant:[[電腦]];}-b", "a<电脑→计算机>b"),
        ("zh", "a-{H|zh-cn:b;zh-tw:c}--{T|d}--{A|zh-cn:e;zh-tw:f}--{g=>zh-tw:h;}--{zh;zh-hant|i}-", "aegi"),
        ("zh", "{{lang|en|-{zh-cn:{{nowrap|a}};zh-tw:b}-}} c-{{nowrap|d}}", "a c-d"),
        ("en", "a-{b}-", "a-{b}-"),
    ],
)
def test_one_variant_is_shown(language, wikitext, expected):
    assert shown(Scanner(Site(language=language)).scan(wikitext)) == expected


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("{|\n| a\nsecond line\n\n* third, [[b]]\n|}\nC.", "C.\n\na second line\n\nthird, <b→B>"),
        (":{|\n |\n{|\n|a\n|}\nstill a cell\n |}\nC.", "C."),
        ("{{start}}\n| a\nsecond line\n|}\nC.", "C."),
        ("<table><tr><td>a\nsecond line</td></tr></table>C.", "C."),
        ("{|\n| a\n{{end}}\nB.\n== C ==\n{|\n| d\n|}", "B.\n\nC"),
        ("| astray\nB.\n{|\n| d\n|}", "B."),
    ],
)
def test_no_line_of_a_cell_is_prose(scan, wikitext, expected):
    assert shown(scan(wikitext)) == expected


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


def test_a_page_is_not_affected_by_the_one_before(scan):
    scan("a{")
    assert scan("{{}}}").text == "}"


def test_limits_refuse(scan):
    assert scan("{{a|" * (MAX_NESTING - 1) + "[[b]]" + "}}" * (MAX_NESTING - 1)).targets == ["b"]
    with pytest.raises(InputError, match="nested"):
        scan("{{a|" * (MAX_NESTING + 1) + "}}" * (MAX_NESTING + 1))
    with pytest.raises(InputError, match="longer"):
        scan("a" * (MAX_PAGE_LENGTH + 1))


@pytest.mark.parametrize(
    "unclosed",
    ["[[", "[[a|", "{{", "[", "<ref>", "<nowiki>", "<a ", "&a", "__A", "{|\n", "}}", "|\na\n", "[[en:"],
)
def test_half_a_million_unclosed_brackets(scan, unclosed):
    # A quadratic scan of these would not end within the suite's time.
    assert scan(unclosed * 500_000 + "\n\n[[Sun]]").targets == ["Sun"]


PIECES = (
    "[[ ]] [ ] {{ }} {| |} | ! = '' * : # & ; <ref> </ref> <nowiki> </nowiki> <gallery> </gallery> <!-- -->"
)
INLINE = "{{nowrap| {{ill| {{nbsp}} {{!}} {{uscity|a| -{ }- zh: <table> </table> Special:MyLanguage/"
MARKUP = st.lists(
    st.sampled_from(
        [
            *PIECES.split(),
            " ",
            "\n",
            "a",
            "😀",
            "File:",
            "Category:",
            "&#10;",
            "<br>",
            "http://",
            *INLINE.split(),
        ]
    ),
    max_size=60,
).map("".join)


@settings(max_examples=500)
@given(MARKUP)
def test_any_markup_gives_ordered_links_inside_clean_text(wikitext):
    page = Scanner(Site(language="zh")).scan(wikitext)
    bounds = page.spans.ravel().tolist()
    assert bounds == sorted(bounds) and len(page.spans) == len(page.targets)
    assert page.text == page.text.strip() and not re.search("\n\n\n|  |\0", page.text)
    for start, end in page.spans:
        assert start <= end <= len(page.text) and page.text[start:end] == page.text[start:end].strip()


def test_links_agree_with_mwparserfromhell_on_real_pages(scan, shared):
    dump = shared / "wikipedia" / "enwiki-sample-01.xml.bz2"
    site = read_site(dump)
    agreed = differing = 0
    for page in islice(read_pages(next(cut_pieces(dump)), site), 150):
        links = mwparserfromhell.parse(page.text, skip_style_tags=True).filter_wikilinks()
        targets = [link.title.strip_code().strip().lstrip(":") for link in links if "{{" not in link.title]
        theirs = Counter(filter(None, (site.title(t) for t in targets if not site.is_elsewhere(t))))
        written = re.sub(r"\{\{(?!\{)", "{{unknown ", page.text)  # it knows no template's links
        ours = Counter(filter(None, map(site.title, scan(written).targets)))
        agreed += (ours & theirs).total()
        differing += (ours - theirs).total() + (theirs - ours).total()
    # It does not look into galleries.
    assert agreed > 10_000 and differing < 0.005 * agreed


@given(st.text("aZ9 _#%2|[\t\x1c(", max_size=6), st.booleans())
def test_a_target_names_the_same_title_whether_or_not_it_needs_tidying(target, capitalises):
    site = Site(capitalises=capitalises)
    assert site.title(target) == site.title(target + "#part")
