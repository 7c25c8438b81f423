"""The third pass: with anchors and vocabulary known, sort what each piece says by article and by anchor."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.parquet as pq

from linker.core.arrays import Array, Ragged, bounds_of, grouped, ranges
from linker.graph.tables import VOCABULARY
from linker.text import bags
from linker.text.matching import find_matches
from linker.text.phrases import Phrases, writing_of
from linker.text.tokens import Tokens

from . import titles
from .anchors import NAMES, AnchorIndex, DocumentFrequencies
from .spill import mapped_table, numpy_of, part_path, scatter
from .texts import PageLinks, Texts, read_texts
from .top import are_kept

# Rows by the article that is linked, by the article that is read, and by the anchor that is linked or seen.
INCOMING, OWN, USES, SEEN = "incoming", "own", "uses", "seen"
SEEN_COLUMNS = ("seen", "seenLower", "seenCapital")


@dataclass(frozen=True)
class Partitions:
    """The ranges of articles and of anchors that are each summed up by one task."""

    folder: Path
    pages: int
    articles: Array
    anchors: Array

    def vocabulary(self) -> bags.Vocabulary:
        table = mapped_table(self.folder, VOCABULARY.name)
        terms, frequencies = (
            numpy_of(table[name].combine_chunks().flatten()) for name in ("terms", "frequencies")
        )
        return bags.Vocabulary(terms, frequencies, self.pages)


def count_piece(partitions: Partitions, piece: int) -> None:
    texts = read_texts(partitions.folder, piece, (titles.ARTICLE, titles.EXAMPLE))
    index, vocabulary = AnchorIndex(partitions.folder), partitions.vocabulary()
    _scatter_incoming(partitions, piece, texts, vocabulary)
    _scatter_own(partitions, piece, texts, vocabulary)
    _scatter_links(partitions, piece, texts, index)
    _scatter_seen(partitions, piece, texts.tokens, index)


def _scatter_seen(partitions: Partitions, piece: int, tokens: Tokens, index: AnchorIndex) -> None:
    """How many of the piece's articles hold each anchor: at all, in lower case, and with a capital."""
    matches = find_matches(tokens, index.find_anchors)
    writing = writing_of(tokens, matches.first, matches.length)
    bounds = np.searchsorted(matches.first, tokens.bounds)
    anchors, held = DocumentFrequencies.of(matches.anchor, bounds)
    counts = np.zeros((len(SEEN_COLUMNS), len(anchors)), np.int32)
    counts[0] = held
    for column, written in zip(counts[1:], (writing.lower, writing.capital), strict=True):
        rows = np.flatnonzero(written)
        some, held = DocumentFrequencies.of(matches.anchor[rows], np.searchsorted(rows, bounds))
        column[np.searchsorted(anchors, some)] = held
    owners, rows = _with_copies(index, anchors)
    columns = dict(zip(SEEN_COLUMNS, counts[:, rows], strict=True))
    scatter(part_path(partitions.folder, SEEN, piece), partitions.anchors, owners, **columns)


def _with_copies(index: AnchorIndex, anchors: Array) -> tuple[Array, Array]:
    """The anchors that are known, then their copies without accents; and the row that each comes from."""
    known = np.flatnonzero(anchors >= 0)
    copied = known[index.copies[anchors[known]] >= 0]
    return np.concatenate([anchors[known], index.copies[anchors[copied]]]), np.concatenate([known, copied])


def count_names(partitions: Partitions, number: int) -> None:
    """Add the senses that titles, redirects and disambiguation pages give."""
    with pq.ParquetFile(part_path(partitions.folder, NAMES, number)) as file:
        names = file.read(use_threads=False)
    if not len(names):
        return
    index = AnchorIndex(partitions.folder)
    columns = {name: numpy_of(names[name]) for name in ("article", "count", "named", "punctuated")}
    unset = dict.fromkeys(("lower", "upper", "first", "first_lower"), np.zeros(len(names), np.bool_))
    beside = Ragged(np.zeros(len(names) + 1, np.int64), np.empty(0, np.int32))
    anchor = index.find(numpy_of(names["key"])).anchor
    _scatter_uses(partitions, 2 * number + 1, index, anchor, columns | unset, beside)


def _scatter_incoming(partitions: Partitions, piece: int, texts: Texts, vocabulary: bags.Vocabulary) -> None:
    tokens, links = texts.tokens, texts.links
    bounds, positions = ranges(links.first, links.first + links.length)
    worded = links.take(links.length > 0)
    around = _telling(bags.terms_around(tokens, worded.first, worded.length), vocabulary)
    around_lengths = np.zeros(len(links.first), np.int64)
    around_lengths[links.length > 0] = np.diff(around.bounds)
    scatter(
        part_path(partitions.folder, INCOMING, piece),
        partitions.articles,
        links.target,
        source=texts.article[links.text],
        names=Ragged(bounds, tokens.term[positions]),
        around=Ragged(bounds_of(around_lengths), around.values),
        beside=Ragged(bounds_of(bags.BESIDE_TERMS * (links.length > 0)), _beside(texts, worded).values),
    )


