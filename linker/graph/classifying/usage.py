"""How the wiki writes each article's name: in small letters, as a common noun is, or with capitals."""

from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array
from linker.graph.tables import ANCHORS, ARTICLES, SENSES, TITLE, TableSource, numbered


class Usage(NamedTuple):
    """Counts, with a row for each article."""

    links: Array
    lower: Array  # of the links, those with a small first letter
    upper: Array  # and those in capitals
    named_links: Array  # the links that use one of its names. Others may be adjectives: [[France|français]]
    named_lower: Array
    seen_lower: Array  # the articles that have its title with a small first letter
    seen_capital: Array  # and with a capital inside a sentence

    @staticmethod
    def none(articles: int) -> "Usage":
        return Usage(*np.zeros((len(Usage._fields), articles), np.int32))


def usage_of(tables: TableSource) -> Usage:
    usage = Usage.none(tables.count(ARTICLES))
    seen_lower, seen_capital = np.zeros((2, tables.count(ANCHORS)), np.int32)
    for rows, batch in numbered(tables, ANCHORS):
        seen_lower[rows], seen_capital[rows] = batch["seenLower"].to_numpy(), batch["seenCapital"].to_numpy()
    for batch in tables.batches(SENSES):
        anchor, article, links, lower, upper, named = (
            batch[name].to_numpy() for name in ("anchor", "article", "count", "lower", "upper", "named")
        )
        counts = Usage(
            links=links,
            lower=lower,
            upper=upper,
            named_links=links * (named > 0),
            named_lower=lower * (named > 0),
            seen_lower=seen_lower[anchor] * (named == TITLE),
            seen_capital=seen_capital[anchor] * (named == TITLE),
        )
        for sums, count in zip(usage, counts, strict=True):
            np.add.at(sums, article, count)
    return usage


def is_common_noun(usage: Usage) -> Array:
    """In any language that writes them small. Links say it best, as the same words may have other senses."""
    linked_lower = 2 * usage.named_lower > usage.named_links
    seen_lower = usage.seen_lower > usage.seen_capital
    common: Array = linked_lower | (seen_lower & ((usage.named_lower > 0) | (usage.named_links <= 1)))
    return common
