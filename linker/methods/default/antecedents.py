"""Occurrences that are short for a fuller name in their text, whether or not the wiki has that name."""

from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Reading
from linker.candidates.occurrences import Occurrences, clear_of, covered, rows_at
from linker.core.arrays import Array, rows_of
from linker.methods.default.acronyms import defined_acronyms
from linker.text.matching import Matches
from linker.text.phrases import Phrases

_IF_DEFINED = 0.98
# A short form less likely than this is left to its own senses.
_LEAST_PROBABILITY = 0.1


class Antecedents(NamedTuple):
    occurrence: Array
    source: Array  # the occurrence of the full name, or -1 if the wiki lacks it
    probability: Array  # that it means the full name
    first: Array  # the tokens of the full name
    length: Array


def with_antecedents(reading: Reading, occurrences: Occurrences) -> tuple[Occurrences, Antecedents]:
    """The occurrences, with the short forms that were not among them, and what each stands for."""
    names, forms, tokens = reading.names, reading.short_forms, reading.tokens
    short, full = rows_of(names.spans, forms.short), rows_of(names.spans, forms.full)
    known = rows_at(occurrences.first, occurrences.length, full.first, full.length) >= 0
    # A name that is an anchor, but no occurrence, is hidden by a given span.
    usable = (known | ((full.entry < 0) & names.trusted)) & (forms.probability >= _LEAST_PROBABILITY)
    acronym, defined_first, defined_length = defined_acronyms(reading, occurrences)
    usable &= ~(np.isin(short.first, acronym) & (short.length == 1))

    first, length = (
        np.append(short.first[usable], acronym),
        np.append(short.length[usable], np.ones_like(acronym)),
    )
    full_first = np.append(full.first[usable], defined_first)
    full_length = np.append(full.length[usable], defined_length)
    probability = np.append(forms.probability[usable], np.full(len(acronym), _IF_DEFINED))

    given = covered(len(tokens.start), reading.given.first, reading.given.length)
    new = rows_at(occurrences.first, occurrences.length, first, length) < 0
    new &= clear_of(given, first, length)
    new &= rows_at(occurrences.first, occurrences.length, full_first, full_length) >= 0
    occurrences = Occurrences.merged(occurrences, _bare_occurrences(reading, first[new], length[new]))
    found = Antecedents(
        rows_at(occurrences.first, occurrences.length, first, length),
        rows_at(occurrences.first, occurrences.length, full_first, full_length),
        probability,
        full_first,
        full_length,
    )
    return occurrences, rows_of(found, found.occurrence >= 0)


def _bare_occurrences(reading: Reading, first: Array, length: Array) -> Occurrences:
    matches = reading.matches
    row = rows_at(matches.first, matches.length, first, length)
    anchor = np.append(np.where(matches.loose, -1, matches.anchor), -1)[row]
    key = Phrases.of(reading.tokens, first, length).key
    return Occurrences.found(Matches(first, length, anchor, key, loose=np.zeros(len(first), np.bool_)))
