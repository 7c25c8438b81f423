"""What capitals say about a phrase, in a text that uses them."""

import numpy as np

from linker.core.arrays import Array, bounds_of
from linker.graph.interface import Anchors
from linker.text.tokens import CAPITAL, COMMA, LOWER, UPPER, Tokens

# What the case of an occurrence tells: nothing, as at the start of a sentence, or one of the two.
UNTOLD, SMALL, BIG = range(3)
# A phrase that nobody has linked is a title or a redirect, and worth this much of a link.
_NAME_WORTH = 0.1


def flatten_case(tokens: Tokens) -> Array:
    """Which texts have no capitals, or nothing else. Their tokens all become LOWER, so both read alike."""

    def count(shape: int) -> Array:
        return np.diff(bounds_of(tokens.shape == shape)[tokens.bounds])

    lower, capital, upper = count(LOWER), count(CAPITAL), count(UPPER)
    caseless: Array = (capital + upper == 0) | ((lower == 0) & (upper > np.maximum(capital, 1)))
    tokens.shape[np.repeat(caseless, np.diff(tokens.bounds)) & (tokens.shape <= UPPER)] = LOWER
    return caseless


def told_case(tokens: Tokens, caseless: Array, first: Array) -> Array:
    shape = tokens.shape[first]
    big = (shape == UPPER) | ((shape == CAPITAL) & (tokens.gap[first] <= COMMA))
    return np.where(caseless[tokens.text_number(first)], UNTOLD, SMALL * (shape == LOWER) + BIG * big)


def case_aware_link_probability(tokens: Tokens, caseless: Array, first: Array, anchors: Anchors) -> Array:
    """Of the articles that write the phrase as this text does, the smoothed share that link it."""
    case = told_case(tokens, caseless, first)
    linked = np.choose(case, [anchors.linked, anchors.linked_lower, anchors.linked - anchors.linked_lower])
    seen = np.choose(case, [anchors.seen, anchors.seen_lower, anchors.seen_capital])
    overall = (anchors.linked + _NAME_WORTH) / (anchors.seen + 1)
    chance: Array = (linked + overall) / (np.maximum(seen, linked) + 1)
    return chance
