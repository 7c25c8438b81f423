"""Every feature that a model can read, by the name under which stored models know it.

A name keeps its meaning for good: to change a formula, add it under a new name. The groups are the
headings under which `linker explain` shows evidence. A candidate's are worded for a newcomer, to end the
sentence "Its lead comes most from".
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.casing import BIG, SMALL
from linker.candidates.features import coherence, naming, neighbours, texts, title_words
from linker.candidates.features.commonness import (
    case_commonness,
    links,
    log_cased_commonness,
    smoothed_commonness,
)
from linker.candidates.features.linkability import anchor_counts, case_shares, cases, link_chances, link_rates
from linker.candidates.features.precedents import PRECEDENT_FEATURES
from linker.candidates.features.surroundings import (
    Side,
    after,
    before,
    capitalised,
    followed,
    led,
    rivals,
    token_idf,
)
from linker.candidates.features.votes import VOTES
from linker.candidates.occurrences import has_word
from linker.core.arrays import Array, PerCandidate, PerOccurrence, PerOption, PerToken, bounds_of
from linker.core.records import CONCEPT, ORGANISATION, PERSON, PLACE, TYPES
from linker.graph.tables import LISTED, REDIRECT, TITLE
from linker.text.tokens import APOSTROPHE, JOINER, LOWER, SPACE, STOP, UPPER

Formula = Callable[[Batch], Array]
Groups = Mapping[str, Mapping[str, Formula]]


def _pages(batch: Batch) -> int:
    return max(batch.reading.graph.info.pages, 1)


def _first(batch: Batch, values: PerToken) -> PerOccurrence:
    return values.take(batch.occurrences.first)


def _last(batch: Batch, values: PerToken) -> PerOccurrence:
    last: PerOccurrence = batch.occurrences.first + batch.occurrences.length - 1
    return values.take(last)


def _letters(batch: Batch) -> PerOccurrence:
    letters: PerOccurrence = _last(batch, batch.reading.tokens.end) - _first(
        batch, batch.reading.tokens.start
    )
    return letters


def _over_phrase(batch: Batch, flags: PerToken) -> PerOccurrence:
    sums = bounds_of(flags)
    shares: PerOccurrence = (_last(batch, sums[1:]) - _first(batch, sums)) / batch.occurrences.length
    return shares


def _over_repeats(batch: Batch, flags: PerOccurrence) -> PerOccurrence:
    return batch.spot_means(flags).take(batch.spot_of)


def _rarity(batch: Batch, side: Side) -> PerOccurrence:
    rarity: PerOccurrence = side.idf / np.log(_pages(batch) + 1) * (side.gap <= SPACE)
    return rarity


def _in_longer_name(batch: Batch) -> PerOccurrence:
    big = capitalised(batch)
    name_before = _first(batch, big) & before(batch).capital & (before(batch).gap <= SPACE)
    flags: PerOccurrence = name_before | (_last(batch, big) & followed(batch))
    return flags


def _of_sense(batch: Batch, values: PerCandidate) -> PerOption:
    return values.take(batch.options.values)


def _log_rate(batch: Batch) -> PerOccurrence:
    logs: PerOccurrence = np.log(link_rates(batch) + 0.002)
    return logs


def _column(matrix: Formula, *index: int, scale: Callable[[Array], Array] = np.asarray) -> Formula:
    return lambda batch: scale(matrix(batch).T[index[::-1]])


def _apart(formula: Formula) -> Formula:
    """How much better the option does against its rivals here than on average over its spot's repeats."""

    def apart(batch: Batch) -> PerOption:
        values, place = formula(batch), batch.place_of
        values = values - _of_sense(batch, batch.candidate_means(values))
        weights = _of_sense(batch, batch.commonness) + 0.01
        leads: PerOption = (
            values - (np.bincount(place, weights * values) / np.bincount(place, weights))[place]
        )
        return leads

    return apart


def _sentence_likelihood(batch: Batch) -> PerOption:
    measures = texts.text_matches(batch)[:, :, texts.MEASURES.index("sentence_likelihood")]
    likelihoods: PerOption = np.arcsinh(measures.sum(axis=1) / 2)
    return likelihoods


def _text_matches(
    name: str, measures: Sequence[str], scale: Callable[[Array], Array] = np.asarray
) -> dict[str, Formula]:
    return {
        name.format(f"{text}_{measure}"): _column(
            texts.text_matches, number, texts.MEASURES.index(measure), scale=scale
        )
        for number, text in enumerate(texts.TEXTS)
        for measure in measures
    }


