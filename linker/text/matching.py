"""Find every phrase of some texts that is an anchor, one word longer at each look-up."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit
from linker.text import characters as ch
from linker.text.index import Found
from linker.text.phrases import MAX_PHRASE_TOKENS, Phrases
from linker.text.tokens import BREAK, Tokens, mix, tokenise, word_hashes

_SHORTEST_STEM = 3


class Matches(NamedTuple):
    """Phrases that are anchors, nested and overlapping ones too, ordered by first token, then length."""

    first: Array
    length: Array
    anchor: Array
    key: Array
    loose: Array  # matched only without its accents or its ending

    def take(self, rows: Array) -> "Matches":
        return Matches(*(column[rows] for column in self))


def find_matches(
    tokens: Tokens, find_anchors: Callable[[Phrases], Found], *, endings: Sequence[str] | None = None
) -> Matches:
    """With `endings`, a phrase that is no anchor as written is tried without accents or one of them."""
    suffixes = tokenise(endings or ())
    first = np.arange(len(tokens.start))
    plain, key = np.zeros(len(first), np.bool_), np.zeros(len(first), np.uint64)
    levels = []
    for length in range(1, MAX_PHRASE_TOKENS + 1):
        phrases = _lengthened(tokens, first, plain, key, length, suffixes, loosely=endings is not None)
        found = find_anchors(phrases)
        rows = np.flatnonzero(found.anchor >= 0)
        # The ways to read one phrase are adjacent, the most literal first.
        rows = rows[np.diff(phrases.first[rows], prepend=-1) > 0]
        hit = phrases.take(rows)
        levels.append(Matches(hit.first, hit.length, found.anchor[rows], hit.key, hit.plain | (hit.cut > 0)))
        rows = np.flatnonzero(found.continues & (phrases.cut == 0))
        if not len(rows):
            break
        first, plain, key = phrases.first[rows], phrases.plain[rows], phrases.key[rows]
    matches = Matches(*map(np.concatenate, zip(*levels, strict=True)))
    return matches.take(np.argsort(matches.first, kind="stable"))


def _lengthened(
    tokens: Tokens, first: Array, plain: Array, key: Array, length: int, suffixes: Tokens, *, loosely: bool
) -> Phrases:
    room = len(first) * (1 + loosely + len(suffixes.start))
    longer = Phrases(tokens, *(np.empty(room, kind) for kind in ("i8", "i8", "i8", "?", "u8")))
    size = _lengthen(first, plain, key, length, suffixes, loosely, ch.FOLDS, longer)
    longer.length[:size] = length
    return Phrases(tokens, *(column[:size] for column in longer[1:]))


@jit
def _lengthen(
    firsts: Array,
    plains: Array,
    keys: Array,
    length: int,
    suffixes: Tokens,
    loosely: bool,
    folds: Array,
    longer: Phrases,
) -> int:
    tokens = longer.tokens
    chars, starts, ends, gaps = tokens.chars, tokens.start, tokens.end, tokens.gap
    exact_keys, plain_keys = tokens.key, tokens.plain
    new_first, new_cut, new_plain, new_key = longer.first, longer.cut, longer.plain, longer.key
    suffix_chars, suffix_starts, suffix_ends = suffixes.chars, suffixes.start, suffixes.end
    size = 0
    for row in range(len(firsts)):
        first, plain, key = firsts[row], plains[row], keys[row]
        last = first + length - 1
        if last >= len(starts) or (length > 1 and gaps[last] == BREAK):
            continue
        new_first[size], new_cut[size], new_plain[size] = first, 0, plain
        new_key[size] = mix(key, plain_keys[last] if plain else exact_keys[last])
        size += 1
        if plain or not loosely:
            continue
        if exact_keys[last] != plain_keys[last]:
            first_accent = True
            for token in range(first, last):
                first_accent &= exact_keys[token] == plain_keys[token]
            if first_accent:
                new_first[size], new_cut[size], new_plain[size] = first, 0, True
                new_key[size] = mix(key, plain_keys[last])
                size += 1
        for suffix in range(len(suffix_starts)):
            cut = suffix_ends[suffix] - suffix_starts[suffix]
            stem_end = ends[last] - cut
            fits = stem_end - starts[last] >= _SHORTEST_STEM
            for step in range(cut):
                fits = (
                    fits
                    and folds[chars[stem_end + step]] == folds[suffix_chars[suffix_starts[suffix] + step]]
                )
            if fits:
                new_first[size], new_cut[size], new_plain[size] = first, cut, False
                new_key[size] = mix(key, word_hashes(chars, folds, starts[last], stem_end)[0])
                size += 1
    return size
