"""The words that mean a place where they stand before a noun, as in "French and Greek farmers".

Editors leave these unlinked, and link the same words where they mean a language. From links alone a model
would learn that "Greek" is the language.
"""

import numpy as np

from linker.candidates.batch import commonness
from linker.core.arrays import Array, first_where, owners_of
from linker.core.records import OTHER, PLACE
from linker.graph.interface import Graph
from linker.text.phrases import Phrases
from linker.text.tokens import CAPITAL, LOWER, SPACE, Tokens

_SENSES, _LEAST_COMMONNESS = 5, 0.05


def demonyms(graph: Graph, tokens: Tokens) -> tuple[Array, Array]:
    """Such tokens, and the place that each most often means."""
    words = np.flatnonzero(tokens.shape == CAPITAL)
    anchors = graph.find_anchors(Phrases.of(tokens, words, np.ones_like(words))).anchor
    words, senses = words[anchors >= 0], graph.senses(anchors[anchors >= 0], _SENSES)
    owner, likely = owners_of(senses.bounds), commonness(senses) >= _LEAST_COMMONNESS
    placed = likely & (senses.type == PLACE)
    both = np.intersect1d(owner[placed], owner[likely & (senses.type == OTHER)])
    words, places = words[both], senses.article[first_where(placed, np.append(senses.bounds[both], 0))]

    spaced = np.append(tokens.gap == SPACE, [False] * 3)
    noun = spaced & np.append(
        (tokens.shape == LOWER) & (graph.vocabulary().idf(tokens.term) > 0), [False] * 3
    )
    paired = spaced[words + 1] & np.isin(words + 2, words) & noun[words + 3]
    kept = noun[words + 1] | paired
    return words[kept], places[kept]
