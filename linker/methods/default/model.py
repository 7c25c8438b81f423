"""The default method's three networks, and its weights for catalogues."""

from dataclasses import dataclass, field
from functools import partial

from linker.candidates.features.precedents import Precedents
from linker.candidates.features.rows import FeatureNames
from linker.candidates.models import Content, Models
from linker.candidates.models.linear import Linear
from linker.candidates.models.network import Network
from linker.graph.interface import Graph
from linker.methods.default.catalogue.weights import Weights

NAME = "learned"
THRESHOLD = 0.4
GIVEN_THRESHOLD = 0.1
# A model adapted to labels knows what its user calls junk. F1 is then best at about half its own value.
_ADAPTED_THRESHOLD = 0.28
_NETWORKS = ("ranker", "spotter", "checker")


@dataclass(frozen=True)
class Model:
    ranker: Network  # which candidate?
    spotter: Network  # should this phrase be linked, to the ranker's choice?
    checker: Network  # if it is to be linked, is its article among the candidates at all?
    precedents: Precedents
    base: Content | None = None  # the model that it was before it was adapted to a user's labels
    catalogue: Weights = field(default_factory=Weights)  # read in place of the networks

    @property
    def adapted(self) -> bool:
        return self.base is not None

    @property
    def threshold(self) -> float:
        return _ADAPTED_THRESHOLD if self.adapted else THRESHOLD

    @staticmethod
    def of_json(content: Content, graph: Graph) -> "Model":
        ranker, spotter, checker = (Network.of_json(content[name]) for name in _NETWORKS)
        precedents = Precedents(content.get("precedents", []), graph)
        weights = Weights(*map(Linear.of_json, content.get("catalogue", ())))
        model = Model(ranker, spotter, checker, precedents, content.get("base"), weights)
        model.names()  # which checks the names
        return model

    def to_json(self) -> Content:
        content: Content = {name: getattr(self, name).to_json() for name in _NETWORKS}
        if not self.adapted:
            return content
        weights = [linear.to_json() for linear in self.catalogue]
        return content | {"precedents": self.precedents.rows, "base": self.base, "catalogue": weights}

    def names(self) -> FeatureNames:
        return FeatureNames.read_by(*self.ranker.inputs, *self.spotter.inputs, *self.checker.inputs)


def model_in(models: Models) -> Model:
    return models.get(NAME, partial(Model.of_json, graph=models.graph))
