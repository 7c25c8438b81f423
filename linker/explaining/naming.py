"""What the tagger made of one text, by the places in it."""

from bisect import bisect_left
from functools import cached_property

from linker.candidates.batch import Reading
from linker.candidates.names.tagger import NAME_TYPES
from linker.candidates.occurrences import places_of
from linker.core.records import Span
from linker.methods.problems import rounded


class Tagging:
    """In a language that the tagger does not know, it has nothing to say."""

    def __init__(self, text: str, reading: Reading) -> None:
        self._text, self._names = text, reading.names
        self._starts, self._ends = places_of(reading.tokens, *reading.names.spans[:2])

    def row_at(self, span: Span) -> int:
        """The tagger's span with these offsets, or -1."""
        return self._rows.get(span, -1)

    def belief(self, row: int) -> tuple[float | None, dict[str, float]]:
        """The probability that a span is a name; and if it is, that of each type, the likeliest first."""
        if not self._names.trusted:
            return None, {}
        if row < 0:
            return 0.0, {}
        shares = zip(NAME_TYPES, rounded(self._names.types[row]).tolist(), strict=True)
        return float(rounded(self._names.probability[row])), dict(sorted(shares, key=lambda one: -one[1]))

    def name_cut_by(self, first: int, length: int) -> str | None:
        """The words of the name inside which these tokens start or end."""
        spans, found = self._names.spans, self._names.found
        for edge in first, first + length:
            before = bisect_left(self._firsts, edge) - 1
            if before >= 0 and self._firsts[before] + spans.length[found[before]] > edge:
                return self._text[self._starts[found[before]] : self._ends[found[before]]]
        return None

    @cached_property
    def _firsts(self) -> list[int]:
        return list(self._names.spans.first[self._names.found].tolist())

    @cached_property
    def _rows(self) -> dict[Span, int]:
        spans = zip(self._starts.tolist(), self._ends.tolist(), strict=True)
        return {span: row for row, span in enumerate(spans)}
