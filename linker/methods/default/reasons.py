"""Why the default method decided as it did."""

import numpy as np

from linker.candidates.features import coherence
from linker.candidates.features.naming import name_cut
from linker.candidates.features.table import GROUP_OF
from linker.candidates.features.texts import telling_words
from linker.candidates.features.votes import supporters
from linker.core.arrays import Array, rows_of
from linker.core.console import percent
from linker.graph.tables import TITLE
from linker.methods.default.abstaining import Refusal
from linker.methods.default.model import Model
from linker.methods.default.prediction import Prediction
from linker.methods.default.spots import NameBatch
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


def reasons_for(prediction: Prediction, model: Model, place: int) -> Reasons:
    """A score is the candidate's probability, and a factor is in log odds."""
    batch, scores = prediction.batch, prediction.beliefs.score
    options = np.arange(*batch.options.bounds[place : place + 2])
    leading = options[np.argsort(-scores[options], kind="stable")[:_DETAILED]].tolist()
    evidence = {}
    redirect = _redirect_doubt(prediction, options)
    for option, ranked in zip(options.tolist(), _factors(prediction, model, place), strict=True):
        candidate = int(batch.options.values[option])
        parts = {} if batch.borrowed[candidate] else ranked
        backers: list[tuple[int, float]] = []
        words: list[tuple[int, float]] = []
        if batch.senses.own[candidate] and option in prediction.fits:
            backers, words = prediction.fits[option]
            parts = {_OWN_FIT: prediction.fits[option].total}
        elif option in leading:
            backers, words = _backers(batch, candidate), telling_words(batch, place, candidate)
        gain = float(scores[option] - prediction.ranked[option])
        if (source := prediction.source[option]) >= 0:
            if batch.borrowed[candidate]:
                gain = float(scores[option] - scores[options[options != option]].max(initial=0))
            parts = parts | {_SHORT_FORM: gain}
            backers = [(int(batch.options.values[source]), gain), *backers]
        elif redirect and gain > 0 and not batch.senses.own[candidate]:
            parts = parts | {redirect: gain}
        ordered = dict(sorted(parts.items(), key=lambda part: -part[1]))
        evidence[option] = Evidence(float(prediction.probability[option]), ordered, backers, words)
    rule = _rule(prediction, place, {option: evidence[option] for option in leading})
    return Reasons(rule, list(evidence.values()))


def _redirect_doubt(prediction: Prediction, options: Array) -> str | None:
    """What to call `ranking.redirect_bonus` among these rivals, if any of them can have had it."""
    batch = prediction.batch
    candidates = batch.options.values[options]
    titled = candidates[batch.senses.named[candidates] == TITLE]
    if not (prediction.beliefs.score[options] > prediction.ranked[options]).any() or not len(titled):
        return None
    articles = batch.reading.graph.articles(batch.senses.article[titled])
    return _REDIRECT.format(min(articles, key=lambda one: (one.page_id is not None, one.title)).title)


def _backers(batch: NameBatch, candidate: int) -> list[tuple[int, float]]:
    """The supporters that share an in-link with it. A phrase that overlaps its own has no vote."""
    cells, row, column = batch.shared

    def tokens_of(sense: int) -> set[int]:
        places = batch.places.row(batch.owner[sense])
        spans = zip(
            batch.occurrences.first[places].tolist(), batch.occurrences.length[places].tolist(), strict=True
        )
        return {token for first, length in spans for token in range(first, first + length)}

    ours = tokens_of(candidate)
    return [
        (other, weight)
        for other, weight in supporters(batch, coherence.voters(batch), candidate)
        if cells[row[candidate] + column[other]] and ours.isdisjoint(tokens_of(other))
    ]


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


def _rule(prediction: Prediction, place: int, leading: dict[int, Evidence]) -> str:
    if refusal := _REFUSALS.get(prediction.refusals[place]):
        return refusal
    batch, winner, best = prediction.batch, prediction.winners[place], next(iter(leading.values()))
    if short_form := _as_short_form(batch, place):
        return short_form
    if batch.senses.own[batch.options.values[winner]]:
        rivalled = len(leading) > 1
        return "It is your own entity" + (", which fits the context best." if rivalled else ".")
    chance = min(prediction.confidence[place] / best.score, 1)
    worth = f"The chance that the phrase should be a link at all is {percent(chance)}."
    if name_cut(batch)[place] >= 0.5:
        worth += " It is probably only part of a name."
    if len(leading) == 1:
        return f"It is the only candidate. {worth}"
    rival, second = list(leading.items())[1]
    odds = f"It is the likeliest sense: {percent(best.score)}, against {percent(second.score)} for the next."
    if batch.senses.own[batch.options.values[rival]]:
        return f"{odds} Too little in the text points to your own entity of this name. {worth}"
    causes = (name for name, part in best.factors.items() if part > max(second.factors.get(name, 0), 0))
    cause = next(causes, None)
    return f"{odds} Its lead comes most from {cause}. {worth}" if cause else f"{odds} {worth}"


def _as_short_form(batch: NameBatch, place: int) -> str | None:
    antecedents, tokens = batch.antecedents, batch.reading.tokens
    for _, source, probability, first, length in zip(
        *rows_of(antecedents, antecedents.occurrence == place), strict=True
    ):
        if probability >= 0.5:
            name = as_shown(tokens.chars[tokens.start[first] : tokens.end[first + length - 1]])
            known = "which the text names in full" if source >= 0 else "a name that the wiki does not have"
            return f"It is short for “{name}”, {known}. That is {percent(probability)} likely."
    return None
