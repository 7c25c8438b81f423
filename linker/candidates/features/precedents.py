"""How the other texts of a user's gold treat each phrase: whether they link it, and to what.

A text is never its own precedent. So weights learned on the gold, and options fitted on it afterwards,
meet these counts as a new text would.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array, PerOption
from linker.graph.interface import Graph

PRECEDENT_FEATURES = tuple(
    f"precedent_{name}" for name in ("seen", "chosen", "share", "other", "unlinked", "article")
)

_ODD = np.uint64(0x9E3779B97F4A7C15)


class Precedents:
    """`rows` are [a text's fingerprint, a phrase's key, the title that it has there or None]."""

    def __init__(self, rows: Sequence[Sequence[Any]], graph: Graph) -> None:
        self.rows = rows
        texts, phrases = (np.array([row[column] for row in rows], np.uint64) for column in (0, 1))
        linked = np.array([row[2] is not None for row in rows], np.bool_)
        titles = [row[2] for row in rows if row[2] is not None]
        articles = graph.resolve(titles).astype(np.uint64) if titles else phrases[:0]
        self._seen = _TextCounts(phrases, texts)
        self._linked = _TextCounts(phrases[linked], texts[linked])
        self._chosen = _TextCounts(_paired(phrases[linked], articles), texts[linked])
        self._articles = _TextCounts(articles, texts[linked])

    @staticmethod
    def of_labels(labelled: Iterable[tuple[Batch, PerOption]], graph: Graph) -> "Precedents":
        """From batches, each with whether its options are right."""
        rows: set[tuple[int, int, str]] = set()
        for batch, right_options in labelled:
            right = batch.candidate_means(right_options) > 0
            titles = np.full(len(right), "", object)
            titles[right] = graph.titles(batch.senses.article[right])
            unlinked = np.bincount(batch.owner, right)[batch.owner] == 0
            columns = (column[right | unlinked].tolist() for column in (*_identities(batch), titles))
            rows.update(zip(*columns, strict=True))
        return Precedents([[text, phrase, title or None] for text, phrase, title in sorted(rows)], graph)

    def anonymous(self, graph: Graph) -> "Precedents":
        """With the texts numbered, so that none is recognised and each is its own precedent too."""
        numbers = {text: number for number, text in enumerate(dict.fromkeys(row[0] for row in self.rows))}
        return Precedents([[numbers[text], phrase, title] for text, phrase, title in self.rows], graph)

    def features(self, batch: Batch) -> dict[str, PerOption]:
        if not self.rows:
            return dict.fromkeys(PRECEDENT_FEATURES, np.zeros(len(batch.place_of)))
        (texts, phrases), articles = _identities(batch), batch.senses.article.astype(np.uint64)
        seen, linked = self._seen.others(phrases, texts), self._linked.others(phrases, texts)
        chosen = self._chosen.others(_paired(phrases, articles), texts)
        shares = (count / (seen + 0.5) for count in (chosen, linked - chosen, seen - linked))
        columns = (
            np.log1p(seen),
            np.log1p(chosen),
            *shares,
            np.log1p(self._articles.others(articles, texts)),
        )
        return {
            name: column[batch.options.values]
            for name, column in zip(PRECEDENT_FEATURES, columns, strict=True)
        }


class _TextCounts:
    def __init__(self, keys: Array, texts: Array) -> None:
        self._pairs, distinct = np.unique(_paired(keys, texts), return_index=True)
        self._keys = np.sort(keys[distinct])

    def others(self, keys: Array, texts: Array) -> Array:
        """How many texts have each key, apart from the one beside it."""
        counts: Array = _count(self._keys, keys) - _count(self._pairs, _paired(keys, texts))
        return counts


def _count(ordered: Array, keys: Array) -> Array:
    return np.searchsorted(ordered, keys, side="right") - np.searchsorted(ordered, keys)


def _paired(keys: Array, others: Array) -> Array:
    pairs: Array = keys * _ODD ^ others
    return pairs


def _identities(batch: Batch) -> tuple[Array, Array]:
    """For each candidate, a fingerprint of its text and the key of its phrase."""
    tokens, place = batch.reading.tokens, batch.heads[batch.owner]
    sums = np.append(np.uint64(0), np.cumsum(tokens.key))
    return np.diff(sums[tokens.bounds])[batch.text_of[place]], batch.occurrences.key[place]
