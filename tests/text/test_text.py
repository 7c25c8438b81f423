from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker.candidates.blocks import cut_blocks
from linker.core.arrays import Ragged
from linker.text import bags
from linker.text.index import KeyIndex
from linker.text.matching import find_matches
from linker.text.phrases import MAX_PHRASE_TOKENS, Phrases
from linker.text.tokens import BREAK, tokenise

AWKWARD = st.text(
    st.sampled_from([*"abAB  .,'-+#\n\r\0ßİé😀東タ1", "\u0301", "\u00ad", "\ufeff", "\ud800"]), max_size=40
)


def folded(text):
    return Phrases.whole(tokenise([text])).texts()[0]


def found(text, anchors, endings=None):
    tokens = tokenise([text])
    matches = find_matches(tokens, KeyIndex.of_anchors([anchors]).find_anchors, endings=endings)
    places = zip(tokens.start[matches.first], tokens.end[matches.first + matches.length - 1], strict=True)
    return [
        (text[start:end], anchors[anchor])
        for (start, end), anchor in zip(places, matches.anchor, strict=True)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Symphony No. 8", "symphony no 8"),
        ("İSTANBUL", "istanbul"),
        ("Straße", "strasse"),
        ("Cafe\u0301", "café"),
        ("McDonald’s", "mcdonald s"),
        ("C++ and C#, a+b", "c++ and c# a b"),
        ("co\u00adoperate", "cooperate"),
        ("ΟΔΟΣ Οδος", "οδοσ οδοσ"),
        ("東京 タワー", "東京タワー"),
        ("ＡＢＣ ｶﾞｽ", "abc ガス"),
        ("New\r\n  York", "new york"),
        ("😀 !", ""),
    ],
)
def test_folding(text, expected):
    assert folded(text) == expected


@given(AWKWARD | st.text(max_size=20))
def test_a_phrase_and_its_stored_text_have_one_key(text):
    keys = Phrases.whole(tokenise([text, folded(text)])).key
    assert keys[0] == keys[1]


@given(AWKWARD, st.lists(AWKWARD.map(lambda text: text[:5]), max_size=12))
def test_matching_equals_trying_every_phrase(text, written):
    anchors = sorted({folded(anchor) for anchor in written} - {""})
    tokens = tokenise([text])
    count = len(tokens.start)
    expected = [
        (phrase, folded(phrase))
        for first in range(count)
        for last in range(first, min(count, first + MAX_PHRASE_TOKENS))
        if BREAK not in tokens.gap[first + 1 : last + 1]
        and folded(phrase := text[tokens.start[first] : tokens.end[last]]) in anchors
    ]
    assert found(text, anchors) == expected


def test_accents_and_endings_fold_only_when_the_phrase_is_no_anchor():
    anchors = ["jaguar", "malmo", "malmo city", "window", "windows"]
    assert found("Jaguars, Windows, Malmö City", anchors, ["s"]) == [
        ("Jaguars", "jaguar"),
        ("Windows", "windows"),
        ("Malmö", "malmo"),
        ("Malmö City", "malmo city"),
    ]


def test_japanese_needs_no_spaces_but_a_katakana_word_stays_whole():
    assert found("私は東京のアメリカ人", ["東京", "アメ", "アメリカ"]) == [
        ("東京", "東京"),
        ("アメリカ", "アメリカ"),
    ]


def test_blocks_are_bounded_and_end_with_paragraphs():
    tokens = tokenise(["\n\n".join(["word " * 30] * 10), "", "again " * 1000])
    blocks = cut_blocks(tokens, 100)
    assert np.diff(blocks).max() <= 100
    assert (blocks[blocks <= 300] % 30 == 0).all()


@given(
    st.lists(st.tuples(st.integers(0, 2), st.lists(st.integers(1, 14), max_size=5)), max_size=40),
    st.sampled_from([bags.Limits(4), bags.Limits(1), bags.Limits(6, 3), bags.Limits(9, 2, 0.5)]),
    st.booleans(),
)
def test_bags_equal_a_plain_count_and_ranking(lists, limits, weighed):
    holders = np.array([1, 1, 900, 1, 2, 2, 2, 5, 9, 9, 30, 80, 200, 1, 3])
    vocabulary = bags.Vocabulary(np.arange(15), holders, 1000) if weighed else None
    owners = np.array([owner for owner, _ in lists], np.int64)
    packed = bags.pack(owners, Ragged.of([terms for _, terms in lists], np.int32), 3, limits, vocabulary)
    idf = vocabulary.idf(np.arange(15)) if weighed else np.ones(15)
    for owner in range(3):
        counts = Counter(term for held, terms in lists if held == owner for term in terms if idf[term])
        if limits.thinned_to:
            worth = {t: (n, idf[t] * (holders[t] > 1) if weighed else 0) for t, n in counts.items()}
            size = min(limits.terms, max(limits.thinned_to, sum(n > 1 for n in counts.values())))
            size = size if counts.total() < 2 * limits.terms else limits.terms
        else:
            worth, size = {term: count * idf[term] for term, count in counts.items()}, limits.terms
        ranked = sorted(counts, key=lambda term: (worth[term], -term), reverse=True)
        kept = {term: counts[term] for term in ranked[:size]}
        if limits.thinned_to and (rest := int(sum(map(counts.get, ranked[size:])) * limits.rest_share)):
            kept[bags.REST] = rest
        assert [(entry >> 8, bags.COUNTS[entry & 255]) for entry in packed.row(owner)] == sorted(kept.items())
