"""A batch of texts while it is being cleaned. No edit changes its length, so offsets stay those as given."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from linker.core.arrays import Array, bounds_of
from linker.core.records import Span
from linker.text import characters as ch
from linker.text.tokens import CAPITAL, Tokens, tokenise_points

# A place, and what to write over the text from there.
Edit = tuple[int, str]

# For patterns, to stand in square brackets: what `\w` lacks of a word, and scripts written without spaces.
IN_WORD = "\u0300-\u036f\u00ad\u200b-\u200f\u2060-\u2064\ufeff"
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uac00-\ud7af\uff00-\uffef"


class Draft:
    """`text` holds the texts, each after a BLOCK_END, so that one search covers all and stays inside each."""

    def __init__(self, texts: Sequence[str], spans: Sequence[Sequence[Span] | None] = ()) -> None:
        self.text = ch.BLOCK_END.join(["", *texts])
        self.cuts: list[int] = []  # places inside words that read as a space
        self.capitals: list[int] = []  # places of small letters that stand for capitals
        self._spans = spans
        self._bounds = bounds_of([len(text) for text in texts])
        self._separators = self._bounds[:-1] + np.arange(len(texts))

    def write(self, edits: Iterable[Edit]) -> None:
        """The edits are in order, and do not overlap."""
        pieces: list[str] = []
        done = 0
        for start, written in edits:
            pieces += self.text[done:start], written
            done = start + len(written)
        if pieces:
            self.text = "".join([*pieces, self.text[done:]])

    def blank(self, start: int, end: int) -> Edit:
        """Leave a break for what is not prose. If the user gave a span in it, it stays."""
        if self._given is not None and self._given[start:end].any():
            return start, ""
        return start, ch.BLOCK_END.ljust(end - start)

    def text_number(self, place: int) -> int:
        return bisect_right(self._separators, place) - 1

    def tokens(self) -> Tokens:
        chars = np.delete(ch.code_points(self.text), self._separators)
        tokens = tokenise_points(chars, self._bounds, self._in_chars(self.cuts).tolist())
        if self.capitals:
            # A text with no capitals of its own is read without regard to case, and must stay so.
            cased = np.diff(bounds_of(tokens.capitalised())[tokens.bounds]) > 0
            words = np.flatnonzero(np.isin(tokens.start, self._in_chars(self.capitals)))
            tokens.shape[words[cased[tokens.text_number(words)]]] = CAPITAL
        return tokens

    def _in_chars(self, places: list[int]) -> Array:
        ordered = np.sort(np.array(places, np.int64))
        return ordered - np.searchsorted(self._separators, ordered)

    @cached_property
    def _given(self) -> Array | None:
        """Whether each place is in a span of the user's."""
        if not any(self._spans):
            return None
        edges = np.zeros(len(self.text) + 1, np.int64)
        for separator, spans in zip(self._separators.tolist(), self._spans, strict=True):
            for start, end in spans or ():
                edges[separator + 1 + start] += 1
                edges[separator + 1 + end] -= 1
        return np.cumsum(edges) > 0
