"""Text as people have it reads like the same text when clean."""

import re
import time
import timeit
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker import Document
from linker.core.records import GoldDocument, GoldMention
from linker.evaluation.answer_key import AnswerKey
from linker.methods.registry import built_in_names
from linker.text import addresses, tags
from linker.text.characters import code_points
from linker.text.phrases import Phrases
from linker.text.prose import prose_tokens
from linker.text.search import Search
from linker.text.tokens import tokenise, tokenise_points

PLAIN = "prior"


def looks(tokens):
    return list(zip(tokens.key.tolist(), tokens.shape.tolist(), tokens.gap.tolist(), strict=True))


def links(wiki, text, method=PLAIN):
    return [(m.text, m.title) for m in wiki.annotate(text, method=method, threshold=0).mentions]


def texts_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=14).map("".join)


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("Marks &amp; Spencer, Marks &amp;amp; Spencer", "Marks & Spencer, Marks & Spencer"),
        ("&Eacute;dith caf&eacute; S&#xE3;o e&#769;", "Édith café São é"),
        ("Macy&#39;s in Costa&nbsp;Rica &lt;3 &gt C&#43;&#43;", "Macy's in Costa Rica <3 > C++"),
        ("R&amp;D; Q&A; a &unknown; b", "R&D; Q&A; a &unknown; b"),
        (
            "Nor-\nway, Portu-\r\n  gal, NOR-\nWAY, Mea- sles, Nor‐\n> way",
            "Norway, Portugal, NORWAY, Measles, Norway",
        ),
        ("Nor\u00ad\nway, Zib\u00ad\r\nbet, Nor&shy;way", "Norway, Zibbet, Norway"),
        ("Frida Kah-\nlo, Zelda Quor-\nnby, Play-\nStation", "Frida Kahlo, Zelda Quornby, PlayStation"),
        (
            "Guinea-\nBissau, Kim Jong-\nil, Oslo-\nLima, B-\n52",
            "Guinea-Bissau, Kim Jong-il, Oslo-Lima, B-52",
        ),
        ("Oslo-\nbased and Portugal-\nbased", "Oslo-based and Portugal-based"),
        ("Nor\u200bway Pe\u200dru Os\u2060lo \u202aLi\ufeffma\u202c", "Norway Peru Oslo Lima"),
        ("Play\u200bStation, Oslo\u200bLima, costa\u200brica", "PlayStation, Oslo Lima, costa rica"),
        ("می\u200cخواهم क्\u200dष", "میخواهم क्ष"),
        ("Oslo\rLima\r\rPeru", "Oslo\nLima\n\nPeru"),
        (
            "To #CostaRica, #costarica, #COSTARICA, #costa_rica",
            "To Costa Rica, Costa Rica, COSTA RICA, Costa Rica",
        ),
        ("to #costarica or #costarica2020", "to costa rica or costa rica 2020"),
        ("On #eBay, #PlayStationDown, #PrayForPeru", "On eBay, PlayStation Down, Pray For Peru"),
        ("A #COVID19, #MP4, #G20Summit, #UNESCOSite", "A COVID 19, MP4, G20 Summit, UNESCO Site"),
        ("See #Oslo #Norway", "See Oslo\n\nNorway"),
        ("By @FridaKahlo, @frida_kahlo and @UNESCO", "By Frida Kahlo, Frida Kahlo and UNESCO"),
        ("Measles1 and Cholera2,3 in Costa Rica12–14.", "Measles and Cholera in Costa Rica."),
        ("Gemini7 on Channel4, by UNESCO2", "Gemini 7 on Channel, by UNESCO"),
        ("Towns:\n- Oslo\n  * Lima\n•Bern\n✅ Peru", "Towns:\n\nOslo\n\nLima\n\nBern\n\nPeru"),
        ("6. Gemini\n7. Oslo\n(8) Lima", "Gemini\n\nOslo\n\nLima"),
        ("Two SUVs, the ABCs, a list of SUVs", "Two SUV, the ABCs, a list of SUVs"),
    ],
)
def test_a_text_has_the_words_cases_and_pauses_of_the_clean_one(wiki, written, clean):
    assert looks(prose_tokens(wiki.graph, [written])) == looks(tokenise([clean]))


