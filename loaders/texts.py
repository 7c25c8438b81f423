"""The scanned pages of one piece, as tokens and resolved links."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from linker.core.arrays import Array, bounds_of, owners_of
from linker.text.characters import code_points
from linker.text.phrases import MAX_PHRASE_TOKENS
from linker.text.tokens import Tokens, tokenise_points

from .pages import PAGES, ROW_BITS
from .spill import mapped_table, numpy_of, part_path, ragged_of
from .titles import ARTICLE, EXAMPLE, ROLES, TitleIndex
from .top import are_kept

_COLUMNS = [
    "title",
    "text",
    "prose_length",
    "lead_start",
    "lead_end",
    "namesakes",
    "targets",
    "starts",
    "ends",
]
# These join "and", "in" and "the" to the next word, and editors leave them out of the brackets.
_HEBREW_AND_ARABIC = range(0x590, 0x700)


class PageLinks(NamedTuple):
    """Links to other articles, in text order. `start` and `end` are characters of the link's own text."""

    text: Array
    target: Array
    start: Array
    end: Array
    first: Array  # its tokens, which are none if its text is unknown or ends inside a word
    length: Array

    def take(self, rows: Array) -> "PageLinks":
        return PageLinks(*(column[rows] for column in self))

    def with_anchors(self) -> "PageLinks":
        return self.take((self.length > 0) & (self.length <= MAX_PHRASE_TOKENS))


class Texts(NamedTuple):
    pages: pa.RecordBatch
    role: Array
    article: Array
    tokens: Tokens
    links: PageLinks

    def tokens_touching(self, text: Array, start: Array, end: Array) -> tuple[Array, Array]:
        """The first token and the number of tokens of each span."""
        return _touching(self.tokens, text, start, end)


def read_texts(folder: Path, piece: int, roles: Collection[int]) -> Texts:
    """The piece's pages that have one of these roles."""
    known, pages = read_pages(folder, piece, roles, _COLUMNS)
    article, tokens = numpy_of(known["article"]), _tokens_of(pages["text"])
    starts, ends = ragged_of(pages["starts"]), ragged_of(pages["ends"])
    text = owners_of(starts.bounds)
    target = TitleIndex(folder).articles(pages["targets"].flatten())
    words = _words_of_links(tokens, text, starts.values, ends.values)
    links = PageLinks(text, target, starts.values, ends.values, *words)
    counted = (target >= 0) & (target != article[text]) & are_kept(folder, target)
    return Texts(pages, numpy_of(known["role"]), article, tokens, links.take(counted))


def count_inlinks(folder: Path, piece: int) -> tuple[Array, Array]:
    """The articles that the piece's articles link to, and how many of them link to each."""
    known, pages = read_pages(folder, piece, (ARTICLE, EXAMPLE), ["targets"])
    source = numpy_of(known["article"])[numpy_of(pc.list_parent_indices(pages["targets"]))]
    target = TitleIndex(folder).articles(pages["targets"].flatten())
    links = np.unique((target.astype(np.int64) << 32 | source)[(target >= 0) & (target != source)])
    return np.unique(links >> 32, return_counts=True)


def read_pages(
    folder: Path, piece: int, roles: Collection[int], columns: list[str]
) -> tuple[pa.Table, pa.RecordBatch]:
    """The rows of ROLES that have one of these roles, and some columns of their pages."""
    known = roles_in(folder, piece)
    known = known.filter(np.isin(numpy_of(known["role"]), list(roles)))
    rows = numpy_of(known["page"]) & ((1 << ROW_BITS) - 1)
    with pq.ParquetFile(part_path(folder, PAGES, piece)) as file:
        table = file.read(columns, use_threads=False).take(rows)
    return known, pa.record_batch([column.combine_chunks() for column in table.columns], table.schema)


def _tokens_of(texts: pa.Array) -> Tokens:
    """Decoding all the texts at once spares a string for each."""
    _, offsets, content = texts.buffers()
    start, end = np.frombuffer(offsets, np.int64, len(texts) + 1, 8 * texts.offset)[[0, -1]]
    joined = str(memoryview(content or b"")[start:end], "utf-8")
    return tokenise_points(code_points(joined), bounds_of(numpy_of(pc.utf8_length(texts))))


def roles_in(folder: Path, piece: int) -> pa.Table:
    roles = mapped_table(folder, ROLES)
    limits = np.array([piece, piece + 1]) << ROW_BITS
    start, end = np.sum([np.searchsorted(numpy_of(chunk), limits) for chunk in roles["page"].chunks], axis=0)
    return roles[start:end]


def _words_of_links(tokens: Tokens, text: Array, start: Array, end: Array) -> tuple[Array, Array]:
    """Neither `[[Tram]]<nowiki/>way` nor `kilo[[watt]]` says what its whole word means."""
    first, length = _touching(tokens, text, start, end)
    rows = np.flatnonzero(length)
    shift, word_start = tokens.char_bounds[text[rows]], tokens.start[first[rows]]
    letter = tokens.chars[word_start]
    has_particle = (letter >= _HEBREW_AND_ARABIC.start) & (letter < _HEBREW_AND_ARABIC.stop)
    starts_inside = (word_start < shift + start[rows]) & ~has_particle
    ends_inside = tokens.end[first[rows] + length[rows] - 1] > shift + end[rows]
    length[rows[starts_inside | ends_inside]] = 0
    return first, length * (start < end)


def _touching(tokens: Tokens, text: Array, start: Array, end: Array) -> tuple[Array, Array]:
    shift = tokens.char_bounds[text]
    return tokens.touching(shift + start, shift + end)
