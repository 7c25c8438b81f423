"""What the tagger reads of one word: a key for each of WORD_FEATURES, which has a vector of its own."""

import zlib
from typing import NamedTuple

import numpy as np

from linker.candidates.names.gazetteer import Gazetteer
from linker.core.arrays import Array, PerToken, owners_of
from linker.graph.interface import Graph
from linker.text.characters import FOLDS
from linker.text.index import KeyIndex, first_equal
from linker.text.tokens import COMMA, LOWER, SPACE, STOP, Tokens

# A feature's keys are salted with its name, so a stored tagger reads none that it was not trained with.
OF_THE_LANGUAGE = ("word", "prefix", "suffix", "case", "type")
WORD_FEATURES = (*OF_THE_LANGUAGE, "look", "size", "usage", "in_this_text")

_SALTS = np.array([zlib.crc32(name.encode()) for name in WORD_FEATURES], np.uint64)
_ODD = np.uint64(0x9E3779B97F4A7C15)
_AFFIX = 3  # letters
_SHARE_STEPS = np.array([0, 0.02, 0.1, 0.3, 0.6, 0.85, 0.97])
_CHANCE_STEPS = np.array([0.003, 0.02, 0.08, 0.25, 0.5])


class Echoes(NamedTuple):
    """How each token's word is written through its whole text."""

    lower: PerToken  # somewhere in lower case
    capital: PerToken  # elsewhere with a capital, inside a sentence
    leader: PerToken  # the first capitalised token that stands right before it, or -1
    follower: PerToken  # and right after it


def echoes_of(tokens: Tokens, capital: PerToken) -> Echoes:
    count = len(capital)
    word = first_equal(tokens.key, owners_of(tokens.bounds))
    inside = capital & (tokens.gap <= COMMA)
    pairs = np.flatnonzero(capital[:-1] & capital[1:] & (tokens.gap[1:] == SPACE))
    leader, follower = np.full((2, count), count)
    np.minimum.at(leader, word[pairs + 1], pairs)
    np.minimum.at(follower, word[pairs], pairs + 1)
    return Echoes(
        np.bincount(word[tokens.shape == LOWER], minlength=count)[word] > 0,
        np.bincount(word[inside], minlength=count)[word] > inside,
        *(np.where(found < count, found, -1)[word] for found in (leader, follower)),
    )


def word_features(
    graph: Graph,
    tokens: Tokens,
    caseless: Array,
    gazetteer: Gazetteer,
    echoes: Echoes,
    ordinary: KeyIndex,
    rows: Array,
) -> Array:
    """uint32 keys, with a row for each of these tokens. `ordinary` has the `short_keys` of such words."""
    start, end, gap, entry = tokens.start[rows], tokens.end[rows], tokens.gap[rows], gazetteer.word[rows]
    shape = _together(tokens.shape[rows], caseless[tokens.text_number(rows)], gazetteer.capital[rows])
    rarity = graph.vocabulary().idf(tokens.term[rows]) / np.log(graph.info.pages + 2)
    kind = np.append(gazetteer.types.argmax(axis=1) * 2 + (gazetteer.types.max(axis=1) > 0.7), -1)
    chance = np.append(np.searchsorted(_CHANCE_STEPS, gazetteer.chance), -1)
    # Quotes, brackets, "$" and "#" are all one kind of gap, and tell different things.
    opens_text = start == tokens.char_bounds[tokens.text_number(rows)]
    sign = np.where(opens_text | (tokens.chars[start - 1] <= ord(" ")), 0, tokens.chars[start - 1])
    headline = gazetteer.headline[rows]
    columns = {
        "word": tokens.plain[rows],
        "prefix": _together(*(FOLDS[tokens.chars[np.minimum(start + n, end - 1)]] for n in range(_AFFIX))),
        "suffix": _together(*(FOLDS[tokens.chars[np.maximum(end - 1 - n, start)]] for n in range(_AFFIX))),
        "case": _together(
            shape, gap > COMMA, headline, ordinary.find(widened(short_keys(tokens.plain[rows]))).anchor >= 0
        ),
        "type": _together(kind[entry], chance[entry]),
        "look": _together(
            shape,
            gap,
            sign,
            (gap == STOP) & (tokens.end - tokens.start <= 2)[rows - 1] & gazetteer.capital[rows - 1],
        ),
        "size": _together(shape, np.minimum(end - start, 7), chance[entry]),
        "usage": _together(shape, np.searchsorted(_SHARE_STEPS, gazetteer.lower_share[rows]), rarity * 6),
        "in_this_text": _together(shape, gap > COMMA, echoes.lower[rows], echoes.capital[rows], headline),
    }
    return short_keys(_together(np.stack([columns[name] for name in WORD_FEATURES], axis=1), _SALTS))


def short_keys(keys: Array) -> Array:
    """The 32 bits of a hash that a tagger stores."""
    return (keys >> np.uint64(32)).astype(np.uint32)


def widened(keys: Array) -> Array:
    """Short keys for a KeyIndex, which places a key by its high bits."""
    return keys.astype(np.uint64) << np.uint64(32)


def _together(*columns: Array) -> Array:
    """One hash of several whole numbers."""
    keys = np.zeros(columns[0].shape, np.uint64)
    for column in columns:
        keys = (keys ^ (keys >> np.uint64(29)) ^ column.astype(np.uint64)) * _ODD
    return keys