def _scatter_own(partitions: Partitions, piece: int, texts: Texts, vocabulary: bags.Vocabulary) -> None:
    tokens, links, rows = texts.tokens, texts.links, len(texts.article)
    lead_start, lead_end = numpy_of(texts.pages["lead_start"]), numpy_of(texts.pages["lead_end"])
    first, length = texts.tokens_touching(np.arange(rows), lead_start, lead_end)
    kept = np.flatnonzero(are_kept(partitions.folder, texts.article))

    def bag(column: str, first: Array, end: Array) -> Ragged:
        bounds, positions = ranges(first[kept], end[kept])
        return bags.pack(kept, Ragged(bounds, tokens.term[positions]), rows, bags.LIMITS[column], vocabulary)

    in_lead = (links.start >= lead_start[links.text]) & (links.end <= lead_end[links.text])
    is_example = (texts.role == titles.EXAMPLE) & are_kept(partitions.folder, texts.article)
    scatter(
        part_path(partitions.folder, OWN, piece),
        partitions.articles,
        texts.article,
        lead=bag("lead", first, first + length),
        body=bag("body", tokens.bounds[:-1], tokens.bounds[1:]),
        targets=_targets(links, rows),
        lead_targets=_targets(links.take(in_lead), rows),
        example_text=texts.pages["text"].take(pa.array(np.arange(rows), mask=~is_example)),
        example_links=_example_links(partitions.folder, links, is_example),
    )


def _example_links(folder: Path, links: PageLinks, is_example: Array) -> pa.Array:
    links = links.take(is_example[links.text] & (links.length > 0))
    named = list(
        zip(links.start.tolist(), links.end.tolist(), titles.titles_of(folder, links.target), strict=True)
    )
    bounds = grouped(links.text, len(is_example))
    rows = [orjson.dumps(named[start:end]) for start, end in pairwise(bounds)]
    return pa.array(rows, pa.large_string(), mask=~is_example)


def _scatter_links(partitions: Partitions, piece: int, texts: Texts, index: AnchorIndex) -> None:
    links = texts.links.with_anchors()
    anchor = index.find(Phrases.of(texts.tokens, links.first, links.length).key).anchor
    writing = writing_of(texts.tokens, links.first, links.length)
    in_article = anchor << 32 | links.text
    columns = {
        "article": links.target,
        "count": np.ones(len(anchor), np.uint8),
        "named": np.zeros(len(anchor), np.uint8),
        "punctuated": writing.punctuated,
        "lower": writing.lower,
        "upper": writing.upper,
        # Marking one link for each article makes the number of articles a plain sum.
        "first": _firsts(in_article),
        "first_lower": _firsts(2 * in_article + writing.lower) & writing.lower,
    }
    _scatter_uses(partitions, 2 * piece, index, anchor, columns, _beside(texts, links))


def _scatter_uses(
    partitions: Partitions,
    number: int,
    index: AnchorIndex,
    anchor: Array,
    columns: dict[str, Array],
    beside: Ragged,
) -> None:
    owners, rows = _with_copies(index, anchor)
    scatter(
        part_path(partitions.folder, USES, number),
        partitions.anchors,
        owners,
        beside=beside.take(rows),
        **{name: column[rows] for name, column in columns.items()},
    )


def _beside(texts: Texts, links: PageLinks) -> Ragged:
    terms = bags.terms_beside(texts.tokens, links.first, links.length)
    return Ragged(bags.BESIDE_TERMS * np.arange(len(terms) + 1), terms.ravel())


def _telling(terms: Ragged, vocabulary: bags.Vocabulary) -> Ragged:
    """Drop now what packing would drop, since these terms are most of what is spilled."""
    kept = (vocabulary.weights > 0)[vocabulary.levels[terms.values]]
    return Ragged(bounds_of(kept)[terms.bounds], terms.values[kept])


def _targets(links: PageLinks, rows: int) -> Ragged:
    distinct = links.take(_firsts(links.text << 32 | links.target))
    return Ragged(grouped(distinct.text, rows), distinct.target)


def _firsts(keys: Array) -> Array:
    firsts = np.zeros(len(keys), np.bool_)
    firsts[np.unique(keys, return_index=True)[1]] = True
    return firsts
