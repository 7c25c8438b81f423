"""The default method's scores as a candidate graph, for any other method to solve."""

import numpy as np

from linker.candidates.batch import Batch, Reading, assemble
from linker.core.arrays import Ragged, best_of, numbered_by_first, ranges, rows_of
from linker.graph.interface import Senses
from linker.methods.default.abstaining import Refusal
from linker.methods.default.model import model_in
from linker.methods.default.prediction import predict
from linker.methods.default.spots import NameBatch, all_spots

# Its scores have weighed relatedness already, so little more is due. Fitted on held-out wiki links.
SETTINGS = {"min_link_probability": 0.01, "min_commonness": 0.04, "coherence": 0.5}
_LEAST_CHANCE = 1e-6


def spots_of(reading: Reading) -> NameBatch:
    return all_spots(reading, adapted=model_in(reading.models).adapted)


def scored_spots(reading: Reading) -> Batch:
    """The phrases that the default would link, which do not overlap, each with the features

        probability(γ)   among its spot's candidates
        linkability      the chance that the spot should have a link at all
        score(γ)         log probability(γ) - log probability(best) + logit linkability

    The repeats of a phrase are one spot if the default gives them one sense.
    """
    wide = spots_of(reading)
    model = model_in(reading.models)
    prediction = predict(wide, model, threshold=model.threshold)
    kept = np.flatnonzero(prediction.refusals == Refusal.NONE)
    winners = prediction.winners[kept]
    spot_of, heads = numbered_by_first(wide.options.values[winners])
    spots = wide.spot_of[kept[heads]]
    bounds, candidates = ranges(wide.spots[spots], wide.spots[spots + 1])
    senses = Senses(bounds, wide.senses.total[spots], *(column[candidates] for column in wide.senses[2:]))
    anchors = rows_of(wide.anchors, spots)
    batch = assemble(reading, wide.occurrences.take(kept), spot_of, anchors, senses)

    probability = batch.candidate_means(Ragged(wide.options.bounds, prediction.probability).take(kept).values)
    chance = batch.spot_means(prediction.beliefs.link_chance[winners]).clip(_LEAST_CHANCE, 1 - _LEAST_CHANCE)
    odds = np.log(chance / (1 - chance) / probability[best_of(probability, batch.spots)])
    batch.features |= {
        "probability": probability,
        "linkability": chance[batch.owner],
        "score": np.log(probability) + odds[batch.owner],
    }
    return batch
