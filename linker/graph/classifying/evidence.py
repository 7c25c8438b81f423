"""What tells an article's type, as hashed features. Changing any of it calls for new weights."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array, Ragged, grouped, owners_of, rows_of
from linker.graph.classifying.phrases import endings, in_order, noun_phrases
from linker.graph.classifying.usage import Usage, usage_of
from linker.graph.tables import ANCHORS, ARTICLES, CATEGORIES, MEMBERSHIPS, SENSES, TableSource, numbered
from linker.text.bags import COUNTS, REST
from linker.text.tokens import LOWER

# The sources of evidence. Training hides some at random, so that each learns to do without the others.
VIEWS = TITLE, QUALIFIER, INFOBOX, DESCRIPTION, CATEGORY, CASE, CONTEXT = range(7)

_BAGS = ("beside", "names", "around")
# All that is read of the tables, besides the ends of relationships.
COLUMNS_READ = {
    ARTICLES.name: ("title", "description", "infobox", "own", *_BAGS),
    ANCHORS.name: ("seenLower", "seenCapital"),
    CATEGORIES.name: ("title",),
    SENSES.name: ("count", "lower", "upper", "named"),
    MEMBERSHIPS.name: (),
}

_ODD = np.uint64(0x9E3779B97F4A7C15)
_SHARES = [0.001, 0.05, 0.2, 0.4, 0.6, 0.85]
_AMOUNTS = [1, 2, 4, 10]
_PATTERN_TOKENS = 5
_RAREST_TERM = 1 / 25  # of a bag, in uses for each link


class Features(NamedTuple):
    """Features of one sort, for a batch of articles."""

    view: int
    article: Array
    key: Array  # uint32
    value: Array  # float32


class Articles(NamedTuple):
    """All that is read of a batch of articles."""

    titles: Sequence[str]
    descriptions: Sequence[str]
    infoboxes: Sequence[str]
    own: Array
    categories: Ragged  # rows of `category_words`
    usage: Usage
    bags: dict[str, Ragged]  # of the links to it


def articles_in(tables: TableSource) -> Iterator[tuple[slice, Articles]]:
    usage = usage_of(tables)
    names = [category_words(batch["title"].to_pylist()) for batch in tables.batches(CATEGORIES)]
    words = np.concatenate([category_words([]), *names])
    memberships = tables.batches(MEMBERSHIPS)
    waiting = np.empty((2, 0), np.int32)
    for rows, batch in numbered(tables, ARTICLES):
        while not (waiting[0, -1:] >= rows.stop).any() and (more := next(memberships, None)) is not None:
            waiting = np.hstack([waiting, [column.to_numpy() for column in more.columns]])
        (article, category), waiting = np.hsplit(waiting, [np.searchsorted(waiting[0], rows.stop)])
        yield (
            rows,
            Articles(
                titles=batch["title"].to_pylist(),
                descriptions=batch["description"].to_pylist(),
                infoboxes=batch["infobox"].to_pylist(),
                own=batch["own"].to_numpy(zero_copy_only=False),
                categories=Ragged(grouped(article - rows.start, len(batch)), words[category]),
                usage=rows_of(usage, np.arange(rows.start, rows.stop)),
                bags={name: _ragged(batch[name]) for name in _BAGS},
            ),
        )


def category_words(titles: Sequence[str]) -> Array:
    """For each category, its head, its first word, and its head with the word before."""
    phrases = noun_phrases(titles)
    head = phrases.word_at(phrases.rest - 1)
    pair = _both(phrases.word_at(phrases.rest - 2), head)
    return np.stack([head, phrases.word_at(phrases.start), pair], axis=1)


def features_of(articles: Articles) -> Iterator[Features]:
    parts = [title.rpartition(" (") if title.endswith(")") else ("", "", "") for title in articles.titles]
    names = [name or title for (name, _, _), title in zip(parts, articles.titles, strict=True)]
    qualifiers = [qualifier if name else "" for name, _, qualifier in parts]
    yield from _of_titles(names, np.array([bool(text) for text in qualifiers], np.bool_), articles.usage)
    yield from _of_definitions(QUALIFIER, qualifiers)
    yield from _of_definitions(INFOBOX, articles.infoboxes)
    yield from _of_definitions(DESCRIPTION, articles.descriptions)
    for place, name in enumerate(("category head", "category start", "category pair")):
        yield _many(CATEGORY, name, Ragged(articles.categories.bounds, articles.categories.values[:, place]))
    for name, bag in articles.bags.items():
        yield _of_bags(name, bag, articles.usage.links)


def _of_titles(names: Sequence[str], qualified: Array, usage: Usage) -> Iterator[Features]:
    phrases = noun_phrases(names)
    tokens, start, rest, end = phrases.tokens, phrases.start, phrases.rest, phrases.end
    bounds, length = tokens.bounds, np.minimum(end - start, 3)
    cased = phrases._replace(word=_both(phrases.word, tokens.shape == LOWER))
    head, first = cased.word_at(rest - 1), phrases.word_at(start)
    looks = _both(tokens.shape, tokens.gap, tokens.end - tokens.start == 1)
    yield _one(TITLE, "title", _both(in_order(tokens.plain, bounds, limit=16), qualified))
    yield _one(TITLE, "pattern", _both(in_order(looks, bounds, limit=_PATTERN_TOKENS), qualified))
    yield _one(TITLE, "first", _both(first, length > 1))
    yield _one(TITLE, "head", _both(head, rest - start > 1))
    yield _one(TITLE, "head and next", _both(head, phrases.word_at(rest)))
    yield _one(TITLE, "last", _both(phrases.word_at(end - 1), rest < end, length > 1))
    yield _many(TITLE, "word", Ragged(bounds, phrases.word))
    for letters in (2, 3, 4):
        ending = phrases._replace(word=_both(endings(tokens, letters), tokens.shape == LOWER))
        yield _one(TITLE, f"head's last {letters}", _both(ending.word_at(rest - 1), rest - start > 1), 0.5)
        yield _one(TITLE, f"first's last {letters}", _both(ending.word_at(start), length > 1), 0.5)

    # "Pink Floyd" and "Pink noise" differ, even if both are only ever linked at the start of a line.
    small_words = np.bincount(owners_of(bounds), tokens.shape == LOWER, len(names)).astype(np.int64)
    form = _both(length > 1, small_words > 0, small_words == end - start - 1, qualified)
    seen = usage.seen_lower + usage.seen_capital
    for name, part, whole in (
        ("lower", usage.lower, usage.links),
        ("upper", usage.upper, usage.links),
        ("named lower", usage.named_lower, usage.named_links),
        ("seen lower", usage.seen_lower, seen),
    ):
        share = _both(np.digitize(part / np.maximum(whole, 1), _SHARES), np.digitize(whole, _AMOUNTS))
        yield _one(CASE, name, _both(share, form))


def _of_definitions(view: int, texts: Sequence[str]) -> Iterator[Features]:
    """A qualifier, an infobox's name and a description each say what a thing is, and in the same words."""
    rows = np.flatnonzero([bool(text) for text in texts])
    phrases = noun_phrases([texts[row] for row in rows.tolist()], defining=True)
    tokens, start, rest, end = phrases.tokens, phrases.start, phrases.rest, phrases.end
    head, before = phrases.word_at(rest - 1), phrases.word_at(rest - 2)
    opening = tokens.bounds[:-1]
    subject_shape = phrases._replace(word=tokens.shape + np.uint64(1)).word_at(start - 2)
    for features in (
        _one(view, "kind", head),
        _one(view, f"kind in {view}", head),
        _one(view, "kind and word before", _both(before, head)),
        _many(view, "kind word", phrases.words(start, rest)),
        _many(view, "later word", phrases.words(rest, end)),
        _one(view, f"opening of {view}", _both(phrases.word_at(opening), start > opening)),
        _one(view, f"subject of {view}", _both(subject_shape, np.minimum(start - opening, 3))),
    ):
        yield features._replace(article=rows[features.article])


