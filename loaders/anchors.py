"""The second pass: collect the phrases that link or name articles, and number them as anchors."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from linker.core.arrays import Array, Ragged
from linker.core.folders import drafted
from linker.core.jit import jit
from linker.graph.tables import LISTED, TITLE
from linker.graph.titles import split_qualifier
from linker.text.bags import phrase_terms
from linker.text.index import KeyIndex, keys_and_prefixes
from linker.text.phrases import MAX_PHRASE_TOKENS, Phrases, writing_of
from linker.text.tokens import tokenise

from . import titles
from .database import Database
from .listings import listed_senses
from .spill import discard, mapped_array, mapped_table, numpy_of, part_path, save_array, save_index
from .texts import read_texts
from .top import are_kept

PHRASES, NAMES, ANCHOR_TEXTS = "phrases", "names", "anchor_texts"
_KEYS, _PREFIXES = "anchor_keys", "anchor_prefixes"
NAMES_PER_TASK = 100_000
MAX_ANCHOR_LENGTH = 500  # Neo4j indexes no key over 8 kB


class DocumentFrequencies(NamedTuple):
    """How many articles hold each of some terms or anchors."""

    items: Array
    counts: Array

    @staticmethod
    def of(items: Array, bounds: Array) -> "DocumentFrequencies":
        """`bounds` are those of each text's items."""
        kept = np.empty(len(items), np.int32)
        items = kept[: _keep_distinct(items.astype(np.int32), bounds, kept)]
        items.sort()
        heads = np.flatnonzero(np.diff(items, prepend=-1))
        return DocumentFrequencies(items[heads], np.diff(heads, append=len(items)).astype(np.int32))


@jit
def _keep_distinct(items: Array, bounds: Array, kept: Array) -> int:
    """Keep each item once for each text that has it."""
    longest = size = 0
    for text in range(len(bounds) - 1):
        longest = max(longest, bounds[text + 1] - bounds[text])
    slots = np.empty(4 * longest + 1, np.int32)
    for text in range(len(bounds) - 1):
        mask = 0
        while mask < 2 * (bounds[text + 1] - bounds[text]):
            mask = 2 * mask + 1
        slots[: mask + 1] = -1
        for item in items[bounds[text] : bounds[text + 1]]:
            slot = item * 0x9E3779B1 >> 16 & mask
            while slots[slot] >= 0 and slots[slot] != item:
                slot = (slot + 1) & mask
            kept[size] = item
            size += slots[slot] < 0
            slots[slot] = item
    return size


class NameTask(NamedTuple):
    number: int
    table: str
    start: int


class AnchorIndex(KeyIndex):
    def __init__(self, folder: Path) -> None:
        super().__init__(mapped_array(folder, "anchor_index", np.uint64))
        # For an anchor with accents, the anchor that is a copy of it without them, or -1.
        self.copies = mapped_array(folder, "anchor_copies", np.int32)


def collect_phrases(folder: Path, piece: int) -> DocumentFrequencies:
    """Write a piece's link texts and the senses on its disambiguation pages. Return its terms."""
    texts = read_texts(folder, piece, (titles.ARTICLE, titles.EXAMPLE, titles.DISAMBIGUATION))
    tokens, links = texts.tokens, texts.links.with_anchors()
    in_article = texts.role != titles.DISAMBIGUATION
    links = links.take(in_article[links.text])
    names, articles = listed_senses(folder, texts)
    listed = _save_names(folder, piece, names, articles, np.full(len(names), LISTED), count=1)
    _save_phrases(folder, piece, [Phrases.of(tokens, links.first, links.length), listed])
    bounds, terms = Ragged(tokens.bounds, tokens.term).take(np.flatnonzero(in_article))
    return DocumentFrequencies.of(terms, bounds)


def collect_names(folder: Path, task: NameTask) -> tuple[Array, Array]:
    """Write the names of some articles or redirects.

    Return a term for each article's bare title, and for its qualifier, which is -1 if it has none.
    """
    rows = mapped_table(folder, task.table)[task.start : task.start + NAMES_PER_TASK]
    names = rows["title"].to_pylist()
    if task.table == titles.REDIRECTED:
        phrases = _save_names(folder, task.number, names, numpy_of(rows["article"]), numpy_of(rows["named"]))
        _save_phrases(folder, task.number, [phrases])
        return np.empty(0, np.int32), np.empty(0, np.int32)

    parts = list(map(split_qualifier, names))
    qualified = np.flatnonzero([bool(qualifier) for _, qualifier in parts])
    bare = [parts[row][0] for row in qualified]
    articles = task.start + np.concatenate([np.arange(len(names)), qualified])
    named = np.repeat([TITLE, LISTED], [len(names), len(bare)])
    phrases = _save_names(folder, task.number, names + bare, articles, named)
    _save_phrases(folder, task.number, [phrases])

    terms = phrase_terms(Phrases.whole(phrases.tokens).key)
    bare_terms, qualifier_terms = terms[: len(names)], np.full(len(names), -1, np.int32)
    bare_terms[qualified] = terms[len(names) :]
    qualifier_terms[qualified] = phrase_terms(
        Phrases.whole(tokenise([parts[row][1] for row in qualified])).key
    )
    return bare_terms, qualifier_terms


