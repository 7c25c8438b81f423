"""Why the default method decided as it did."""

from functools import cached_property

import numpy as np

from linker.candidates.features.naming import name_cut
from linker.candidates.features.telling_words import telling_words
from linker.core.arrays import rows_of
from linker.core.console import percent
from linker.graph.tables import TITLE
from linker.methods.default.abstaining import Refusal
from linker.methods.default.evidence import backers_of, factors_of
from linker.methods.default.model import Model
from linker.methods.default.own_entities import replaced_twin
from linker.methods.default.prediction import Prediction
from linker.methods.problems import Evidence, Reasons
from linker.text.characters import as_shown

_SHORT_FORM = "its full name, which is in the text too"
_REDIRECT = "doubt that its rival “{}” is a real article, as the graph has no page for it"
_OWN_FIT = "how its description and related articles fit the text"
_REFUSALS = {
    Refusal.NO_CANDIDATE: (
        "The wiki has no sense for it. Elsewhere in the text it is short for a name, but not as written here."
    ),
    Refusal.NUMBER_OR_DATE: "It is a number or a date, which gets no link.",
    Refusal.NO_NAME: "It is no name.",
    Refusal.OVERLAPPED: "It overlaps a likelier link.",
}
_DETAILED = 5


class Reasoner:
    """Gives the Reasons of an occurrence. A score is a probability, and a factor is in log odds."""

    def __init__(self, prediction: Prediction, model: Model) -> None:
        self._prediction, self._batch, self._model = prediction, prediction.batch, model

    def __call__(self, place: int) -> Reasons:
        options = range(*self._batch.options.bounds[place : place + 2].tolist())
        leading = sorted(options, key=self._scores.__getitem__, reverse=True)[:_DETAILED]
        evidence = {option: self._evidence(option, options, detailed=option in leading) for option in options}
        rule = self._rule(place, {option: evidence[option] for option in leading})
        return Reasons(rule, list(evidence.values()))

    @cached_property
    def _scores(self) -> list[float]:
        return list(self._prediction.beliefs.score.tolist())

    @cached_property
    def _factors(self) -> list[dict[str, float]]:
        return factors_of(self._prediction.rows, self._model.ranker)

    @cached_property
    def _backers(self) -> list[list[tuple[int, float]]]:
        return backers_of(self._batch)

    def _evidence(self, option: int, rivals: range, *, detailed: bool) -> Evidence:
        prediction, batch, scores = self._prediction, self._batch, self._scores
        candidate = batch.options.values.item(option)
        borrowed, own = batch.borrowed.item(candidate), batch.senses.own.item(candidate)
        parts = {} if borrowed else self._factors[option]
        backers: list[tuple[int, float]] = []
        words: list[tuple[int, float]] = []
        if own and option in prediction.fits:
            backers, words = prediction.fits[option]
            parts = {_OWN_FIT: prediction.fits[option].total}
        elif detailed:
            backers, words = self._backers[candidate], telling_words(batch)[option]
        gain = scores[option] - prediction.ranked.item(option)
        if (source := prediction.source.item(option)) >= 0:
            if borrowed:
                gain = scores[option] - max([0, *(scores[rival] for rival in rivals if rival != option)])
            parts = parts | {_SHORT_FORM: gain}
            backers = [(batch.options.values.item(source), gain), *backers]
        elif gain > 0 and not own and (redirect := self._redirect_doubts.get(batch.owner.item(candidate))):
            parts = parts | {redirect: gain}
        ordered = {name: parts[name] for name in sorted(parts, key=parts.__getitem__, reverse=True)}
        return Evidence(prediction.probability.item(option), ordered, backers, words)

    @cached_property
    def _redirect_doubts(self) -> dict[int, str]:
        """What to call `ranking.redirect_bonus` at each spot whose candidates can have had it."""
        batch, prediction = self._batch, self._prediction
        raised = batch.spot_of[batch.place_of[prediction.beliefs.score > prediction.ranked]]
        titled = np.flatnonzero((batch.senses.named == TITLE) & np.isin(batch.owner, raised))
        articles = zip(
            batch.owner[titled].tolist(),
            batch.reading.graph.articles(batch.senses.article[titled]),
            strict=True,
        )
        doubts: dict[int, str] = {}
        for spot, article in sorted(articles, key=lambda one: (one[1].page_id is not None, one[1].title)):
            doubts.setdefault(spot, _REDIRECT.format(article.title))
        return doubts

    def _rule(self, place: int, leading: dict[int, Evidence]) -> str:
        prediction, batch = self._prediction, self._batch
        if refusal := _REFUSALS.get(prediction.refusals[place]):
            return refusal
        if short_form := self._short_forms.get(place):
            return short_form
        winner, best = prediction.winners[place], next(iter(leading.values()))
        if batch.senses.own[batch.options.values[winner]]:
            if replaced_twin(batch, prediction.beliefs, place):
                return "It is your own entity, and the wiki's article on the same thing counts for it."
            rivalled = len(leading) > 1
            return "It is your own entity" + (", which fits the context best." if rivalled else ".")
        chance = min(prediction.confidence[place] / best.score, 1)
        worth = f"The chance that the phrase should be a link at all is {percent(chance)}."
        if name_cut(batch)[place] >= 0.5:
            worth += " It is probably only part of a name."
        if len(leading) == 1:
            return f"It is the only candidate. {worth}"
        rival, second = list(leading.items())[1]
        odds = (
            f"It is the likeliest sense: {percent(best.score)}, against {percent(second.score)} for the next."
        )
        if batch.senses.own[batch.options.values[rival]]:
            return f"{odds} Too little in the text points to your own entity of this name. {worth}"
        causes = (name for name, part in best.factors.items() if part > max(second.factors.get(name, 0), 0))
        cause = next(causes, None)
        return f"{odds} Its lead comes most from {cause}. {worth}" if cause else f"{odds} {worth}"

    @cached_property
    def _short_forms(self) -> dict[int, str]:
        """The rule for each occurrence that is probably short for a name."""
        antecedents, tokens = self._batch.antecedents, self._batch.reading.tokens
        rules: dict[int, str] = {}
        likely = rows_of(antecedents, np.flatnonzero(antecedents.probability >= 0.5))
        for place, source, probability, first, length in zip(*likely, strict=True):
            name = as_shown(tokens.chars[tokens.start[first] : tokens.end[first + length - 1]])
            known = "which the text names in full" if source >= 0 else "a name that the wiki does not have"
            rule = f"It is short for “{name}”, {known}. That is {percent(probability)} likely."
            rules.setdefault(int(place), rule)
        return rules