def _votes(
    name: str, measures: Sequence[str], scale: Callable[[Array], Array] = np.asarray
) -> dict[str, Formula]:
    return {
        name.format(vote): _column(coherence.second_votes, VOTES.index(vote), scale=scale)
        for vote in measures
    }


_MAIN_TYPES = (PERSON, ORGANISATION, PLACE)
_SMALL_VOTES = [vote for vote in VOTES if vote.endswith(("srel", "given_candidate", "given_voter"))]

OF_OCCURRENCES: Groups = {
    "link probability": {
        "rate": link_rates,
        "log_rate": _log_rate,
        "small_log_rate": lambda b: (cases(b) == SMALL) * _log_rate(b),
        "big_log_rate": lambda b: (cases(b) == BIG) * _log_rate(b),
        "log_chance": lambda b: np.log(link_chances(b) + 1e-3),
        "log_link_probability": lambda b: np.log(
            (anchor_counts(b).linked + 0.1) / (anchor_counts(b).seen + 1)
        ),
        "log_linked": lambda b: np.log1p(anchor_counts(b).linked),
        "linked_once": lambda b: anchor_counts(b).linked <= 1,
        "log_seen": lambda b: np.log1p(anchor_counts(b).seen),
        "log_seen_share": lambda b: np.log((anchor_counts(b).seen + 1) / _pages(b)),
        "lower_share": lambda b: (anchor_counts(b).seen_lower + 0.5) / (anchor_counts(b).seen + 1),
        "linked_lower_share": lambda b: (anchor_counts(b).linked_lower + 0.5) / (anchor_counts(b).linked + 1),
        "log_candidates": lambda b: np.log(np.diff(b.options.bounds)),
    },
    "spelling": {
        "caseless": lambda b: b.reading.caseless[b.text_of],
        "small": lambda b: cases(b) == SMALL,
        "big": lambda b: cases(b) == BIG,
        "upper": lambda b: _first(b, b.reading.tokens.shape) == UPPER,
        "big_share": lambda b: _over_phrase(b, capitalised(b)),
        "last_small": lambda b: _last(b, b.reading.tokens.shape) == LOWER,
        "worded": lambda b: has_word(b.reading.tokens, b.occurrences.first, b.occurrences.length),
        "tokens": lambda b: np.minimum(b.occurrences.length, 5),
        "one_word": lambda b: b.occurrences.length == 1,
        "two_words": lambda b: b.occurrences.length == 2,
        "log_letters": lambda b: np.log(_letters(b)),
        "short": lambda b: _letters(b) <= 3,
        "loose": lambda b: b.occurrences.loose,
        "first_idf": lambda b: _first(b, token_idf(b)),
        "last_idf": lambda b: _last(b, token_idf(b)),
        "common_first": lambda b: _first(b, token_idf(b)) == 0,
        "common_last": lambda b: _last(b, token_idf(b)) == 0,
    },
    "surroundings": {
        "led": led,
        "followed": followed,
        "in_longer_name": _in_longer_name,
        "led_somewhere": lambda b: _over_repeats(b, led(b)),
        "followed_somewhere": lambda b: _over_repeats(b, followed(b)),
        "big_somewhere": lambda b: _over_repeats(b, cases(b) == BIG),
        "small_somewhere": lambda b: _over_repeats(b, cases(b) == SMALL),
        "joined_before": lambda b: before(b).gap <= JOINER,
        "joined_after": lambda b: after(b).gap <= JOINER,
        "hyphenated": lambda b: (before(b).gap < SPACE) | ((after(b).gap < SPACE) & after(b).lower),
        "apostrophe_after": lambda b: after(b).gap == APOSTROPHE,
        "pause_before": lambda b: before(b).gap > SPACE,
        "pause_after": lambda b: after(b).gap > SPACE,
        "opens_sentence": lambda b: before(b).gap >= STOP,
        "rarity_before": lambda b: _rarity(b, before(b)),
        "rarity_after": lambda b: _rarity(b, after(b)),
        "log_repeats": lambda b: np.log(b.repeats[b.spot_of]),
        "log_block_length": lambda b: np.log(
            np.diff(b.reading.token_blocks)[b.reading.block_of(b.occurrences.first)]
        ),
        "outer_rival": lambda b: np.sqrt(rivals(b).outer),
        "inner_rival": lambda b: np.sqrt(rivals(b).inner),
        "crossing_rival": lambda b: np.sqrt(rivals(b).across),
        "given": lambda b: b.occurrences.given >= 0,
    },
    "the tagger": {
        "tagged": lambda b: np.full(len(b.spot_of), naming.is_tagged(b)),
        "name_probability": naming.name_probability,
        "name_cut": naming.name_cut,
        **{f"{TYPES[kind]}_if_a_name": _column(naming.types_if_a_name, kind) for kind in _MAIN_TYPES},
    },
}

