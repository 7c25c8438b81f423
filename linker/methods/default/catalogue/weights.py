"""The weights, in log odds, with which any catalogue starts. `linker train --gold` refits them."""

from typing import NamedTuple

from linker.candidates.models.linear import Linear

_RANKER = Linear.of_json(
    {
        "links": 1.0,
        "in-links": 0.1,
        "shared words": 4.0,
        "named neighbours": 4.0,
        "name in small letters": -1.5,
        "capital on a name": 1.0,
        "precedent_chosen": 3.0,
    }
)
_SPOTTER = Linear.of_json(
    {
        "a name in the catalogue": 3.0,
        "other form": -0.3,
        "everyday word": -3.3,
        "common word": -1.5,
        "opens with a function word": -2.0,
        "capital on a name": 3.5,
        "capital on a concept": 2.0,
        "name in small letters": -1.0,
        "capitals in the catalogue": -2.5,
        "listed term": 0.7,
        "term of the field": 0.3,
        "on topic": 1.5,
        "linked name": 3.0,
        "link text": 0.3,
        "rate of a link text": 1.0,
        "everyday link text": -1.2,
        "part of a name": -1.5,
        "part of a person's name": -4.0,
        "shared words": 2.0,
        "named neighbours": 2.0,
        "precedent_share": 5.0,
        "precedent_unlinked": -6.0,
    }
)


class Weights(NamedTuple):
    ranker: Linear = _RANKER  # which candidate?
    spotter: Linear = _SPOTTER  # should the phrase be linked, if this candidate wins?
