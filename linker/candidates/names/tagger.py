"""The tagger: a small network scores each span as a name of each type, and the spans then compete."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from linker.candidates.models import Content, Models
from linker.candidates.models.network import Network, array_of_json, json_of_array, through_layers
from linker.candidates.names.gazetteer import Gazetteer
from linker.candidates.names.lattice import marginals, tangles
from linker.candidates.names.spans import ANCHOR_TYPES, SLOTS, SpanInputs, Spans, possible_names, span_inputs
from linker.candidates.names.words import OF_THE_LANGUAGE, widened
from linker.candidates.occurrences import covered, overlapped, rows_at
from linker.core.arrays import Array, PerToken, owners_of, ranges
from linker.core.jit import jit
from linker.core.records import TYPES
from linker.graph.classifying.language import claims_english
from linker.graph.interface import Graph
from linker.text.index import KeyIndex
from linker.text.tokens import Tokens, tokenise

NAME = "tagger"
NAME_TYPES = TYPES[: TYPES.index("concept")]
# Where F1 is best for a calibrated tagger: at half of its own value.
_LEAST_PROBABILITY = 0.4
_PAGES_TO_TELL = 100


@dataclass(frozen=True)
class Tagger:
    language: str
    ordinary: Array  # the keys of the words that the language mostly writes in lower case
    keys: Array  # the word features that have a vector
    vectors: Array  # int8, in steps of `step`. The last is for any other key
    step: float
    inputs: tuple[str, ...]  # the features of a span, which follow the vectors of its SLOTS
    weights: list[Array]
    antecedent: Network  # is this name short for that one?

    @staticmethod
    def of_json(content: Content) -> "Tagger":
        if tuple(content["slots"]) != SLOTS or tuple(content["types"]) != NAME_TYPES:
            raise ValueError("the tagger reads other words, or gives other types")
        return Tagger(
            content["language"],
            array_of_json(content["ordinary"]),
            array_of_json(content["keys"]),
            array_of_json(content["vectors"]),
            content["step"],
            tuple(content["inputs"]),
            [array_of_json(layer) for layer in content["weights"]],
            Network.of_json(content["antecedent"]),
        )

    def to_json(self) -> Content:
        return {
            "language": self.language,
            "slots": SLOTS,
            "inputs": self.inputs,
            "types": NAME_TYPES,
            "step": self.step,
            "antecedent": self.antecedent.to_json(),
            "weights": [json_of_array(layer) for layer in self.weights],
            "ordinary": json_of_array(self.ordinary),
            "keys": json_of_array(self.keys),
            "vectors": json_of_array(self.vectors),
        }

    def knows(self, graph: Graph) -> bool:
        """Whether it was trained on the graph's language."""
        return language_of(graph) == self.language

    def scores(self, inputs: SpanInputs, *, blind: bool) -> Array:
        """Log odds, with a row for each span and a column for each of NAME_TYPES.

        `blind`, it reads nothing that is of one language.
        """
        rows = self._index.find(widened(inputs.words.ravel())).anchor.reshape(inputs.words.shape)
        words = word_vectors(self.vectors, rows[:, len(OF_THE_LANGUAGE) * blind :]) * np.float32(self.step)
        features = np.empty((len(inputs.slots), len(self.inputs)), np.float32)
        for column, name in enumerate(self.inputs):
            features[:, column] = 0 if blind and name in ANCHOR_TYPES else inputs.features[name]
        return through_layers(self.weights, laid_out(words, inputs.slots, features))

    @cached_property
    def ordinary_index(self) -> KeyIndex:
        return KeyIndex.of([widened(self.ordinary)])

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex.of([widened(self.keys)])


def language_of(graph: Graph) -> str:
    """A wiki claims English unless someone has set its language, so its words must bear that out."""
    if not claims_english(graph.info) or graph.info.catalogue:  # whose texts may be too short to show it
        return "en" if claims_english(graph.info) else graph.info.language
    rare = graph.info.pages >= _PAGES_TO_TELL and graph.vocabulary().idf(_term_of_the()).any()
    return "und" if rare else "en"


