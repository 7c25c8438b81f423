"""Why the default method decided as it did."""

import numpy as np

from linker.candidates.features import coherence
from linker.candidates.features.table import GROUP_OF
from linker.candidates.features.texts import telling_words
from linker.candidates.features.votes import supporters
from linker.methods.default.abstaining import Refusal
from linker.methods.default.model import Model
from linker.methods.default.prediction import Prediction
from linker.methods.problems import Evidence, Reasons
from linker.text.characters import text_of

_SHORT_FORM = "a fuller name in the text"
_REDIRECT = "a rival that may be only a redirect"
_OWN_FIT = "fit with your entity's description and related articles"
_REFUSALS = {
    Refusal.NO_CANDIDATE: "None of its candidates fits the way that it is written here.",
    Refusal.NUMBER_OR_DATE: "It is a number or a date, which gets no link.",
    Refusal.DEFINED_OTHERWISE: "The text defines it as short for something that the wiki does not have.",
    Refusal.OVERLAPPED: "A phrase that overlaps it is the likelier link.",
}
_DETAILED = 5


def reasons_for(prediction: Prediction, model: Model, place: int) -> Reasons:
    """A score is the candidate's probability, and a factor is in log odds."""
    batch, scores = prediction.batch, prediction.beliefs.score
    options = np.arange(*batch.options.bounds[place : place + 2])
    factors = _factors(prediction, model, place)
    leading = options[np.argsort(-scores[options], kind="stable")[:_DETAILED]].tolist()
    evidence = []
    for option, parts in zip(options.tolist(), factors, strict=True):
        candidate = int(batch.options.values[option])
        backers: list[tuple[int, float]] = []
        words: list[tuple[int, float]] = []
        if batch.senses.own[candidate] and option in prediction.fits:
            backers, words = prediction.fits[option]
            parts = {_OWN_FIT: prediction.fits[option].total}
        elif option in leading:
            backers, words = (
                supporters(batch, coherence.voters(batch), candidate),
                telling_words(batch, place, candidate),
            )
        if (source := prediction.source[option]) < 0:
            if doubt := float(
                max(scores[option] - prediction.ranked[option], 0) * (not batch.senses.own[candidate])
            ):
                parts = parts | {_REDIRECT: doubt}
        else:
            rivals = scores[options[options != option]].max(initial=0)
            gain = float(
                scores[option] - (rivals if batch.borrowed[candidate] else prediction.ranked[option])
            )
            parts = ({} if batch.borrowed[candidate] else parts) | {_SHORT_FORM: gain}
            backers = [(int(batch.options.values[source]), gain), *backers]
        ordered = dict(sorted(parts.items(), key=lambda part: -part[1]))
        evidence.append(Evidence(float(prediction.probability[option]), ordered, backers, words))
    return Reasons(_rule(prediction, place, [evidence[option - options[0]] for option in leading]), evidence)


def _factors(prediction: Prediction, model: Model, place: int) -> list[dict[str, float]]:
    """What each candidate's lead over the others would lose if a group of features were alike for all."""
    rows = prediction.rows.take(np.array([place]))
    if len(rows.options) == 1:
        return [{}]
    groups = np.array([GROUP_OF[name] for name in rows.names.options])
    names = list(dict.fromkeys(groups.tolist()))
    levelled = [np.where(groups == name, rows.options.mean(axis=0), rows.options) for name in names]
    trials = [
        rows._replace(options=options).for_ranking(model.ranker.inputs)
        for options in (rows.options, *levelled)
    ]
    scores = model.ranker.predict(np.vstack(trials)).reshape(len(trials), -1)
    scores -= scores.mean(axis=1, keepdims=True)
    return [dict(zip(names, losses, strict=True)) for losses in (scores[0] - scores[1:]).T.tolist()]


def _rule(prediction: Prediction, place: int, leading: list[Evidence]) -> str:
    if refusal := _REFUSALS.get(prediction.refusals[place]):
        return refusal
    batch, winner, best = prediction.batch, prediction.winners[place], leading[0]
    if (source := prediction.source[winner]) >= 0:
        tokens, name = batch.reading.tokens, batch.place_of[source]
        first, length = batch.occurrences.first[name], batch.occurrences.length[name]
        written = text_of(tokens.chars[tokens.start[first] : tokens.end[first + length - 1]])
        return f"It is short for “{' '.join(written.split())}”."
    if batch.senses.own[batch.options.values[winner]]:
        rivalled = len(leading) > 1
        return "It is your own entity" + (", which fits the context best." if rivalled else ".")
    chance = min(prediction.confidence[place] / best.score, 1)
    worth = f"The chance that the phrase is worth a link to any sense is {chance:.0%}."
    if len(leading) == 1:
        return f"It is the only candidate. {worth}"
    cause = next(iter(best.factors), "its name")
    odds = f"{best.score:.0%} to {leading[1].score:.0%}"
    return f"It is the likeliest sense, {odds}, with most help from {cause}. {worth}"
