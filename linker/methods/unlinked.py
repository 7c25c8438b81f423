"""Mentions with no article. Those of one name in a text share its key and its type."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Reading
from linker.candidates.occurrences import Occurrences, clear_of, covered, places_of, spans_in
from linker.core.arrays import Array, rows_of
from linker.core.records import CONCEPT, TYPES, UNKNOWN, Document, Mention
from linker.methods.problems import rounded
from linker.text.characters import as_shown
from linker.text.index import first_equal


class _FoundNames(NamedTuple):
    """The tagger's names in a batch, in text order. `start` and `end` index `tokens.chars`."""

    first: Array
    length: Array
    start: Array
    end: Array
    probability: Array
    head: Array  # the row of the first mention of its fullest form
    type: Array

    def keys(self, reading: Reading, rows: Array) -> list[str]:
        heads, chars = self.head[rows], reading.tokens.chars
        places = zip(self.start[heads].tolist(), self.end[heads].tolist(), strict=True)
        return [UNKNOWN + as_shown(chars[start:end]) for start, end in places]


def unknown_names(
    reading: Reading, documents: Sequence[Document], linked: Occurrences
) -> Iterator[tuple[int, Mention]]:
    """The names that no link touches, each with its document's number. Given spans leave room for none."""
    tokens, names = reading.tokens, _found_names(reading)
    taken = covered(len(tokens.start), linked.first, linked.length)
    text = tokens.text_number(names.first)
    searched = np.array([document.spans is None for document in documents])
    rows = np.flatnonzero(clear_of(taken, names.first, names.length) & searched[text])
    starts, ends = (places[rows] - tokens.char_bounds[text[rows]] for places in (names.start, names.end))
    columns = (text[rows], starts, ends, rounded(names.probability[rows]), names.type[rows])
    for number, start, end, sure, kind, key in zip(
        *(column.tolist() for column in columns), names.keys(reading, rows), strict=True
    ):
        written = documents[number].text[start:end]
        yield number, Mention(start, end, written, None, None, None, None, sure, TYPES[kind], key)


def unlinked_spans(
    reading: Reading, documents: Sequence[Document], linked: Array
) -> Iterator[tuple[int, Mention]]:
    """The given spans whose numbers are not among `linked`. One that ends in no name is a concept."""
    spans = [(number, span) for number, document in enumerate(documents) for span in document.spans or ()]
    rows = np.setdiff1d(np.arange(len(spans)), linked)
    if not len(rows):
        return
    names, tokens = _found_names(reading), reading.tokens
    starts, ends = (places[rows] for places in spans_in(tokens, [document.spans for document in documents]))
    last = np.searchsorted(names.start, ends) - 1
    reaches = np.append(names.end, 0)[last]
    named = (reaches > starts) & (reaches >= ends - len("'s")) & reading.names.trusted
    keys = iter(names.keys(reading, last[named]))
    for row, name, is_name in zip(rows.tolist(), last.tolist(), named.tolist(), strict=True):
        number, (start, end) = spans[row]
        mention = Mention(start, end, documents[number].text[start:end], None, None, None, None, 0.0)
        if is_name:
            mention.type, mention.entity = TYPES[names.type[name]], next(keys)
        elif reading.names.trusted:
            mention.type = TYPES[CONCEPT]
        yield number, mention


def _found_names(reading: Reading) -> _FoundNames:
    names, forms, tokens = reading.names, reading.short_forms, reading.tokens
    first, length, key, _ = rows_of(names.spans, names.found)
    head = first_equal(key, tokens.text_number(first))
    short, full = np.searchsorted(names.found, [forms.short, forms.full])[:, forms.probability >= 0.5]
    head[short] = head[full]
    # Each step leads to a longer name, or to an earlier mention of the same one.
    while (head[head] != head).any():
        head = head[head]

    votes = np.zeros((len(head), names.types.shape[1]))
    np.add.at(votes, head, np.log(names.types[names.found] + 0.01))
    places = places_of(tokens, first, length)
    return _FoundNames(
        first, length, *places, names.probability[names.found], head, votes.argmax(axis=1)[head]
    )
