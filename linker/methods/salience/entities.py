"""The mentions of a batch, grouped by what they stand for."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from linker.core.arrays import Array, owners_of
from linker.core.records import UNKNOWN, Annotation, Mention

PerMention: TypeAlias = Array
PerEntity: TypeAlias = Array
Columns = dict[str, PerEntity]


class Entities(NamedTuple):
    """In the order of their texts, and then of their first mentions."""

    bounds: Array  # of each text's entities
    text: PerEntity
    heads: list[Mention]  # each entity's first mention
    counts: PerEntity
    mentions: list[Mention]
    owner: PerMention

    @staticmethod
    def of(annotations: Sequence[Annotation]) -> "Entities":
        mentions: list[Mention] = []
        owners: list[int] = []
        bounds = [0]
        for annotation in annotations:
            named = [mention for mention in annotation.mentions if mention.entity is not None]
            numbers: dict[str | None, int] = {}
            owners += [numbers.setdefault(mention.entity, bounds[-1] + len(numbers)) for mention in named]
            mentions += named
            bounds.append(bounds[-1] + len(numbers))
        owner, limits = np.array(owners, np.int64), np.array(bounds)
        _, firsts, counts = np.unique(owner, return_index=True, return_counts=True)
        heads = [mentions[row] for row in firsts.tolist()]
        return Entities(limits, owners_of(limits), heads, counts, mentions, owner)

    def sums(self, values: PerMention) -> PerEntity:
        return np.bincount(self.owner, values, len(self.heads))

    def means(self, values: PerMention) -> PerEntity:
        means: Array = self.sums(values) / self.counts
        return means

    def maxima(self, values: PerMention) -> PerEntity:
        return _maxima(values, self.owner, len(self.heads))

    def minima(self, values: PerMention) -> PerEntity:
        return -self.maxima(-values)

    def ranks(self, values: PerEntity) -> PerEntity:
        """Each one's place in its text, by falling value and then by first mention."""
        ranks = np.empty(len(values), np.int64)
        ranks[np.lexsort((-values, self.text))] = np.arange(len(values)) - self.bounds[self.text]
        return ranks

    def shares(self, values: PerEntity) -> PerEntity:
        """Each value as a share of the largest in its text."""
        shares: Array = values / np.maximum(_maxima(values, self.text, len(self.bounds))[self.text], 1e-9)
        return shares


def name_of(mention: Mention) -> str:
    """Its article's title, or else its fullest name."""
    return mention.title or (mention.entity or "").removeprefix(UNKNOWN)


def _maxima(values: Array, groups: Array, size: int) -> Array:
    most = np.full(size, -np.inf)
    np.maximum.at(most, groups, values.astype(np.float64))
    return most