OF_OPTIONS: Groups = {
    "how often the phrase means it": {
        "commonness": lambda b: _of_sense(b, b.commonness),
        "log_commonness": lambda b: _of_sense(b, np.log(b.commonness + 0.002)),
        "log_smoothed_commonness": lambda b: np.log(smoothed_commonness(b)),
        "log_links": lambda b: np.log1p(links(b)),
        "log_cased_commonness": log_cased_commonness,
        "case_commonness": case_commonness,
        "log_case_commonness": lambda b: np.log(case_commonness(b)),
        "log_case_share": lambda b: np.log(case_shares(b)),
        "small_share": lambda b: (_of_sense(b, b.senses.lower) + 0.5) / (links(b) + 1),
    },
    "how well known it is by this name": {
        "is_title": lambda b: _of_sense(b, b.senses.named == TITLE),
        "is_redirect": lambda b: _of_sense(b, b.senses.named == REDIRECT),
        "is_listed": lambda b: _of_sense(b, b.senses.named == LISTED),
        "has_text": lambda b: (
            texts.text_matches(b)[:, texts.TEXTS.index("body"), texts.MEASURES.index("size")] > 0
        ),
        "log_in_degree": lambda b: _of_sense(b, np.log1p(b.senses.in_degree)),
        "log_reach": lambda b: _of_sense(b, np.log((b.senses.in_degree + 1) / _pages(b))),
        "usual_name": lambda b: _of_sense(b, np.log((b.senses.links + 0.5) / (b.senses.in_degree + 1))),
    },
    "how its type fits the name": {
        "type_belief": naming.type_belief,
        "log_type_belief": lambda b: np.log(naming.type_belief(b) + 0.002),
        "root_type_if_a_name": lambda b: np.sqrt(naming.type_if_a_name(b)),
        **{f"is_{TYPES[kind]}": partial(naming.has_type, kind=kind) for kind in (*_MAIN_TYPES, CONCEPT)},
    },
    "how its title fits the text": {
        name: _column(title_words.title_matches, number)
        for number, name in enumerate(title_words.SHAPES + title_words.COMPARISONS)
    },
    # Counts and likelihoods have long tails, which are drawn in. Cosines crowd near 0, and are spread out.
    "how the text's words fit its subject": {
        **_text_matches("{}", ("cosine", "jaccard", "block_cosine", "size")),
        **_text_matches("{}", ("dot", "likelihood", "block_likelihood"), np.arcsinh),
        **_text_matches(
            "half_{}",
            ("likelihood", "sentence_likelihood", "block_likelihood"),
            lambda values: np.arcsinh(values / 2),
        ),
        **_text_matches("root_{}", ("cosine", "block_cosine"), np.sqrt),
    },
    "the words just before and after the phrase": {
        f"{source}_{side}_{measure}": _column(neighbours.neighbour_matches, *index)
        for index, (source, measure, side) in zip(
            np.ndindex(len(neighbours.SOURCES), len(neighbours.MEASURES), len(neighbours.SIDES)),
            product(neighbours.SOURCES, neighbours.MEASURES, neighbours.SIDES),
            strict=True,
        )
    },
    "its ties to other things in the text": {
        **_votes("{}", [vote for vote in VOTES if vote not in _SMALL_VOTES]),
        **_votes("root_{}", _SMALL_VOTES, np.sqrt),
    },
    "how its sentence differs from those of the phrase's repeats": {
        "apart_in_ties": _apart(_column(coherence.second_votes, VOTES.index("sentence_lift"))),
        "apart_in_words": _apart(_sentence_likelihood),
    },
    "whether the text has another name for it": {"echo": coherence.echo},
}

FORMULAS = {
    name: formula
    for group in (*OF_OCCURRENCES.values(), *OF_OPTIONS.values())
    for name, formula in group.items()
}
_OF_LABELS = {"what your own labels say of it": PRECEDENT_FEATURES}
GROUP_OF = {
    name: heading
    for heading, group in {**OF_OCCURRENCES, **OF_OPTIONS, **_OF_LABELS}.items()
    for name in group
}
# Those of Kulkarni et al. (2009): four texts, each compared with the context in three ways, and commonness.
PAPER_FEATURES = (*_text_matches("{}", texts.MEASURES[: texts.PAPER_MEASURES]), "commonness")
