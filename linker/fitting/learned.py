"""Train the default method: on the wiki's own links, or further on a user's labels."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from linker.candidates.features.naming import has_type
from linker.candidates.features.precedents import PRECEDENT_FEATURES, Precedents
from linker.candidates.features.rows import FeatureNames, Rows
from linker.candidates.models import Content, shipped_content
from linker.candidates.models.network import Network
from linker.core.console import notice, progress
from linker.core.errors import InputError
from linker.core.records import PLACE, GoldDocument
from linker.fitting import catalogue
from linker.fitting.descent import TrainingSet, descend
from linker.fitting.examples import Examples, completed, examples_of, labelled_batches, precedents_of
from linker.fitting.labelled_rows import LabelledRows
from linker.fitting.strangers import strangers
from linker.fitting.two_senses import two_senses
from linker.methods.default.model import NAME, Model, model_in
from linker.methods.default.ranking import without_counts
from linker.methods.default.spots import all_spots
from linker.methods.engine import Engine

RANKER_LAYERS, LINKING_LAYERS = (64, 32), (48, 16)
# Every phrase of a text teaches the spotter, so it needs fewer articles than the ranker.
_SPOTTER_ARTICLES = 2_000
_ARTICLES_AT_ONCE = 100
_TWO_SENSE_WEIGHT = 3
# For each article: made-up texts with two senses, and articles that are given strangers.
_TWO_SENSE_SHARE, _STRANGER_SHARE = 0.375, 0.1
# With fewer ambiguous links than this, the networks start from the shipped ones.
ENOUGH_ALONE = 50_000
_CASELESS_ONE_IN = 8


class TrainingRows(NamedTuple):
    """What is known of labelled spans, and of the phrases that the linker finds by itself."""

    names: FeatureNames
    given: list[LabelledRows]
    found: list[LabelledRows]
    settled: list[LabelledRows]  # found, and of known meaning
    unlike_links: list[LabelledRows]  # of those, the kinds that links show badly: repeats, and demonyms


def train(engine: Engine, gold: Sequence[GoldDocument] | None) -> Content:
    if gold is not None:
        return _adapted(engine, gold).to_json()
    if model_in(engine.models).adapted:
        notice("This replaces the model adapted to your labels. Run 'linker train --gold' again afterwards.")
    shipped = Model.of_json(shipped_content(NAME), engine.graph)
    if engine.graph.info.catalogue:
        notice("On a catalogue the default method reads the links as they are. To adapt it, give --gold.")
        return shipped.to_json()
    return _learned(shipped, wiki_rows(engine, shipped.names())).to_json()


def wiki_rows(engine: Engine, names: FeatureNames) -> TrainingRows:
    rows, examples = (
        TrainingRows(names, [], [], [], []),
        map(_partly_caseless, examples_of(engine.graph, None)),
    )
    no_labels, done = Precedents([], engine.graph), 0
    with progress("Learning the default method from the wiki's links") as advance:
        while some := list(islice(examples, _ARTICLES_AT_ONCE)):
            _add_rows(rows, engine, some, no_labels, given=True)
            if done < _SPOTTER_ARTICLES:
                _add_rows(rows, engine, some, no_labels, given=False)
            done += len(some)
            advance(len(some))
        made_up = chain(
            two_senses(engine.graph, int(_TWO_SENSE_SHARE * done)),
            strangers(engine.graph, int(_STRANGER_SHARE * done)),
        )
        before = len(rows.unlike_links)
        _add_rows(rows._replace(found=[]), engine, made_up, no_labels, given=False)
        # They are few, and all that teaches what to make of a sentence at odds with its text.
        rows.unlike_links.extend(rows.unlike_links[before:] * (_TWO_SENSE_WEIGHT - 1))
    return rows


def _learned(shipped: Model, rows: TrainingRows) -> Model:
    ranking = _joined(rows.given + rows.unlike_links, LabelledRows.for_ranker)
    if len(ranking.bounds) <= ENOUGH_ALONE:
        notice("This wiki has few ambiguous links, so training starts from the shipped weights.")
        return _tuned(shipped, rows, epochs=3, step=5e-4)
    untrained = Network.untrained(rows.names.ranking_inputs(), ranking.rows, RANKER_LAYERS, seed=0)
    ranker = descend(untrained, ranking, epochs=6, step=2e-3, decay=0.8)
    del ranking

    def linking(parts: list[LabelledRows], ask: Callable[[LabelledRows, Network], TrainingSet]) -> Network:
        data = _joined(parts, lambda part: ask(part, ranker))
        return descend(
            Network.untrained(rows.names.linking_inputs(), data.rows, LINKING_LAYERS, seed=0),
            data,
            epochs=6,
        )

    spotter, checker = (
        linking(rows.found, LabelledRows.for_spotter),
        linking(rows.given + rows.settled, LabelledRows.for_checker),
    )
    return replace(shipped, ranker=ranker, spotter=spotter, checker=checker)


def _adapted(engine: Engine, gold: Sequence[GoldDocument]) -> Model:
    graph, base = engine.graph, model_in(engine.models)
    if base.base is not None:  # tuning twice on the same labels would learn them by heart
        base = Model.of_json(base.base, graph)
    if graph.info.catalogue:
        return catalogue.adapted(engine, gold, base)
    examples = list(examples_of(graph, gold))
    names = FeatureNames.read_by(*base.names().ranking_inputs(), *PRECEDENT_FEATURES)
    with progress("Adapting the default method to the labels"):
        precedents = precedents_of(
            engine, examples, partial(all_spots, adapted=True), engine.plan(NAME).settings
        )
        rows, whole = (
            TrainingRows(names, [], [], [], []),
            completed(engine.with_models({NAME: base.to_json()}), gold, NAME),
        )
        _add_rows(rows, engine, examples, precedents, given=True)
        _add_rows(rows, engine, examples_of(graph, whole), precedents, given=False)
    if not any(part.right.any() for part in rows.given):
        raise InputError(
            "No labelled span has its article among its candidates here, so nothing can be learned."
        )
    tuned = _tuned(base, rows, epochs=10, step=2e-3)
    # In use, a text that the user has labelled should follow its own labels.
    return replace(tuned, precedents=precedents.anonymous(graph), base=base.to_json())


def _tuned(base: Model, rows: TrainingRows, *, epochs: int, step: float) -> Model:
    def tune(network: Network, inputs: tuple[str, ...], data: TrainingSet) -> Network:
        return descend(network.widened(inputs, data.rows), data, epochs=epochs, step=step, tuning=True)

    ranker = tune(
        base.ranker,
        rows.names.ranking_inputs(),
        _joined(rows.given + rows.unlike_links, LabelledRows.for_ranker),
    )
    linking = rows.names.linking_inputs()
    spotter = tune(base.spotter, linking, _joined(rows.found, lambda part: part.for_spotter(ranker)))
    checker = tune(
        base.checker, linking, _joined(rows.given + rows.settled, lambda part: part.for_checker(ranker))
    )
    return replace(base, ranker=ranker, spotter=spotter, checker=checker)


def _add_rows(
    rows: TrainingRows, engine: Engine, examples: Iterable[Examples], precedents: Precedents, *, given: bool
) -> None:
    """Add one part or none, for the given spans or for the phrases found, less what a rule decides."""
    spot, settings = (
        partial(all_spots, adapted=PRECEDENT_FEATURES[0] in rows.names.options),
        engine.plan(NAME).settings,
    )
    new = TrainingRows(rows.names, [], [], [], [])
    for some in examples:
        for batch, right in labelled_batches(engine, [some], spot, settings, given=given):
            wanted = (batch.occurrences.given >= 0) == given
            wanted &= np.bincount(batch.place_of, without_counts(batch)) == 0
            wanted[batch.antecedents.occurrence[batch.antecedents.probability > 0.5]] = False
            labelled = LabelledRows(Rows.of(batch, rows.names, precedents), right)
            (new.given if given else new.found).append(labelled.take(np.flatnonzero(wanted)))
            if not given:
                settled, repeated = (
                    wanted & some.settled(batch),
                    np.isin(batch.repeats[batch.spot_of], (2, 3)),
                )
                placed = np.bincount(batch.place_of, has_type(batch, PLACE)) > 0
                new.settled.append(labelled.take(np.flatnonzero(settled)))
                unlike = repeated | (placed & (batch.occurrences.length == 1))
                new.unlike_links.append(labelled.take(np.flatnonzero(settled & unlike)))
    for kept, parts in zip(rows[1:], new[1:], strict=True):
        kept.extend([LabelledRows.joined(parts)] if parts else [])


def _partly_caseless(examples: Examples) -> Examples:
    """With some texts in lower case, as users type them."""

    def lowered(text: str) -> str:
        drawn = zlib.crc32(text.encode("utf-8", "replace")) % _CASELESS_ONE_IN == 0
        return text.lower() if drawn and len(text.lower()) == len(text) else text

    return replace(examples, documents=[replace(one, text=lowered(one.text)) for one in examples.documents])


def _joined(parts: list[LabelledRows], ask: Callable[[LabelledRows], TrainingSet]) -> TrainingSet:
    if not parts:
        raise InputError("There are no links in running text to learn from. The shipped weights stay in use.")
    return TrainingSet.joined([ask(part) for part in parts])