def number_anchors(database: Database, folder: Path) -> None:
    """Sort the phrases into ANCHOR_TEXTS, with the plain forms that are no phrase themselves."""
    database.attach_parts(PHRASES)
    database.run("""
        CREATE TABLE written AS
        SELECT text, min(plain) AS plain, sum(uses)::BIGINT AS uses FROM phrases GROUP BY text;
        CREATE TABLE copied AS
        SELECT text, plain, uses FROM written AS accented
        WHERE plain IS NOT NULL AND NOT EXISTS (FROM written WHERE written.text = accented.plain)""")
    database.save(
        ANCHOR_TEXTS,
        """SELECT text, uses FROM written
           UNION ALL SELECT plain, sum(uses)::BIGINT FROM copied GROUP BY plain
           ORDER BY text""",
    )
    database.run("DROP TABLE written")
    database.save("copied", "SELECT text, plain FROM copied")


def hash_anchors(folder: Path, chunk: int) -> None:
    texts = mapped_table(folder, ANCHOR_TEXTS)["text"].chunk(chunk)
    for name, keys in zip((_KEYS, _PREFIXES), keys_and_prefixes(texts.to_pylist()), strict=True):
        save_array(folder, name, keys, chunk)


def index_anchors(folder: Path) -> None:
    """Call it once each chunk of ANCHOR_TEXTS is hashed."""
    texts = mapped_table(folder, ANCHOR_TEXTS)["text"]
    keys, prefixes = (
        [mapped_array(folder, name, np.uint64, chunk) for chunk in range(texts.num_chunks)]
        for name in (_KEYS, _PREFIXES)
    )
    index = save_index(folder, "anchor_index", keys, prefixes)
    copies = np.full(len(texts), -1, np.int32)
    for batch in mapped_table(folder, "copied").to_batches():
        accented, plain = (index.find(_keys(column.to_pylist())).anchor for column in batch.columns)
        copies[accented] = plain
    save_array(folder, "anchor_copies", copies)
    discard(folder, _KEYS, _PREFIXES)


def _save_names(
    folder: Path, number: int, names: list[str], articles: Array, named: Array, *, count: int = 0
) -> Phrases:
    whole = Phrases.whole(tokenise(names))
    rows = np.flatnonzero(
        (whole.length > 0) & (whole.length <= MAX_PHRASE_TOKENS) & are_kept(folder, articles)
    )
    phrases = whole.take(rows)
    columns = {
        "key": phrases.key,
        "article": articles[rows].astype(np.int32),
        "count": np.full(len(rows), count, np.uint8),
        "named": named[rows].astype(np.uint8),
        "punctuated": writing_of(phrases.tokens, phrases.first, phrases.length).punctuated,
    }
    with drafted(part_path(folder, NAMES, number)) as draft:
        pq.write_table(pa.table(columns), draft, use_dictionary=False)
    return phrases


def _save_phrases(folder: Path, number: int, groups: list[Phrases]) -> None:
    with drafted(part_path(folder, PHRASES, number)) as draft:
        table = pa.concat_tables(map(_distinct, groups))
        pq.write_table(table, draft, compression="zstd", use_dictionary=False, write_statistics=False)


def _distinct(phrases: Phrases) -> pa.Table:
    _, rows, uses = np.unique(phrases.key, return_index=True, return_counts=True)
    phrases = phrases.take(rows)
    texts = phrases.texts()
    plain = Phrases.of(phrases.tokens, phrases.first, phrases.length, plain=True)
    accented = np.flatnonzero(plain.key != phrases.key)
    plain_texts = np.full(len(rows), None)
    plain_texts[accented] = plain.take(accented).texts()
    plain_texts[accented[_keys(plain_texts[accented].tolist()) != plain.key[accented]]] = None
    columns = {
        "text": pa.array(texts, pa.string()),
        "plain": pa.array(plain_texts, pa.string()),
        "uses": uses,
    }
    # A graph finds an anchor by its text, so a phrase whose folded text reads as another phrase can be none.
    findable = _keys(texts) == phrases.key
    return pa.table(columns).filter(
        findable & (numpy_of(pc.utf8_length(columns["text"])) <= MAX_ANCHOR_LENGTH)
    )


def _keys(texts: list[str]) -> Array:
    return Phrases.whole(tokenise(texts)).key
