"""What the wiki says of the phrases in a text that are its anchors: are they names, and of what type?"""

from typing import NamedTuple

import numpy as np

from linker.candidates.casing import case_aware_link_probability, in_headlines
from linker.core.arrays import Array, PerToken, owners_of, ranges, rows_of
from linker.core.records import TYPES
from linker.graph.interface import Anchors, Graph
from linker.text.matching import Matches
from linker.text.tokens import LOWER, Tokens

_SENSES = 4
# The link probability from which a phrase with small words at its ends may be a name.
_LEAST_CHANCE = 0.02


class Gazetteer(NamedTuple):
    """The matches that may be names."""

    matches: Matches
    anchors: Anchors
    chance: Array  # its link probability, written as it is here
    types: Array  # the share of its links with a capital that go to each of TYPES
    word: PerToken  # the row of the token alone, or -1
    lower_share: PerToken  # of the wiki's articles that have the word, or -1 if it is no anchor
    capital: PerToken  # whether it has one; in a caseless text, whether it might
    headline: PerToken  # whether it is in one
    bridge: Array  # for the gap before each token and the batch's end, the top `chance` of a match across it


def consult(graph: Graph, tokens: Tokens, caseless: Array, matches: Matches, anchors: Anchors) -> Gazetteer:
    count = len(tokens.start)
    single = np.flatnonzero((matches.length == 1) & ~matches.loose)
    lower_share = np.full(count, -1.0)
    lower_share[matches.first[single]] = share_in_lower_case(rows_of(anchors, single))

    capital = tokens.capitalised()
    last = matches.first + matches.length - 1
    chance = case_aware_link_probability(tokens, caseless, matches.first, anchors)
    likely = (matches.length > 1) & (chance >= _LEAST_CHANCE)
    if caseless.any():
        unmarked = np.repeat(caseless, np.diff(tokens.bounds)) & (tokens.shape == LOWER)
        rare = graph.vocabulary().idf(tokens.term) > np.log(graph.info.pages + 1) / 2
        capital |= unmarked & np.where(lower_share < 0, rare, lower_share < 0.9)
        named = likely & unmarked[last] & (2 * anchors.linked_lower < anchors.linked)
    else:
        named = np.zeros(len(last), np.bool_)
    opens, closes = capital[matches.first], capital[last]
    rows = np.flatnonzero((opens & closes) | ((opens | closes) & likely) | named)
    matches, anchors, chance = matches.take(rows), rows_of(anchors, rows), chance[rows]

    word, single = np.full(count, -1), np.flatnonzero(matches.length == 1)
    word[matches.first[single]] = single
    bridge = np.zeros(count + 1)
    inner = ranges(matches.first + 1, matches.first + matches.length)
    np.maximum.at(bridge, inner.values, chance[owners_of(inner.bounds)])
    return Gazetteer(
        matches,
        anchors,
        chance,
        _types(graph, matches.anchor),
        word,
        lower_share,
        capital,
        in_headlines(tokens),
        bridge,
    )


def share_in_lower_case(anchors: Anchors) -> Array:
    shares: Array = (anchors.seen_lower + 0.1) / (anchors.seen_lower + anchors.seen_capital + 0.4)
    return shares


def _types(graph: Graph, anchors: Array) -> Array:
    distinct, member = np.unique(anchors, return_inverse=True)
    senses = graph.senses(distinct, _SENSES)
    cells = owners_of(senses.bounds) * len(TYPES) + senses.type
    links = np.bincount(cells, senses.links - senses.lower + 0.3, len(distinct) * len(TYPES))
    links = links.reshape(-1, len(TYPES))
    shares: Array = links / (links.sum(axis=1, keepdims=True) + 0.3)
    return shares[member]
