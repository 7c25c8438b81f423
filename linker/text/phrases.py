"""Runs of tokens: their 64-bit keys, and the folded text under which an anchor is stored."""

import unicodedata
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit
from linker.text import characters as ch
from linker.text.tokens import CAPITAL, COMMA, FOLD_MASK, LOWER, UPPER, Tokens, is_accent, mix

MAX_PHRASE_TOKENS = 16


class Phrases(NamedTuple):
    """Phrase `i` is `length[i]` tokens from `first[i]`, less its last `cut[i]` characters.

    Two phrases have the same `key` exactly when they have the same text, hash collisions aside.
    """

    tokens: Tokens
    first: Array
    length: Array
    cut: Array
    plain: Array  # whether accents are dropped
    key: Array

    @staticmethod
    def of(tokens: Tokens, first: Array, length: Array, *, plain: bool = False) -> "Phrases":
        first, length = first.astype(np.int64), length.astype(np.int64)
        keys = np.empty(len(first), np.uint64)
        _keys(tokens.plain if plain else tokens.key, first, length, keys)
        return Phrases(tokens, first, length, np.zeros_like(first), np.full(len(first), plain), keys)

    @staticmethod
    def whole(tokens: Tokens, *, plain: bool = False) -> "Phrases":
        """Each text as one phrase."""
        return Phrases.of(tokens, tokens.bounds[:-1], np.diff(tokens.bounds), plain=plain)

    def take(self, rows: Array) -> "Phrases":
        return Phrases(self.tokens, *(column[rows] for column in self[1:]))

    def texts(self) -> list[str]:
        """Folded words in NFC, one space between them except inside a script that has no spaces."""
        used = self.length > 0
        first, last = self.first[used], (self.first + self.length - 1)[used]
        room = 4 * int((self.tokens.end[last] - self.tokens.start[first]).sum()) + len(self.first)
        written = np.empty(room, np.uint32)
        size = _write(self, ch.KINDS, ch.FOLDS, written)
        return unicodedata.normalize("NFC", ch.text_of(written[:size])).split("\n")[:-1]


class Writing(NamedTuple):
    """How phrases are written, a flag for each."""

    lower: Array  # starts with a small letter
    capital: Array  # starts with a capital, where no sentence starts
    upper: Array  # starts with a word in capitals
    punctuated: Array  # holds a pause, as "Paris, Texas" does


def writing_of(tokens: Tokens, first: Array, length: Array) -> Writing:
    shape = tokens.shape[first]
    capital = ((shape == CAPITAL) | (shape == UPPER)) & (tokens.gap[first] <= COMMA)
    pauses = np.cumsum(tokens.gap >= COMMA)
    return Writing(shape == LOWER, capital, shape == UPPER, pauses[first + length - 1] > pauses[first])


@jit
def _keys(token_keys: Array, first: Array, length: Array, keys: Array) -> None:
    for phrase in range(len(first)):
        key = np.uint64(0)
        for token in range(first[phrase], first[phrase] + length[phrase]):
            key = mix(key, token_keys[token])
        keys[phrase] = key


@jit
def _write(phrases: Phrases, kinds: Array, folds: Array, written: Array) -> int:
    chars, starts, ends = phrases.tokens.chars, phrases.tokens.start, phrases.tokens.end
    size = 0
    for phrase in range(len(phrases.first)):
        first = phrases.first[phrase]
        last = first + phrases.length[phrase] - 1
        for token in range(first, last + 1):
            if token > first:
                before, here = kinds[chars[starts[token - 1]]], kinds[chars[starts[token]]]
                if min(before, here) < ch.KATAKANA or before == here == ch.KATAKANA:
                    written[size] = ord(" ")
                    size += 1
            for position in range(starts[token], ends[token] - (token == last) * phrases.cut[phrase]):
                folded = folds[chars[position]]
                while folded:
                    point = folded & FOLD_MASK
                    folded >>= ch.FOLD_BITS
                    if not (phrases.plain[phrase] and is_accent(point)):
                        written[size] = point
                        size += 1
        written[size] = ord("\n")
        size += 1
    return size
