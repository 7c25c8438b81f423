"""Labelled texts as the tagger's rows, disguised as the texts that users bring."""

from typing import NamedTuple

import numpy as np

from linker.candidates.names.gazetteer import consult
from linker.candidates.names.lattice import tangles
from linker.candidates.names.spans import possible_names, span_inputs
from linker.candidates.names.tagger import Tagger
from linker.core.arrays import Array, bounds_of, owners_of, ranges, rows_of
from linker.fitting.names.labels import NameLabels, constraints
from linker.graph.interface import Anchors, Graph
from linker.text.matching import Matches
from linker.text.tokens import BREAK, CAPITAL, LOWER, SPACE, STOP, UPPER, Tokens

_TEXT_SIZES = (15, 40, 150, 600)  # tokens
_CASELESS_SHARE, _UNDOTTED_SHARE = 0.1, 0.3
# The opening words of some sentences are cut off as headlines.
_HEADLINE_SHARE, _HEADLINE_SIZES = 0.2, (5, 14)
_STYLES = _TITLE_CASE, _EVERY_WORD, _CAPITALS, _PLAIN = range(4)
_STYLE_SHARES = (0.35, 0.35, 0.1, 0.2)
# An anchor that is hidden makes a name that the wiki lacks. Some texts meet a wiki that lacks nearly all.
_RARE_ANCHOR = 20  # articles that link it
_HIDDEN_IF_RARE, _HIDDEN_OTHERWISE = 0.25, 0.03
_TINY_WIKI_SHARE, _HIDDEN_IN_A_TINY_WIKI = 0.06, 0.85


class Samples(NamedTuple):
    """Tangles of overlapping spans. Tangle `i` has spans `bounds[i]` to `bounds[i + 1]`."""

    bounds: Array
    words: Array  # as in SpanInputs
    slots: Array
    features: Array
    first: Array
    end: Array
    allowed: Array
    required: Array

    @staticmethod
    def joined(parts: "list[Samples]") -> "Samples":
        shifts = bounds_of([len(part.words) for part in parts]).tolist()
        shifted = [
            part._replace(bounds=np.diff(part.bounds), slots=np.where(part.slots < 0, -1, part.slots + shift))
            for part, shift in zip(parts, shifts, strict=False)
        ]
        joined = Samples(*map(np.concatenate, zip(*shifted, strict=True)))
        return joined._replace(bounds=bounds_of(joined.bounds))


def samples_of(
    graph: Graph,
    tokens: Tokens,
    matches: Matches,
    anchors: Anchors,
    labels: NameLabels,
    tagger: Tagger,
    random: np.random.Generator,
) -> Samples:
    tokens, caseless = _recased(_with_headlines(_cut_up(tokens, random), random), random)
    hidden = np.where(anchors.linked < _RARE_ANCHOR, _HIDDEN_IF_RARE, _HIDDEN_OTHERWISE)
    if random.random() < _TINY_WIKI_SHARE:
        hidden[:] = _HIDDEN_IN_A_TINY_WIKI
    distinct, member = np.unique(matches.key, return_inverse=True)
    breaks = np.cumsum(tokens.gap == BREAK)
    unbroken = breaks[matches.first] == breaks[matches.first + matches.length - 1]
    shown = np.flatnonzero((random.random(len(distinct))[member] >= hidden) & unbroken)
    gazetteer = consult(graph, tokens, caseless, matches.take(shown), rows_of(anchors, shown))

    spans = possible_names(graph, tokens, gazetteer)
    allowed, required = constraints(labels, spans)
    end = spans.first + spans.length
    bounds = tangles(spans.first, end)
    telling = np.unique(owners_of(bounds)[(required > 0) | ~allowed.all(axis=1)])
    bounds, rows = ranges(bounds[telling], bounds[telling + 1])
    words, slots, features = span_inputs(
        graph, tokens, caseless, gazetteer, rows_of(spans, rows), tagger.ordinary_index
    )
    return Samples(
        bounds,
        words,
        slots.astype(np.int32),
        np.stack([features[name] for name in tagger.inputs], axis=1).astype(np.float16),
        spans.first[rows].astype(np.int32),
        end[rows].astype(np.int32),
        allowed[rows],
        required[rows],
    )


def _cut_up(tokens: Tokens, random: np.random.Generator) -> Tokens:
    """One text as several of whole sentences, short and long."""
    count = len(tokens.start)
    after_word = np.roll(tokens.shape == LOWER, 1) & (tokens.gap == STOP)  # not after "Mr."
    sentences = np.append(np.flatnonzero(after_word | (tokens.gap == BREAK)), count)
    wanted = np.cumsum(random.choice(_TEXT_SIZES, count // min(_TEXT_SIZES) + 1))
    bounds = np.unique([0, *sentences[np.searchsorted(sentences, wanted[wanted < count])], count])
    gap = tokens.gap.copy()
    # Some write "Mr Smith" and "J K Rowling", without stops.
    abbreviation = (tokens.shape == CAPITAL) & (tokens.end - tokens.start <= 3)
    undotted = (random.random(len(bounds) - 1) < _UNDOTTED_SHARE)[owners_of(bounds)]
    gap[undotted & (gap == STOP) & np.roll(abbreviation, 1) & (tokens.shape == CAPITAL)] = SPACE
    gap[bounds[:-1]] = BREAK
    char_bounds = np.append(tokens.start[bounds[:-1]], len(tokens.chars))
    return tokens._replace(gap=gap, bounds=bounds, char_bounds=char_bounds)


def _with_headlines(tokens: Tokens, random: np.random.Generator) -> Tokens:
    shape, gap, lower = tokens.shape.copy(), tokens.gap.copy(), tokens.shape == LOWER
    opening = np.flatnonzero((gap == BREAK) | ((gap == STOP) & np.roll(lower, 1)))
    following = np.append(opening[1:], len(gap))
    end = np.minimum(opening + random.integers(*_HEADLINE_SIZES, len(opening)), following)
    # It does not end inside a name.
    drawn = (random.random(len(opening)) < _HEADLINE_SHARE) & (np.append(lower, True)[end] | lower[end - 1])
    bounds, words = ranges(opening[drawn], end[drawn])
    style = random.choice(_STYLES, drawn.sum(), p=_STYLE_SHARES)[owners_of(bounds)]
    long = (tokens.end - tokens.start)[words] > 3
    shape[words[lower[words] & ((style == _EVERY_WORD) | ((style == _TITLE_CASE) & long))]] = CAPITAL
    shape[words[(shape[words] <= UPPER) & (style == _CAPITALS)]] = UPPER
    gap[opening[drawn]] = gap[end[drawn & (end < len(gap))]] = BREAK
    return tokens._replace(shape=shape, gap=gap)


def _recased(tokens: Tokens, random: np.random.Generator) -> tuple[Tokens, Array]:
    """With some texts caseless, and which those are."""
    shape = tokens.shape.copy()
    caseless = random.random(len(tokens.bounds) - 1) < _CASELESS_SHARE
    shape[np.repeat(caseless, np.diff(tokens.bounds)) & (shape <= UPPER)] = LOWER
    return tokens._replace(shape=shape), caseless