def _of_bags(name: str, bags: Ragged, links: Array) -> Features:
    article, counts = owners_of(bags.bounds), COUNTS[bags.values & 255]
    uses = np.where(bags.values >> 8 == REST, 1, counts)  # of each term that the entry stands for
    kept = np.flatnonzero(uses >= _RAREST_TERM * links[article])
    article, counts = article[kept], counts[kept]
    # A vector of square roots, whose length grows slowly with the links that it was counted from.
    scale = np.log2(1 + np.minimum(links, 50)) / np.maximum(np.bincount(article, counts, len(links)), 1)
    value = np.sqrt(counts * scale[article]).astype(np.float32)
    return Features(CONTEXT, article, _hashed(name, bags.values[kept] >> 8), value)


def _one(view: int, name: str, keys: Array, value: float = 1) -> Features:
    return Features(view, np.arange(len(keys)), _hashed(name, keys), np.full(len(keys), value, np.float32))


def _many(view: int, name: str, keys: Ragged) -> Features:
    article = owners_of(keys.bounds)
    value = (np.diff(keys.bounds)[article] ** -0.5).astype(np.float32)
    return Features(view, article, _hashed(name, keys.values), value)


def _both(*columns: Array) -> Array:
    """A key for each combination of values."""
    keys = np.ones(len(columns[0]), np.uint64)
    for column in columns:
        keys = (keys ^ column.astype(np.uint64)) * _ODD
        keys ^= keys >> np.uint64(29)
    return keys


def _hashed(name: str, keys: Array) -> Array:
    salt = np.uint64(zlib.crc32(name.encode()) << 32)
    return ((_both(keys ^ salt) * _ODD) >> np.uint64(32)).astype(np.uint32)


def _ragged(lists: pa.Array) -> Ragged:
    bounds = lists.offsets.to_numpy()
    return Ragged(bounds - bounds[0], lists.flatten().to_numpy())
