"""The spots and candidates of a batch of texts, as arrays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

import numpy as np

from linker.candidates.blocks import cut_blocks
from linker.candidates.casing import flatten_case
from linker.candidates.given import given_occurrences
from linker.candidates.models import Models
from linker.candidates.names.gazetteer import consult
from linker.candidates.names.headlines import as_running_text
from linker.candidates.names.short_forms import ShortForms, short_forms
from linker.candidates.names.tagger import Names, tag, tagger_in
from linker.candidates.occurrences import Occurrences, are_plausible, fits_text, places_of
from linker.candidates.relatedness import Edges, SharedInlinks, count_shared, edges_of, suited_to
from linker.core.arrays import (
    Array,
    PerCandidate,
    PerOccurrence,
    PerOption,
    PerSpot,
    Ragged,
    bounds_of,
    grouped,
    numbered_by_first,
    owners_of,
    ranges,
    rows_of,
)
from linker.core.jit import jit
from linker.core.records import Document, Span
from linker.core.settings import Settings
from linker.graph.interface import Anchors, Graph, Senses
from linker.text.edges import with_edges
from linker.text.matching import Matches, find_matches
from linker.text.prose import prose_tokens
from linker.text.tokens import Tokens

Result = TypeVar("Result")


@dataclass(frozen=True)
class Reading:
    """Texts cut into tokens and blocks, with every phrase in them that is an anchor."""

    graph: Graph
    models: Models
    settings: Settings
    tokens: Tokens
    caseless: Array  # whether each text is all in one case
    token_blocks: Array  # the blocks' bounds, in tokens
    given: Occurrences
    matches: Matches
    anchors: Anchors  # of each match
    plausible: Array  # whether each match is written as its anchor may be
    fits: Array  # whether each match may become a spot
    only_own: bool = False  # whether only the links to the user's entities are wanted

    @cached_property
    def names(self) -> Names:
        rows = np.flatnonzero(self.plausible)
        matches, anchors = self.matches.take(rows), rows_of(self.anchors, rows)
        tagger, tokens = tagger_in(self.models), self.tokens
        if tagger.knows(self.graph):
            tokens = as_running_text(self.graph, tokens, tagger.ordinary_index, matches, anchors)
        return tag(
            tagger,
            self.graph,
            tokens,
            self.caseless,
            consult(self.graph, tokens, self.caseless, matches, anchors),
        )

    @cached_property
    def short_forms(self) -> ShortForms:
        return short_forms(tagger_in(self.models).antecedent, self.tokens, self.names)

    def block_of(self, first: Array) -> Array:
        return np.searchsorted(self.token_blocks, first, side="right") - 1


def read(
    graph: Graph,
    models: Models,
    settings: Settings,
    texts: Sequence[str],
    spans: Sequence[Sequence[Span] | None],
) -> Reading:
    graph = suited_to(graph, texts)
    tokens = prose_tokens(graph, texts, spans)
    caseless, blocks = flatten_case(tokens), cut_blocks(tokens, settings.block_tokens)
    given = given_occurrences(graph, tokens, caseless, spans)
    matches = find_matches(tokens, graph.find_anchors, endings=graph.info.endings)
    anchors = graph.anchors(matches.anchor)
    plausible = are_plausible(graph, tokens, matches, anchors)
    fits = plausible & fits_text(tokens, blocks, matches, given)
    return Reading(
        graph, models, settings, tokens, caseless, blocks, given, matches, anchors, plausible, fits
    )


@dataclass
class Batch:
    """Blocks hold spots, and spots hold candidates, each numbered through the whole batch.

    A spot is all the occurrences of one anchor in a block. Spots are in the order of their first occurrence.
    """

    reading: Reading
    occurrences: Occurrences  # in text order
    spot_of: PerOccurrence
    blocks: Array  # bounds, in spots
    anchors: Anchors  # of each spot
    senses: Senses  # of each spot: the candidates
    features: dict[str, Any] = field(default_factory=dict)  # what has been worked out so far, by name

    @property
    def spots(self) -> Array:
        """Bounds, in candidates."""
        return self.senses.bounds

    @cached_property
    def owner(self) -> PerCandidate:
        """Each candidate's spot."""
        return owners_of(self.spots)

    @cached_property
    def options(self) -> Ragged:
        """For each occurrence, the candidates of its spot. Evidence from its context has a row for each."""
        return ranges(self.spots[self.spot_of], self.spots[self.spot_of + 1])

    @cached_property
    def places(self) -> Ragged:
        """For each spot, its occurrences."""
        order = np.argsort(self.spot_of, kind="stable")
        return Ragged(grouped(self.spot_of, len(self.spots) - 1), order)

    @cached_property
    def place_of(self) -> PerOption:
        """Each option's occurrence."""
        return owners_of(self.options.bounds)

    @cached_property
    def text_of(self) -> PerOccurrence:
        """The number of each occurrence's text."""
        return self.reading.tokens.text_number(self.occurrences.first)

    @cached_property
    def heads(self) -> PerSpot:
        """Each spot's first occurrence."""
        return self.places.values[self.places.bounds[:-1]]

    @cached_property
    def repeats(self) -> PerSpot:
        return np.diff(self.places.bounds)

    def option_of(self, candidates: Array, places: Array | slice = slice(None)) -> Array:
        """The option that is each candidate at its occurrence. By default, one for every occurrence."""
        options: Array = self.options.bounds[:-1][places] + candidates - self.spots[self.spot_of[places]]
        return options

    def spot_means(self, rows: PerOccurrence) -> PerSpot:
        return _means(rows, self.spot_of, self.repeats)

    def candidate_means(self, rows: PerOption) -> PerCandidate:
        return _means(rows, self.options.values, self.repeats[self.owner])

    @cached_property
    def required(self) -> PerSpot:
        """Whether the user gave each spot, so that it may not be left without a link."""
        return np.bincount(self.spot_of[self.occurrences.given >= 0], minlength=len(self.spots) - 1) > 0

    @cached_property
    def link_probability(self) -> PerSpot:
        return link_probability(self.anchors)

    @cached_property
    def commonness(self) -> PerCandidate:
        return commonness(self.senses)

    @cached_property
    def shared(self) -> SharedInlinks:
        return count_shared(self.reading.graph, owners_of(self.blocks)[self.owner], self.senses.article)

    @cached_property
    def edges(self) -> Edges:
        pages = self.reading.graph.info.pages
        return edges_of(self.shared, self.blocks, self.spots, self.senses.in_degree, pages)


