"""What capitals say about a phrase, in a text that uses them."""

import numpy as np

from linker.core.arrays import Array, PerToken, bounds_of, owners_of
from linker.graph.interface import Anchors, Graph
from linker.text.matching import Matches
from linker.text.tokens import CAPITAL, COMMA, LOWER, SPACE, STOP, UPPER, Tokens, tokenise

# What the case of an occurrence tells: nothing, as at the start of a sentence, or one of the two.
UNTOLD, SMALL, BIG = range(3)
# A phrase that nobody has linked is a title or a redirect, and worth this much of a link.
_NAME_WORTH = 0.1
_SHORTEST_HEADLINE = 3  # words with capitals
_SMALL_WORD = 4  # letters: Title Case leaves such words in lower case, and an acronym seldom has more


def flatten_case(tokens: Tokens) -> Array:
    """Which texts have no capitals, or nothing else. Their tokens all become LOWER, so both read alike."""

    def count(shape: int) -> Array:
        return np.diff(bounds_of(tokens.shape == shape)[tokens.bounds])

    lower, capital, upper = count(LOWER), count(CAPITAL), count(UPPER)
    caseless: Array = (capital + upper == 0) | ((lower == 0) & (upper > np.maximum(capital, 1)))
    tokens.shape[np.repeat(caseless, np.diff(tokens.bounds)) & (tokens.shape <= UPPER)] = LOWER
    return caseless


def lines_of(tokens: Tokens) -> PerToken:
    """A number for the token's sentence or line."""
    abbreviation = (tokens.shape == CAPITAL) & (tokens.end - tokens.start <= 2)
    opens = (
        (tokens.gap > STOP)
        | ((tokens.gap == STOP) & ~np.roll(abbreviation, 1))
        | (tokens.chars[tokens.start - 1] == ord("\n"))
    )
    return np.cumsum(opens)


def in_headlines(tokens: Tokens) -> PerToken:
    """Whether its sentence or line has capitals on all but its small words, where they tell nothing."""
    line = lines_of(tokens)
    capitals = np.bincount(line, tokens.capitalised())
    plain = np.bincount(line, (tokens.shape == LOWER) & (tokens.end - tokens.start > _SMALL_WORD))
    small = np.bincount(line, tokens.shape == LOWER)
    flags: PerToken = ((capitals >= _SHORTEST_HEADLINE) & (plain == 0) & (2 * small <= capitals))[line]
    return flags


def restore_case(tokens: Tokens, in_name: PerToken) -> None:
    """Give the words of headlines the shapes that they would have in running text."""
    headline, upper = in_headlines(tokens), tokens.shape == UPPER
    shouted = (
        headline
        & upper
        & (np.roll(upper & (tokens.gap <= SPACE), -1) | (np.roll(upper, 1) & (tokens.gap <= SPACE)))
    )
    tokens.shape[shouted & (tokens.end - tokens.start > _SMALL_WORD)] = CAPITAL
    tokens.shape[(shouted | (headline & (tokens.shape == CAPITAL))) & ~in_name] = LOWER


def hide_acronyms(graph: Graph, tokens: Tokens, matches: Matches) -> Array:
    """Which matches end in an acronym that their title has as a plain word: "the WHO" is no band."""
    last = matches.first + matches.length - 1
    rows = np.flatnonzero(
        (matches.length > 1) & (tokens.shape[last] == UPPER) & (tokens.shape[last - 1] != UPPER)
    )
    hiding = np.zeros(len(last), np.bool_)
    if len(rows):
        senses = graph.senses(matches.anchor[rows], 1)
        known = np.diff(senses.bounds) > 0
        rows, titles = rows[known], tokenise(graph.titles(senses.article[senses.bounds[:-1][known]]))
        row = rows[owners_of(titles.bounds)]
        hiding[row[(titles.key == tokens.key[last[row]]) & (titles.shape != UPPER)]] = True
    return hiding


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
