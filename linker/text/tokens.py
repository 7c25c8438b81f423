"""Cut text into tokens, each with hashes that ignore case and Unicode's ways of writing one letter."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, bounds_of
from linker.core.jit import jit
from linker.text import characters as ch

# How a token is written.
LOWER, CAPITAL, UPPER, NUMBER, UNCASED = range(5)
# What stands before a token. From COMMA on it is a pause; no phrase crosses a BREAK.
TOUCHING, JOINER, APOSTROPHE, SPACE, BRACKET, COMMA, STOP, BREAK = range(8)

TERM_BITS = 24
# A word's first letters stand for all its inflections, in any language that inflects at the end.
TERM_LETTERS = 6
_SEED = np.uint64(0xCBF29CE484222325)
_PRIME = np.uint64(0x9E3779B97F4A7C15)
FOLD_MASK = (1 << ch.FOLD_BITS) - 1


class Tokens(NamedTuple):
    """The tokens of several texts. `start` and `end` index `chars`, the texts laid end to end."""

    chars: Array
    start: Array
    end: Array
    key: Array  # uint64 hash of the folded token
    plain: Array  # the same without accents
    term: Array  # int32 hash of its first letters, of TERM_BITS bits
    shape: Array
    gap: Array
    char_bounds: Array  # of each text
    bounds: Array  # of each text's tokens

    def text_number(self, token: Array) -> Array:
        """The text that each token is in."""
        return np.searchsorted(self.bounds, token, side="right") - 1

    def capitalised(self) -> Array:
        flags: Array = (self.shape == CAPITAL) | (self.shape == UPPER)
        return flags

    def touching(self, start: Array, end: Array) -> tuple[Array, Array]:
        """The first token and the number of tokens that each span of `chars` touches."""
        first = np.searchsorted(self.end, start, side="right")
        return first, np.maximum(np.searchsorted(self.start, end) - first, 0)

    def texts(self, start: Array, end: Array) -> list[str]:
        """Each span of `chars`, with a space where a word was cut in two."""
        spaced = self.start[self.gap == SPACE]
        cuts = spaced[self.chars[spaced - 1] != ord(" ")]
        text = ch.text_of(np.insert(self.chars, cuts, ord(" ")))
        starts, ends = ((place + np.searchsorted(cuts, place)).tolist() for place in (start, end))
        return [text[a:b] for a, b in zip(starts, ends, strict=True)]


def tokenise(texts: Sequence[str]) -> Tokens:
    return tokenise_points(ch.code_points("".join(texts)), bounds_of([len(text) for text in texts]))


def tokenise_points(chars: Array, char_bounds: Array, cuts: Sequence[int] = ()) -> Tokens:
    """Tokenise texts that are already uint32 code points, with their int64 bounds.

    `cuts` are places inside words, in order, that read as if a space stood there.
    """
    chars = chars.view()
    chars.flags.writeable = False  # one type, so one compilation
    ch.learn(chars[chars > 127])
    kinds = (np.int64, np.int64, np.uint64, np.uint64, np.int32, np.uint8, np.uint8)
    # Pages that no token reaches are never touched, so the spare room costs nothing.
    columns = [np.empty(len(chars), kind) for kind in kinds]
    bounds = np.zeros(len(char_bounds), np.int64)
    _cut(Tokens._make([chars, *columns, char_bounds, bounds]), ch.KINDS, np.array([*cuts, len(chars)]))
    tokens = Tokens._make([chars, *(column[: bounds[-1]] for column in columns), char_bounds, bounds])
    _hash(tokens, ch.FOLDS)
    return tokens


@jit
def mix(state: np.uint64, value: np.uint64) -> np.uint64:
    state = (state ^ value) * _PRIME
    return state ^ (state >> np.uint64(29))


@jit
def is_accent(point: int) -> bool:
    return 0x300 <= point < 0x370


@jit
def word_hashes(chars: Array, folds: Array, start: int, end: int) -> tuple[np.uint64, np.uint64, np.uint64]:
    """The hashes of a word: folded, without accents, and of its first letters."""
    key = plain = term = _SEED
    letters = 0
    for position in range(start, end):
        folded = folds[chars[position]]
        while folded:
            point = folded & FOLD_MASK
            folded >>= ch.FOLD_BITS
            key = (key ^ np.uint64(point)) * _PRIME
            if not is_accent(point):
                plain = (plain ^ np.uint64(point)) * _PRIME
                letters += 1
                if letters <= TERM_LETTERS:
                    term = plain
    return key, plain, term


@jit
def _hash(tokens: Tokens, folds: Array) -> None:
    chars, starts, ends = tokens.chars, tokens.start, tokens.end
    keys, plains, terms = tokens.key, tokens.plain, tokens.term
    for token in range(len(starts)):
        keys[token], plains[token], term = word_hashes(chars, folds, starts[token], ends[token])
        terms[token] = mix(term, _SEED) >> np.uint64(64 - TERM_BITS)


@jit
def _cut(tokens: Tokens, kinds: Array, cuts: Array) -> None:
    chars, char_bounds, bounds = tokens.chars, tokens.char_bounds, tokens.bounds
    starts, ends, shapes, gaps = tokens.start, tokens.end, tokens.shape, tokens.gap
    count = cut = 0
    for text in range(len(char_bounds) - 1):
        position, limit = char_bounds[text], char_bounds[text + 1]
        gap, newlines, spaced = BREAK, 0, False
        while position < limit:
            kind = kinds[chars[position]]
            position += 1
            if kind >= ch.MARK:
                if kind == ch.SPACE:
                    spaced = True
                elif kind == ch.NEWLINE:
                    spaced = True
                    newlines += 1
                    if newlines > 1:
                        gap = BREAK
                elif kind == ch.PARAGRAPH:
                    gap = BREAK
                elif kind == ch.JOINER:
                    gap = max(gap, JOINER)
                elif kind == ch.APOSTROPHE:
                    gap = max(gap, APOSTROPHE)
                elif ch.SUFFIX <= kind <= ch.STOP:
                    gap = max(gap, STOP if kind == ch.STOP else COMMA if kind == ch.COMMA else BRACKET)
                continue

            start, end = position - 1, position
            while cuts[cut] <= start:
                spaced |= cuts[cut] == start
                cut += 1
            word_limit = min(limit, cuts[cut])
            big, small = int(kind == ch.BIG), int(kind == ch.SMALL)
            while position < word_limit:
                following = kinds[chars[position]]
                if following <= ch.CASELESS and kind <= ch.CASELESS:
                    big += following == ch.BIG
                    small += following == ch.SMALL
                elif following == ch.INVISIBLE or following == ch.PADDING:
                    end += following == ch.PADDING and end == position
                    position += 1
                    continue
                elif following != ch.MARK and not following == kind == ch.KATAKANA:
                    break
                position += 1
                end = position
            # C++ and C# are not C, but a+b is two words.
            signs, after = 0, position
            while after < limit and signs < 3 and kinds[chars[after]] == ch.SUFFIX:
                signs += 1
                after += 1
                while after < limit and kinds[chars[after]] == ch.PADDING:
                    after += 1
            if kind <= ch.BIG and 0 < signs < 3:
                closed = after == limit or kinds[chars[after]] > ch.MARK
                if closed or signs == 2:
                    end = position = after

            if spaced and gap < SPACE:
                gap = SPACE if gap == TOUCHING else BRACKET
            starts[count], ends[count], gaps[count] = start, end, gap
            if kind == ch.BIG:
                shapes[count] = UPPER if big > 1 and small == 0 else CAPITAL
            elif kind == ch.SMALL:
                shapes[count] = CAPITAL if big else LOWER
            else:
                shapes[count] = NUMBER if kind == ch.DIGIT else UNCASED
            count += 1
            gap, newlines, spaced = TOUCHING, 0, False
        bounds[text + 1] = count
