"""The spans that might be names, and what the tagger reads of each."""

from typing import NamedTuple

import numpy as np

from linker.candidates.names.gazetteer import Gazetteer, share_in_lower_case
from linker.candidates.names.words import Echoes, echoes_of, word_features
from linker.core.arrays import Array, bounds_of
from linker.core.jit import jit
from linker.core.records import TYPES
from linker.graph.interface import Graph
from linker.text.index import KeyIndex
from linker.text.phrases import MAX_PHRASE_TOKENS, Phrases
from linker.text.tokens import BRACKET, BREAK, CAPITAL, COMMA, JOINER, NUMBER, SPACE, STOP, Tokens

# The words that the tagger reads for a span. The last two stand beside its words elsewhere in the text.
SLOTS = (
    *("two_before", "before", "first", "second", "last_but_one", "last", "after", "two_after"),
    *("before_elsewhere", "after_elsewhere"),
)
ANCHOR_TYPES = tuple(f"anchor_{name}" for name in TYPES)

# Limits on a name that is no anchor.
_MOST_TOKENS = 9
_SMALL_WORD = 4  # letters, as in "of" or "della"
_MOST_SMALL_WORDS_IN_A_ROW = 2
_SUFFIX = 3  # letters after a comma, as in "Inc" or "Jr"
_ABBREVIATION = 4  # letters, before a full stop inside a name


class Spans(NamedTuple):
    """Ordered by first token, then length."""

    first: Array
    length: Array
    key: Array
    entry: Array  # its row in the gazetteer, or -1


class SpanInputs(NamedTuple):
    words: Array  # a row of WORD_FEATURES for each word that some span reads
    slots: Array  # for each span and each of SLOTS, a row of `words`, or -1
    features: dict[str, Array]  # of each span


def possible_names(graph: Graph, tokens: Tokens, gazetteer: Gazetteer) -> Spans:
    """Anchors that may be names, and runs of capitalised words with a few small words or numbers in them."""
    matches, capital = gazetteer.matches, gazetteer.capital
    # The capital of a sentence's "The", or of a headline's "With", marks no name unless an anchor has it.
    letters = tokens.end - tokens.start
    small = (tokens.shape == CAPITAL) & (letters > 1) & graph.vocabulary().everywhere(tokens.term)
    capital = capital & ~(small & ((tokens.gap >= STOP) | gazetteer.headline))
    room = len(matches.first) + 2 * _MOST_TOKENS * int(capital.sum())
    first, length, entry = np.empty((3, room), np.int64)
    size = _enumerate(capital, tokens.shape, tokens.gap, letters, *matches[:2], first, length, entry)
    first, length, entry = first[:size], length[:size], entry[:size]
    return Spans(first, length, Phrases.of(tokens, first, length).key, entry)


def span_inputs(
    graph: Graph, tokens: Tokens, caseless: Array, gazetteer: Gazetteer, spans: Spans, ordinary: KeyIndex
) -> SpanInputs:
    echoes = echoes_of(tokens, gazetteer.capital)
    slots = _slot_tokens(tokens, spans, echoes)
    read = np.zeros(len(tokens.start) + 1, np.bool_)
    read[slots] = True
    words = word_features(graph, tokens, caseless, gazetteer, echoes, ordinary, np.flatnonzero(read[:-1]))
    rows = np.where(slots >= 0, bounds_of(read)[slots], -1)
    return SpanInputs(words, rows, _features(tokens, caseless, gazetteer, spans))


def _slot_tokens(tokens: Tokens, spans: Spans, echoes: Echoes) -> Array:
    first, last = spans.first, spans.first + spans.length - 1
    joined = np.append(tokens.gap < BREAK, [False, False])  # to the token before
    before, after = joined[first], joined[last + 1]
    slots = (
        (first - 2, before & joined[first - 1]),
        (first - 1, before),
        (first, True),
        (first + 1, spans.length > 2),
        (last - 1, spans.length > 3),
        (last, True),
        (last + 1, after),
        (last + 2, after & joined[last + 2]),
        (echoes.leader[first], echoes.leader[first] != first - 1),
        (echoes.follower[last], echoes.follower[last] != last + 1),
    )
    return np.stack([np.where(present, token, -1) for token, present in slots], axis=1)


def _features(tokens: Tokens, caseless: Array, gazetteer: Gazetteer, spans: Spans) -> dict[str, Array]:
    """Each is within a few units of 0."""
    first, end, anchors = spans.first, spans.first + spans.length, gazetteer.anchors

    def of_anchor(values: Array) -> Array:
        return np.append(values, 0)[spans.entry]

    def inside(flags: Array, start: Array = first) -> Array:
        sums = bounds_of(flags)
        counts: Array = np.minimum(sums[end] - sums[start], 3)
        return counts

    return {
        "anchor": spans.entry >= 0,
        "loose": of_anchor(gazetteer.matches.loose),
        "chance": of_anchor(np.sqrt(gazetteer.chance)),
        "log_chance": of_anchor(np.log(gazetteer.chance + 1e-3) / 3),
        "linked": of_anchor(np.log1p(np.minimum(anchors.linked, 500)) / 3),
        "lower_share": of_anchor(share_in_lower_case(anchors)),
        "linked_lower_share": of_anchor(anchors.linked_lower / (anchors.linked + 0.5)),
        **{name: of_anchor(shares) for name, shares in zip(ANCHOR_TYPES, gazetteer.types.T, strict=True)},
        "bridge_before": np.sqrt(gazetteer.bridge[first]),
        "bridge_after": np.sqrt(gazetteer.bridge[end]),
        "unbridged_gaps": inside(gazetteer.bridge[:-1] < 0.02, first + 1),
        "small_words": inside(~gazetteer.capital),
        "pauses": inside(tokens.gap > SPACE, first + 1),
        "one_word": spans.length == 1,
        "two_words": spans.length == 2,
        "three_words": spans.length == 3,
        "log_length": np.log(spans.length),
        "caseless": caseless[tokens.text_number(first)],
    }


@jit
def _enumerate(
    capital: Array,
    shape: Array,
    gap: Array,
    letters: Array,
    match_first: Array,
    match_length: Array,
    firsts: Array,
    lengths: Array,
    entries: Array,
) -> int:
    size = match = 0
    for first in range(len(capital)):
        # As in "al-Masri".
        prefix = first + 1 < len(capital) and capital[first + 1] and gap[first + 1] == JOINER
        running = capital[first] or (prefix and letters[first] <= _SMALL_WORD)
        small_words = 0
        for last in range(first, min(first + MAX_PHRASE_TOKENS, len(capital))):
            matching = match < len(match_first) and match_first[match] == first
            if not (running or matching):
                break
            length = last - first + 1
            small_words = 0 if capital[last] else small_words + 1
            if length > 1:
                abbreviated = gap[last] == STOP and letters[last - 1] <= _ABBREVIATION and capital[last - 1]
                suffixed = (
                    gap[last] == COMMA and letters[last] <= _SUFFIX and capital[last] and capital[last - 1]
                )
                running &= gap[last] <= BRACKET or abbreviated or suffixed
                running &= capital[last] or letters[last] <= _SMALL_WORD
                running &= small_words <= _MOST_SMALL_WORDS_IN_A_ROW and length <= _MOST_TOKENS
            closes = capital[last] or (length > 1 and shape[last] == NUMBER and capital[last - 1])
            is_anchor = matching and match_length[match] == length
            if is_anchor or (running and closes):
                firsts[size], lengths[size], entries[size] = first, length, match if is_anchor else -1
                size += 1
                match += is_anchor
    return size