def once_a_batch(work: Callable[[Batch], Result]) -> Callable[[Batch], Result]:
    """Keep what `work` finds with the batch, for all the features that read it."""

    @wraps(work)
    def remembered(batch: Batch) -> Result:
        if work.__name__ not in batch.features:
            batch.features[work.__name__] = work(batch)
        return cast(Result, batch.features[work.__name__])

    return remembered


def _means(rows: Array, groups: Array, sizes: Array) -> Array:
    """The mean of each group's rows, which are numbers or vectors."""
    if rows.ndim == 1:
        means: Array = np.bincount(groups, rows, len(sizes)) / sizes
        return means
    means = np.zeros((len(sizes), rows.shape[1]))
    _add_rows(rows, groups, means)
    return np.divide(means, sizes[:, None], out=means)


@jit
def _add_rows(rows: Array, groups: Array, sums: Array) -> None:
    for row in range(len(rows)):
        for column in range(rows.shape[1]):
            sums[groups[row], column] += rows[row, column]


def link_probability(anchors: Anchors) -> Array:
    share: Array = np.minimum(anchors.linked, anchors.seen) / np.maximum(anchors.seen, 1)
    return share


def commonness(senses: Senses) -> Array:
    """The share of its anchor's links that each sense has. With no links, the senses share alike."""
    sizes = np.diff(senses.bounds)
    totals = np.repeat(senses.total, sizes)
    shares: Array = np.where(totals > 0, senses.links / np.maximum(totals, 1), 1 / np.repeat(sizes, sizes))
    return shares


def keep_senses(senses: Senses, kept: Array) -> Senses:
    rows = np.flatnonzero(kept)
    return Senses(bounds_of(kept)[senses.bounds], senses.total, *(column[rows] for column in senses[2:]))


def group_spots(reading: Reading, occurrences: Occurrences) -> tuple[PerOccurrence, PerSpot]:
    """Each occurrence's spot, and each spot's first occurrence."""
    return numbered_by_first(occurrences.key + reading.block_of(occurrences.first).astype(np.uint64))


def assemble(
    reading: Reading, occurrences: Occurrences, spot_of: Array, anchors: Anchors, senses: Senses
) -> Batch:
    """Leave out the spots that have no candidate."""
    sizes = np.diff(senses.bounds)
    spots, rows = np.flatnonzero(sizes), np.flatnonzero(sizes[spot_of])
    occurrences, spot_of = occurrences.take(rows), bounds_of(sizes > 0)[spot_of[rows]]
    block = np.empty(len(spots), np.int64)
    block[spot_of] = reading.block_of(occurrences.first)
    return Batch(
        reading,
        occurrences,
        spot_of,
        grouped(block, len(reading.token_blocks) - 1),
        rows_of(anchors, spots),
        senses._replace(bounds=bounds_of(sizes[spots]), total=senses.total[spots]),
    )


def places_in_texts(
    batch: Batch, documents: Sequence[Document], rows: Array, titles: Sequence[str] = ()
) -> tuple[Array, Array, Array]:
    """The document of each of these occurrences, and where it starts and ends there.

    With the `titles` that they are linked to, they take the punctuation at those titles' edges.
    """
    tokens, occurrences = batch.reading.tokens, batch.occurrences.take(rows)
    text = tokens.text_number(occurrences.first)
    places = with_edges(tokens, *places_of(tokens, *occurrences[:2]), titles)
    starts, ends = (place - tokens.char_bounds[text] for place in places)
    if (given := occurrences.given >= 0).any():
        spans = np.array([span for document in documents for span in document.spans or ()])
        starts[given], ends[given] = spans[occurrences.given[given]].T
    return text, starts, ends
