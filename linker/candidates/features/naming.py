"""What the tagger says of each occurrence. In a language that it does not know, it says nothing."""

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.names.tagger import NAME_TYPES
from linker.core.arrays import PerOccurrence, PerOption
from linker.core.records import CONCEPT


def is_tagged(batch: Batch) -> bool:
    return batch.reading.names.trusted


@once_a_batch
def name_probability(batch: Batch) -> PerOccurrence:
    """That exactly these words are a name."""
    probabilities: PerOccurrence = np.append(batch.reading.names.probability, 0)[_spans(batch)]
    return probabilities


@once_a_batch
def name_cut(batch: Batch) -> PerOccurrence:
    """The probability that it starts or ends inside a name."""
    return batch.reading.names.cut_by(*batch.occurrences[:2]) * is_tagged(batch)


@once_a_batch
def types_if_a_name(batch: Batch) -> PerOccurrence:
    """The probability of each of TYPES. A phrase that cannot be a name has none."""
    types, spans = np.zeros((len(batch.spot_of), len(NAME_TYPES) + 1)), _spans(batch)
    types[spans >= 0, :CONCEPT] = batch.reading.names.types[spans[spans >= 0]]
    return types


@once_a_batch
def type_if_a_name(batch: Batch) -> PerOption:
    """The probability of the candidate's type."""
    probabilities: PerOption = types_if_a_name(batch)[batch.place_of, _option_types(batch)]
    return probabilities


@once_a_batch
def type_belief(batch: Batch) -> PerOption:
    """The probability that the phrase is a name of the candidate's type; for a concept, that it is none."""
    name = name_probability(batch)[batch.place_of]
    return np.where(has_type(batch, CONCEPT), 1 - name, name * type_if_a_name(batch))


def has_type(batch: Batch, kind: int) -> PerOption:
    flags: PerOption = (_option_types(batch) == kind) & is_tagged(batch)
    return flags


@once_a_batch
def _option_types(batch: Batch) -> PerOption:
    return batch.senses.type.take(batch.options.values)


@once_a_batch
def _spans(batch: Batch) -> PerOccurrence:
    return np.where(is_tagged(batch), batch.reading.names.rows_at(*batch.occurrences[:2]), -1)
