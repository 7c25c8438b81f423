"""Why the default method decided as it did, on a catalogue."""

from functools import cached_property

from linker.candidates.models.linear import Linear
from linker.core.console import percent
from linker.methods.default.abstaining import Refusal
from linker.methods.default.catalogue.context import named_neighbours, shared_words
from linker.methods.default.catalogue.scoring import inputs_of
from linker.methods.default.decision import Decision
from linker.methods.default.model import Model
from linker.methods.problems import Evidence, Reasons

_REFUSALS = {
    Refusal.NO_CANDIDATE: "It is no name of an entity, and is not written as the short form of one.",
    Refusal.NUMBER_OR_DATE: "It is a short number or a date, which gets no link.",
    Refusal.NO_NAME: "It is no name.",
    Refusal.OVERLAPPED: "It overlaps a likelier link.",
}
_LEAST_SHOWN = 0.3  # in log odds
_MOST_SHOWN = 3


class CatalogueReasoner:
    """Gives the Reasons of an occurrence. A score is a probability, and a factor is in log odds."""

    def __init__(self, decision: Decision, model: Model) -> None:
        self._decision, self._model = decision, model

    def __call__(self, place: int) -> Reasons:
        decision, batch = self._decision, self._decision.batch
        options = range(*batch.options.bounds[place : place + 2].tolist())
        evidence = []
        for option in options:
            supporters = named_neighbours(batch).of_option(option)
            if (source := decision.source[option]) >= 0:
                supporters.insert(0, (int(batch.options.values[source]), 1.0))
            factors = self._parts(self._model.catalogue.ranker, option) if len(options) > 1 else {}
            words = shared_words(batch).of_option(option)
            evidence.append(Evidence(float(decision.probability[option]), factors, supporters, words))
        return Reasons(_REFUSALS.get(decision.refusals[place]) or self._rule(place, evidence), evidence)

    @cached_property
    def _inputs(self) -> dict[str, list[float]]:
        return {
            name: values.tolist() for name, values in inputs_of(self._decision.batch, self._model).items()
        }

    def _parts(self, linear: Linear, option: int) -> dict[str, float]:
        parts: dict[str, float] = {}
        for name, weight in zip(linear.inputs, linear.weights.tolist(), strict=True):
            shown = "your labels" if name.startswith("precedent") else name
            if value := self._inputs[name][option]:
                parts[shown] = parts.get(shown, 0) + weight * value
        return dict(sorted(parts.items(), key=lambda part: -part[1]))

    def _rule(self, place: int, evidence: list[Evidence]) -> str:
        winner = self._decision.winners[place]
        chance = percent(self._decision.beliefs.link_chance[winner])
        if self._decision.source[winner] >= 0:
            return f"It is short for a name that the text has in full. The chance of a link is {chance}."
        choice = "It is the only candidate."
        if len(evidence) > 1:
            best, second = (percent(score) for score in sorted(one.score for one in evidence)[:-3:-1])
            choice = f"It is the likeliest entity: {best}, against {second} for the next."
        parts = self._parts(self._model.catalogue.spotter, winner).items()
        sides = {
            "For": [name for name, part in parts if part > _LEAST_SHOWN],
            "Against": [name for name, part in reversed(parts) if part < -_LEAST_SHOWN],
        }
        causes = (f" {side}: {', '.join(names[:_MOST_SHOWN])}." for side, names in sides.items() if names)
        return f"{choice} The chance that the phrase should be a link at all is {chance}.{''.join(causes)}"
