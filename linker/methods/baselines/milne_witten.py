from collections.abc import Mapping

import numpy as np

from linker.candidates.models import Content
from linker.candidates.models.trees import Forest
from linker.core.arrays import Array, PerCandidate, PerSpot, best_of, owners_of
from linker.methods.choosing import edge_sums
from linker.methods.declare import array_method
from linker.methods.problems import Choices, Problems

MODEL = "milne-witten"


@array_method("edges", "spread", model=MODEL, threshold=0.15)
def milne_witten(problems: Problems, model: Content) -> Choices:
    """The two classifiers of Milne and Witten (2008). The context is the spots that have one candidate:

        weight(c) = (lp(c) + mean rel to the rest of the context) / 2

    Bagged trees pick each spot's sense from its commonness, its weighted mean `rel` to the context, and the
    context's total weight. Other trees give the confidence that it should be a link, from those, from link
    probability, and from the spot's count and spread. A given span has the first trees' confidence.

    >>> from linker import Linker
    >>> with Linker("sample") as linker:
    ...     graph = linker.candidate_graph("Mercury is the planet nearest the Sun.", method="milne-witten")
    >>> milne_witten(graph).labels[0]
    'Mercury (planet)'
    """
    senses = sense_features(problems)
    chances = rated(Forest.of_json(model["sense"]), senses).clip(0, 1)
    chosen = best_of(chances, problems.spots)
    links = rated(Forest.of_json(model["link"]), link_features(problems, senses, chances, chosen))

    def rule(spot: int) -> str:
        commonness, related, weight = (values[chosen[spot]] for values in senses.values())
        return (
            f"The trees rate it highest, from its commonness of {commonness:.2f} and its mean relatedness of "
            f"{related:.2f} to the unambiguous mentions, which weigh {weight:.2f} in all."
        )

    confidence = np.where(problems.required, chances[chosen], links)
    return Choices(chosen, chances, confidence, parts={"the trees' rating": chances}, rule=rule)


def rated(forest: Forest, features: Mapping[str, Array]) -> Array:
    return forest.predict(np.column_stack([features[name] for name in forest.inputs]))


def sense_features(problems: Problems) -> dict[str, PerCandidate]:
    owner, edges = problems.owner, problems.edges
    block, blocks = owners_of(problems.blocks)[owner], len(problems.blocks) - 1
    context = np.diff(problems.spots)[owner] == 1
    others = np.bincount(block, context, blocks)[block] - 1
    mean_rel = edge_sums(problems, edges.rel * context[edges.other]) / np.maximum(others, 1)
    weight = context * (problems.link_probability[owner] + mean_rel) / 2
    total = np.maximum(np.bincount(block, weight, blocks)[block] - weight, 0)
    related = edge_sums(problems, edges.rel * weight[edges.other]) / np.maximum(total, 1e-9)
    return {"commonness": problems.commonness, "relatedness": related, "context_weight": total}


def link_features(
    problems: Problems, senses: Mapping[str, PerCandidate], chances: PerCandidate, chosen: PerSpot
) -> dict[str, PerSpot]:
    spread = problems.features["spread"].reshape(-1, 3)[chosen]
    return {
        "link_probability": problems.link_probability,
        "linkability": problems.features["linkability"][chosen],
        **{name: senses[name][chosen] for name in ("relatedness", "context_weight")},
        "rating": chances[chosen],
        **dict(zip(("count", "first_place", "reach"), spread.T, strict=True)),
    }