@pytest.mark.parametrize(
    "text",
    [
        "AC/DC and/or Oslo/Lima, Peru/Norway/Ohio, km/h, 1/2/2020, $5/month, w/o, A/B, </b>",
        "Salon.com, HTML/Vue.js, e.g. the U.S. at 5 p.m., v1.2, Oslo.Then, to Oslo.then",
        "B6, MP4, CO2, H1N1, UNESCO2, oslo99, Quorn1, Oslo2020, Peru1.5, C# and #1",
        "We flew on Gemini\n7. It was pre- and post-war, me @ home, Oslo\\Lima",
        "東京のアメリカ人。ภาษาไทย",
    ],
)
def test_clean_text_is_left_alone(wiki, text):
    assert prose_tokens(wiki.graph, [text]).chars.tolist() == code_points(text).tolist()


@pytest.mark.parametrize(
    "address",
    [
        "https://www.example.com/oslo/costa-rica?from=peru&amp;to=lima#ohio",
        "HTTP://EXAMPLE.ORG/Oslo_(city)",
        "https://ja.example.org/wiki/東京",
        "s3://oslo/lima",
        "www.oslo.example",
        "example.org/Norway",
        "salon.com/peru",
        "localhost:8000/oslo",
        "192.0.2.1/oslo",
        "oslo.no",
        "bern.oh",
        "Norway.pdf",
        "frida.kahlo+peru@oslo.example.org",
        "mailto:oslo@example.org?subject=Peru",
        "git@example.org:oslo/lima.git",
        "/usr/share/Oslo",
        "~/Oslo",
        "../Oslo/Lima",
        "$HOME/Oslo",
        "docs/Oslo/lima.txt",
        "oslo/lima/",
        r"C:\Users\Frida Kahlo\My Oslo Files\Peru",
        "D:/Oslo/Lima",
        r"\\oslo\Lima\Peru",
        r"%APPDATA%\Oslo",
        r"Oslo\Lima\Peru",
        "@oslo_fan99",
        "@Oslo12",
        "@OsloSnaps",
        "@zelda.oslo",
        "@oslo@example.social",
        "u/oslo_fan",
    ],
)
def test_an_address_leaves_a_break(wiki, address):
    assert looks(prose_tokens(wiki.graph, [f"Costa {address} Rica"])) == looks(tokenise(["Costa\n\nRica"]))


def test_a_url_ends_where_prose_without_spaces_goes_on(wiki):
    tokens = prose_tokens(wiki.graph, ["詳細はhttps://example.org/osloを東京で"])
    assert looks(tokens) == looks(tokenise(["詳細は\n\nを東京で"]))


@pytest.mark.parametrize(
    "between", [". ", "! ", "? ", "; ", " | ", ": ", "\t", "\n", "\n- ", " - ", "/", "."]
)
def test_a_phrase_crosses_no_mark_where_its_anchor_has_a_comma(wiki, between):
    assert links(wiki, f"Lima{between}Peru") == [("Lima", "Lima"), ("Peru", "Peru")]


def test_a_whole_word_before_a_stop_is_no_abbreviation(wiki):
    assert links(wiki, "Oslo. Norge") == [("Oslo", "Oslo")]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Lima, Peru", "Lima, Peru"),
        ("Lima,\nPeru", "Lima, Peru"),
        ("Lima Peru", "Lima, Peru"),
        ("St. Helens", "St. Helens"),
        ("St.\nHelens", "St. Helens"),
        ("Mt. Fuji", "Mount Fuji"),
        ("Mrs. Dalloway", "Mrs Dalloway"),
        ("Warner Bros. Records", "Warner Bros. Records"),
        ("Piano Sonata No. 14", "Piano Sonata No. 14"),
        ("Panic! at the Disco", "Panic! at the Disco"),
        ("Sammy Davis, Jr.", "Sammy Davis, Jr."),
        ("Wham!", "Wham!"),
        ("Wham&#33;", "Wham!"),
        (".NET", ".NET"),
        ("“Crocodile” Dundee", '"Crocodile" Dundee'),
        ("&quot;Crocodile&quot; Dundee", '"Crocodile" Dundee'),
        ("(Don’t Fear) The Reaper", "(Don't Fear) The Reaper"),
        ("&Eacute;dith Piaf", "Édith Piaf"),
        ("SUVs", "Sport utility vehicle"),
        ("ABCs", "Alphabet song"),
    ],
)
def test_a_name_is_one_mention_with_all_its_punctuation(wiki, text, title):
    assert links(wiki, f"Oh {text} too") == [(text, title)]
    explained = wiki.explain(f"Oh {text} too", method=PLAIN, threshold=0)
    assert [d.text for d in explained.decisions if d.outcome == "linked"] == [text]