@cache
def _term_of_the() -> Array:
    return tokenise(["the"]).term


def tagger_in(models: Models) -> Tagger:
    return models.get(NAME, Tagger.of_json)


@dataclass(frozen=True)
class Names:
    """The tagger's belief in each span that might be a name."""

    spans: Spans
    gazetteer: Gazetteer
    probability: Array
    types: Array  # for each span, if it is a name, the probability of each of NAME_TYPES
    found: Array  # the spans that are taken for names. They do not overlap
    trusted: bool  # false if the tagger does not know the language, and so went by capitals and counts alone

    def rows_at(self, first: Array, length: Array) -> Array:
        """The span of each phrase, or -1."""
        return rows_at(self.spans.first, self.spans.length, first, length)

    def cut_by(self, first: Array, length: Array, kind: int | None = None) -> Array:
        """The probability that each phrase starts or ends inside a name, or inside one of this type."""
        continued = (
            self._any_continued if kind is None else self._continued(self.probability * self.types[:, kind])
        )
        cuts: Array = np.maximum(continued[first], continued[first + length])
        return cuts

    def in_a_name(self) -> PerToken:
        return covered(
            len(self.gazetteer.capital), self.spans.first[self.found], self.spans.length[self.found]
        )

    @cached_property
    def _any_continued(self) -> Array:
        return self._continued(self.probability)

    def _continued(self, probability: Array) -> Array:
        """For each token and the batch's end, the probability that a name goes on from the token before."""
        bounds, tokens = ranges(self.spans.first + 1, self.spans.first + self.spans.length)
        return np.bincount(tokens, probability[owners_of(bounds)], len(self.gazetteer.bridge))


def tag(tagger: Tagger, graph: Graph, tokens: Tokens, caseless: Array, gazetteer: Gazetteer) -> Names:
    spans, trusted = possible_names(graph, tokens, gazetteer), tagger.knows(graph)
    scores = tagger.scores(
        span_inputs(graph, tokens, caseless, gazetteer, spans, tagger.ordinary_index), blind=not trusted
    )
    totals, types = total_and_shares(scores)
    end = spans.first + spans.length
    probability = marginals(tangles(spans.first, end), spans.first, end, totals)
    likely = np.flatnonzero(probability >= _LEAST_PROBABILITY)
    lost = overlapped(
        spans.first[likely], spans.length[likely], np.argsort(-probability[likely], kind="stable")
    )
    return Names(spans, gazetteer, probability, types, likely[~lost], trusted)


def total_and_shares(scores: Array) -> tuple[Array, Array]:
    """Of log odds by type: those of any type, and each type's share."""
    top = scores.max(axis=1, keepdims=True)
    odds = np.exp(scores - top, dtype=np.float64)
    total = odds.sum(axis=1, keepdims=True)
    return (top + np.log(total))[:, 0], odds / total


def word_vectors(vectors: Array, rows: Array) -> Array:
    """The sum of each word's rows of `vectors`."""
    sums = np.zeros((len(rows), vectors.shape[1]), np.float32)
    _add_vectors(vectors, np.ascontiguousarray(rows), sums)
    return sums


def laid_out(words: Array, slots: Array, features: Array) -> Array:
    """A row for each span: the vectors of the words in its slots, then its features."""
    rows = np.zeros((len(slots), slots.shape[1] * words.shape[1] + features.shape[1]), np.float32)
    _fill_slots(words, slots, rows)
    rows[:, -features.shape[1] :] = features
    return rows


@jit
def _add_vectors(vectors: Array, rows: Array, sums: Array) -> None:
    for word in range(len(rows)):
        for feature in range(rows.shape[1]):
            vector, total = vectors[rows[word, feature]], sums[word]
            for unit in range(len(vector)):
                total[unit] += vector[unit]


@jit
def _fill_slots(words: Array, slots: Array, rows: Array) -> None:
    width = words.shape[1]
    for span in range(len(slots)):
        for slot in range(slots.shape[1]):
            if slots[span, slot] >= 0:
                vector, row = words[slots[span, slot]], rows[span, slot * width :]
                for unit in range(width):
                    row[unit] = vector[unit]
