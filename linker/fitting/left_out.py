"""A graph as it would be without one of its articles, so that an example never sees its own counts."""

from functools import cached_property
from typing import Any

import numpy as np

from linker.candidates.batch import keep_senses
from linker.core.arrays import Array, Ragged, bounds_of, owners_of, ranges
from linker.graph.interface import Anchors, Example, Graph, Senses
from linker.graph.tables import REDIRECT
from linker.text import bags
from linker.text.matching import find_matches
from linker.text.phrases import Phrases, writing_of
from linker.text.tokens import TERM_BITS, tokenise

# Senses past the limit can move up into it when the article's links are taken from those before them.
_SPARE_SENSES = 4


class LeftOut:
    """A Graph. What the loader counted in `example` is counted again here, and taken off each answer."""

    def __init__(self, graph: Graph, example: Example) -> None:
        self._graph = graph.in_bulk()
        self.tokens = tokens = tokenise([example.text])
        starts, ends = np.array([link[:2] for link in example.links], np.int64).reshape(-1, 2).T
        ids = graph.resolve([example.title, *(link[2] for link in example.links)])
        self.article, self.targets = ids[0], np.unique(ids[1:])
        first, length = tokens.touching(starts, ends)
        worded = length > 0
        self._first, self._length, self._target = first[worded], length[worded], ids[1:][worded]
        self._anchor = graph.find_anchors(Phrases.of(tokens, self._first, self._length)).anchor
        self._writing = writing_of(tokens, self._first, self._length)
        # Each sense handed out that this article uses, with the links that use it.
        self._sense_links: dict[int, Array] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._graph, name)

    def in_bulk(self) -> "LeftOut":
        return self

    @cached_property
    def _counted(self) -> tuple[Array, ...]:
        """For each count of Anchors, the anchors that this article adds one to."""
        matches = find_matches(self.tokens, self._graph.find_anchors)
        writing = writing_of(self.tokens, matches.first, matches.length)
        seen = matches.anchor, matches.anchor[writing.lower], matches.anchor[writing.capital]
        return tuple(np.unique(ids) for ids in (self._anchor, *seen, self._anchor[self._writing.lower]))

    def anchors(self, anchors: Array) -> Anchors:
        whole = self._graph.anchors(anchors)
        counts = zip(whole, self._counted, strict=False)
        return Anchors._make(
            [*(np.maximum(n - _among(anchors, own), 0) for n, own in counts), whole.punctuated]
        )

    def senses(self, anchors: Array, limit: int) -> Senses:
        whole = self._graph.senses(anchors, limit + _SPARE_SENSES)
        owner, linked = owners_of(whole.bounds), _among(whole.article, self.targets)
        links, lower, upper = whole.links.copy(), whole.lower.copy(), whole.upper.copy()
        rows = np.flatnonzero(linked)
        uses = (anchors[owner[rows], None] == self._anchor) & (whole.article[rows, None] == self._target)
        for counts, counted in ((links, True), (lower, self._writing.lower), (upper, self._writing.upper)):
            counts[rows] = np.maximum(counts[rows] - (uses & counted).sum(axis=1), 0)
        self._sense_links.update(zip(whole.id[rows].tolist(), uses, strict=True))
        total = np.maximum(whole.total - (anchors[:, None] == self._anchor).sum(axis=1), 0)
        senses = whole._replace(
            total=total, links=links, lower=lower, upper=upper, in_degree=whole.in_degree - linked
        )

        exists = (links > 0) | (whole.named > 0)
        orphans = np.flatnonzero(linked & (senses.in_degree == 0))
        exists[orphans] &= np.array(
            [bool(a.page_id) for a in self._graph.articles(whole.article[orphans])], bool
        )
        # Ties go by title. Left in place, a sense would betray that it had just lost a link.
        moved = np.flatnonzero(_among(owner, np.unique(owner[links < whole.links])))
        titles = self._graph.titles(whole.article[moved])
        tie = np.zeros(len(owner), np.int64)
        tie[moved[sorted(range(len(titles)), key=titles.__getitem__)]] = np.arange(len(titles))
        order = np.lexsort((tie, -links, owner))
        senses = Senses(senses.bounds, total, *(column[order] for column in senses[2:]))
        senses = keep_senses(senses, exists[order])
        rank = np.arange(len(senses.id)) - senses.bounds[owners_of(senses.bounds)]
        return keep_senses(senses, (rank < limit) | (senses.named >= REDIRECT))

    def shared_inlinks(self, groups: Ragged) -> Ragged:
        bounds, cells = self._graph.shared_inlinks(groups)
        cells, linked = cells.copy(), _among(groups.values, self.targets)
        for group in range(len(bounds) - 1):
            members = np.flatnonzero(linked[groups.bounds[group] : groups.bounds[group + 1]])
            size = groups.bounds[group + 1] - groups.bounds[group]
            cells[(bounds[group] + members[:, None] * size + members).ravel()] -= 1
        return Ragged(bounds, cells)

    def bags(self, column: str, articles: Array) -> Ragged:
        whole = self._graph.bags(column, articles)
        if column in ("lead", "body", "contexts"):
            return _kept(whole, np.repeat(articles != self.article, np.diff(whole.bounds)))
        vocabulary = None if column == "beside" else self._graph.vocabulary()
        own = _terms_used(articles[:, None] == self._target, self._link_terms(column))
        return bags_less(whole, *own, bags.LIMITS[column], vocabulary)

    def sense_bags(self, senses: Array) -> Ragged:
        unused = np.zeros(len(self._target), np.bool_)
        uses = np.array([self._sense_links.get(sense, unused) for sense in senses.tolist()], np.bool_)
        own = _terms_used(uses.reshape(len(senses), len(unused)), self._link_terms("beside"))
        return bags_less(self._graph.sense_bags(senses), *own, bags.SENSE_LIMITS)

    def _link_terms(self, column: str) -> Ragged:
        tokens, first, length = self.tokens, self._first, self._length
        if column == "around":
            return bags.terms_around(tokens, first, length)
        if column == "beside":
            return Ragged(
                np.arange(len(first) + 1) * bags.BESIDE_TERMS,
                bags.terms_beside(tokens, first, length).ravel(),
            )
        bounds, positions = ranges(first, first + length)
        return Ragged(bounds, tokens.term[positions])


