from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import best_of, sigmoid
from linker.core.settings import Settings
from linker.methods.choosing import shares
from linker.methods.default.abstaining import Refusal
from linker.methods.default.catalogue.reasons import CatalogueReasoner
from linker.methods.default.model import GIVEN_THRESHOLD, NAME, THRESHOLD, model_in
from linker.methods.default.prediction import Prediction, predict
from linker.methods.default.reasons import Reasoner
from linker.methods.default.scoring import SETTINGS, spots_of
from linker.methods.default.spots import NameBatch
from linker.methods.graphs.solution import Solution
from linker.methods.problems import Choices, Links
from linker.methods.registry import Method, register
from linker.methods.selection import Selection

if TYPE_CHECKING:
    import networkx as nx


def learned(graph: "nx.Graph") -> Solution:
    """Rank each occurrence's candidates with one network, and decide with two more whether to link it.

    P(candidate) is the softmax, over the occurrence's candidates, of the ranker's scores. The confidence is
    the winner's P, times the chance that the phrase should have a link at all. All learn from a wiki's links.
    The networks read the text, so on a candidate graph this takes the scores that they left there.

    >>> from linker import Linker
    >>> with Linker("sample") as linker:
    ...     graph = linker.candidate_graph("Mercury is closer to the Sun than Venus.", method="learned")
    >>> learned(graph).labels[0]
    'Mercury (planet)'
    """
    from linker.methods.graphs.adapter import adapt

    adapted = adapt(graph, ["probability", "score"], method=NAME)
    problems, probability = adapted.problems, adapted.problems.features["probability"]
    best = best_of(probability, problems.spots)
    confidence = shares(problems, probability, best) * problems.features["linkability"][best]
    chosen = np.where(problems.required | (confidence >= sigmoid(np.array(problems.na))), best, -1)
    return adapted.solution(Choices(chosen, probability, confidence))


def _link(batch: Batch, _settings: Settings, _options: Mapping[str, Any], selection: Selection) -> Links:
    assert isinstance(batch, NameBatch)
    model = model_in(batch.reading.models)
    threshold = model.threshold if selection.threshold is None else selection.threshold
    prediction = predict(batch, model, threshold=threshold, names=selection.names)
    chosen = np.where(prediction.refusals == Refusal.NONE, batch.options.values[prediction.winners], -1)
    if isinstance(prediction, Prediction):
        return Links(chosen, prediction.confidence, Reasoner(prediction, model))
    return Links(chosen, prediction.confidence, CatalogueReasoner(prediction, model))


register(
    Method(
        name=NAME,
        function=learned,
        on_graph=learned,
        spot=spots_of,
        link=_link,
        threshold=THRESHOLD,
        given_threshold=GIVEN_THRESHOLD,
        settings=SETTINGS,
    )
)