def test_edge_punctuation_is_only_that_of_the_chosen_title(wiki):
    assert links(wiki, "Go Nike. Go Oliver! Wham. Peru!") == [
        ("Nike", "Nike, Inc."),
        ("Oliver", "Oliver"),
        ("Wham", "Wham!"),
        ("Peru", "Peru"),
    ]
    batch = wiki.annotate_many(["Wham", "!.", "NET"], method=PLAIN, threshold=0)
    assert [mention.text for annotation in batch for mention in annotation.mentions] == ["Wham", "NET"]


@pytest.mark.parametrize("method", built_in_names())
def test_every_method_reads_alike(wiki, method):
    text = "Nor-\nway, #CostaRica, Cholera1, Marks &amp; Spencer and Wham! See example.org/Oslo or @lima_fan."
    assert [text for text, _ in links(wiki, text, method)] == [
        "Nor-\nway",
        "CostaRica",
        "Cholera",
        "Marks &amp; Spencer",
        "Wham!",
    ]


def test_a_given_span_is_linked_wherever_it_is(wiki):
    text = "At example.org/Oslo, @lima_fan, #CostaRica, Nor-\nway, Peru&#39;s and Wham!"
    spans = [
        re.search(w, text).span() for w in ("Oslo", "lima", "#CostaRica", "Nor-\nway", "Peru&#39;s", "Wham")
    ]
    mentions = wiki.annotate(Document(text, spans=spans), method=PLAIN, threshold=0).mentions
    assert [(m.start, m.end) for m in mentions] == spans
    assert [m.title for m in mentions] == ["Oslo", "Lima", "Costa Rica", "Norway", "Peru", "Wham!"]


@given(texts_of(*"./@ :\n?#~-", "://", "www", "ab", "org", "Oslo", "1", "192.0.2.1", "localhost/", "u", "東"))
def test_addresses_are_those_that_trying_every_place_finds(text):
    expected = [found.span() for found in re.finditer(addresses.ADDRESS, text)]
    assert [found.span() for found in addresses.find_addresses(text)] == expected


@given(texts_of(*"#@ab "))
def test_a_search_equals_one_for_the_set_of_its_signs(text):
    expected = [found.span() for found in re.finditer(r"[#@]\S*", text)]
    assert [found.span() for found in Search("#@", r"\S*").finditer(text)] == expected


@given(st.text("abAB1 .\u200b", max_size=12), st.sets(st.integers(0, 12)))
def test_a_cut_reads_as_a_space(text, places):
    cuts = sorted(p for p in places if 0 < p < len(text) and text[p - 1 : p + 1].isalnum())
    spaced = " ".join(text[start:end] for start, end in pairwise([0, *cuts, len(text)]))
    cut = tokenise_points(code_points(text), tokenise([text]).char_bounds, cuts)
    assert looks(cut) == looks(tokenise([spaced]))


@pytest.mark.parametrize("run", ["costarica", "kimjongil", "limaperu", "oslo", "oslolima", "listofsuvs"])
def test_words_in_a_run_are_those_that_trying_every_cut_finds(wiki, run):
    ways = [
        tuple(run[start:end] for start, end in pairwise([0, *cuts, len(run)]))
        for count in range(4)
        for cuts in combinations(range(1, len(run)), count)
    ]
    known = wiki.graph.find_anchors(Phrases.whole(tokenise([" ".join(way) for way in ways]))).anchor >= 0
    expected = [way for way, anchor in zip(ways, known, strict=True) if anchor]
    assert tags.anchors_spelled(wiki.graph, [run]).get(run, []) == expected


@pytest.mark.parametrize(
    "unit",
    [
        "a.",
        "ab.",
        "ab/",
        "ab\\",
        "a@",
        "a-",
        "#a",
        "@a.",
        "1,",
        "a1",
        "&amp;",
        "\u200b",
        "-  ",
        "\n ",
        "\r",
        "As",
    ],
)
def test_time_is_linear_in_hostile_text(wiki, unit):
    def seconds(length):
        text = "a" + unit * (length // len(unit)) + "a"
        # timeit holds back the garbage collector, whose pauses depend on the tests that ran before.
        return timeit.timeit(lambda: prose_tokens(wiki.graph, [text]), timer=time.process_time, number=1)

    # Sixteen times the text would take 256 times as long if the time were quadratic.
    assert seconds(16_000) < 50 * seconds(1_000) + 0.1


def test_training_finds_the_option_of_a_label_with_edge_punctuation(wiki):
    gold = [GoldDocument("one", "Oh Wham! Peru", [GoldMention(3, 8, frozenset(["Wham!"]))])]
    parts, engine = [Document(gold[0].text, id=(0, 0))], wiki.engine()
    batch = engine.batch(parts, engine.plan(PLAIN))
    assert AnswerKey(gold, wiki.graph).right_options(batch, parts).tolist() == [True, False]