def _among(values: Array, ordered: Array) -> Array:
    found: Array = np.append(ordered, -2)[np.searchsorted(ordered, values)] == values
    return found


def _kept(whole: Ragged, kept: Array) -> Ragged:
    return Ragged(bounds_of(kept)[whole.bounds], whole.values[kept])


def _terms_used(uses: Array, link_terms: Ragged) -> tuple[Array, Array]:
    """Each term of the links that a bag uses, after that bag. `uses` has a row a bag and a column a link."""
    rows, links = np.nonzero(uses)
    own = link_terms.take(links)
    return rows[owners_of(own.bounds)], own.values


def bags_less(
    whole: Ragged, rows: Array, terms: Array, limits: bags.Limits, vocabulary: bags.Vocabulary | None = None
) -> Ragged:
    """The bags as they would have been packed without one use of each of `terms`, in the bag of its row.

    A term that thinning kept only because these uses repeat it must go too. Otherwise the right candidate
    would match more of an example's words than it does of a new text's.
    """
    if vocabulary is not None:
        telling = vocabulary.idf(terms) > 0
        rows, terms = rows[telling], terms[telling]
    touched, rows = np.unique(rows, return_inverse=True)
    keys, uses = np.unique(rows << TERM_BITS | terms, return_counts=True)
    bounds, positions = ranges(whole.bounds[touched], whole.bounds[touched + 1])
    bag, term, counts = (
        owners_of(bounds),
        whole.values[positions] >> 8,
        bags.COUNTS[whole.values[positions] & 255],
    )
    held, left, is_rest = bag << TERM_BITS | term, counts.copy(), term == bags.REST
    present = _among(keys, held)
    left[np.searchsorted(held, keys[present])] -= uses[present]

    def in_each(amounts: Array) -> Array:
        return np.bincount(bag, amounts, len(touched))

    if limits.thinned_to:
        dropped = in_each(counts * is_rest) / limits.rest_share
        dropped -= np.bincount(keys >> TERM_BITS, uses * ~present, len(touched))
        crowded = (in_each(is_rest) > 0) & (dropped + in_each((left > 0) & ~is_rest) > limits.thinned_to)
        rank, least = bags.thinning_ranks(term, vocabulary), np.full(len(touched), np.inf)
        np.minimum.at(least, bag, np.where((counts == 1) & ~is_rest, rank, np.inf))
        thinned = crowded[bag] & (left == 1) & ~is_rest & (rank < least[bag])
        left[thinned] = 0
        left[is_rest] = ((dropped + in_each(thinned)) * limits.rest_share)[bag[is_rest]]
    values = whole.values.copy()
    values[positions] = bags.entries_of(term, np.maximum(left, 0))
    return _kept(Ragged(whole.bounds, values), values & 255 > 0)
