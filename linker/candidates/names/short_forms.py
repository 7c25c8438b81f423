"""Names that stand for a longer name in the same text: a surname, a first word, an acronym."""

from typing import NamedTuple

import numpy as np

from linker.candidates.models.network import Network
from linker.candidates.names.gazetteer import share_in_lower_case
from linker.candidates.names.tagger import NAME_TYPES, Names
from linker.core.arrays import Array, best_of, bounds_of, owners_of, ranges, rows_of, sigmoid
from linker.core.records import PERSON
from linker.text.index import first_equal
from linker.text.phrases import Phrases
from linker.text.tokens import SPACE, UPPER, Tokens, tokenise_points

# How a name may be shortened.
KINDS = OPENING, ENDING, INITIALS = range(3)


class Pairs(NamedTuple):
    """Spans of `Names`, ordered by the short one."""

    short: Array
    full: Array
    kind: Array


class ShortForms(NamedTuple):
    """The names that may be short for another, each with its likeliest antecedent."""

    short: Array
    full: Array
    probability: Array


def short_forms(antecedent: Network, tokens: Tokens, names: Names) -> ShortForms:
    pairs = possible_pairs(tokens, names)
    if not len(pairs.short):
        return ShortForms(pairs.short, pairs.full, np.zeros(0))
    features = pair_features(tokens, names, pairs)
    probability = sigmoid(
        antecedent.predict(np.stack([features[name] for name in antecedent.inputs], axis=1))
    )
    # "Clinton said" is short for "Bill Clinton", and not for a nearer "Clinton Foundation".
    merit = probability * np.sqrt(features["same_type"]) * np.where(features["defined_before"], 1, 0.8)
    best = best_of(merit, np.flatnonzero(np.diff(pairs.short, prepend=-1, append=-1)))
    return ShortForms(pairs.short[best], pairs.full[best], probability[best])


def possible_pairs(tokens: Tokens, names: Names) -> Pairs:
    """For each name and each kind of shortening, the nearest fuller name before it and the nearest after."""
    first, length, key, _ = rows_of(names.spans, names.found)
    text = tokens.text_number(first)
    count, parts = len(first), []
    for kind, (owner, form) in zip(KINDS, _shortenings(tokens, names, first, length), strict=True):
        group = first_equal(np.append(form, key), np.append(text[owner], text))
        defined = np.sort(group[: len(owner)] * count + owner)
        short = np.flatnonzero(group[len(owner) :] < len(owner))
        wanted = group[len(owner) + short]
        following = np.searchsorted(defined, wanted * count + short)
        for place in (following - 1, following):
            found_group, full = np.divmod(np.append(defined, -1)[place], max(count, 1))
            hit = (found_group == wanted) & (length[full] > length[short])
            parts.append(Pairs(names.found[short[hit]], names.found[full[hit]], np.full(hit.sum(), kind)))
    pairs = Pairs(*map(np.concatenate, zip(*parts, strict=True)))
    return rows_of(pairs, np.argsort(pairs.short, kind="stable"))


def _shortenings(tokens: Tokens, names: Names, first: Array, length: Array) -> list[tuple[Array, Array]]:
    """For each of KINDS, the keys of the ways to shorten names so, with the name that each shortens."""
    bounds, cuts = ranges(first + 1, first + length)
    owner = owners_of(bounds)
    opening = Phrases.of(tokens, first[owner], cuts - first[owner]).key
    ending = Phrases.of(tokens, cuts, (first + length)[owner] - cuts).key

    long = np.flatnonzero(length > 1)
    bounds, words = ranges(first[long], (first + length)[long])
    big = names.gazetteer.capital[words]
    initials = tokenise_points(tokens.chars[tokens.start[words[big]]], bounds_of(big)[bounds])
    return [(owner, opening), (owner, ending), (long, Phrases.whole(initials).key)]


def pair_features(tokens: Tokens, names: Names, pairs: Pairs) -> dict[str, Array]:
    short, full = rows_of(names.spans, pairs.short), rows_of(names.spans, pairs.full)
    gazetteer, short_types, full_types = names.gazetteer, names.types[pairs.short], names.types[pairs.full]
    # The word beside the kept part: "of" in "Bank of England".
    cut = np.where(pairs.kind == OPENING, full.first + short.length, full.first + full.length - short.length)
    dropped = np.where(pairs.kind == OPENING, cut, cut - 1)

    # What else a word may mean says little where it stands for a person and is part of a person's name.
    impersonal = 1 - short_types[:, PERSON] * full_types[:, PERSON]

    def of_anchor(values: Array) -> Array:
        weighed: Array = np.append(values, 0)[short.entry] * impersonal
        return weighed

    return {
        **{
            name: pairs.kind == kind
            for kind, name in zip(KINDS, ("opening", "ending", "initials"), strict=True)
        },
        **{f"short_{name}": column for name, column in zip(NAME_TYPES, short_types.T, strict=True)},
        **{f"full_{name}": column for name, column in zip(NAME_TYPES, full_types.T, strict=True)},
        "same_type": (short_types * full_types).sum(axis=1),
        "defined_before": full.first < short.first,
        "short_length": np.minimum(short.length, 3),
        "dropped_length": np.minimum(full.length - short.length, 4),
        "short_in_capitals": tokens.shape[short.first] == UPPER,
        "short_letters": np.minimum(tokens.end[short.first] - tokens.start[short.first], 4),
        "short_chance": of_anchor(np.sqrt(gazetteer.chance)),
        "short_linked": of_anchor(np.log1p(gazetteer.anchors.linked)),
        "short_lower_share": of_anchor(share_in_lower_case(gazetteer.anchors)),
        "small_word_dropped": ~gazetteer.capital[dropped],
        "dropped_lower_share": gazetteer.lower_share[dropped],
        "pause_at_cut": tokens.gap[cut] > SPACE,
    }
