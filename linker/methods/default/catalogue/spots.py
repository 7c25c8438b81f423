"""Which phrases are worth a look in a catalogue, where a name counts though no one has linked it."""

import numpy as np

from linker.candidates.batch import Reading, link_probability
from linker.candidates.occurrences import has_word
from linker.core.arrays import Array, bounds_of
from linker.text.word_frequencies import phrase_frequencies, token_frequencies

# A phrase that is only the text of links, and passes either bar, could hardly reach a threshold.
_LEAST_LINK_PROBABILITY = 0.05
_COMMONEST = 5.0  # on the Zipf scale


def names_and_likely_links(reading: Reading) -> Array:
    """A flag for each match."""
    tokens, (first, length) = reading.tokens, reading.matches[:2]
    zipf = phrase_frequencies(token_frequencies(tokens, reading.graph.info.language), first, length)
    likely = (link_probability(reading.anchors) >= _LEAST_LINK_PROBABILITY) & (zipf <= _COMMONEST)
    kept: Array = (reading.anchors.linked == 0) | (likely & has_word(tokens, first, length))
    distinct, member = np.unique(reading.matches.anchor[~kept], return_inverse=True)
    senses = reading.graph.senses(distinct, reading.settings.max_candidates)
    kept[~kept] = np.diff(bounds_of(senses.named > 0)[senses.bounds])[member] > 0
    return kept
