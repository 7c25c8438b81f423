"""The one place that says whether a link agrees with gold: for scores, fits, training and reports alike."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from linker.candidates.batch import Batch, places_in_texts
from linker.core.arrays import PerOption
from linker.core.records import Document, GoldDocument, Mention
from linker.evaluation.gold import UnfinishedDocument
from linker.graph.interface import Article, Graph
from linker.text.edges import without_edges

Place = tuple[int, int, int]  # a document's number in the gold set, and a span's start and end


class AnswerKey:
    """A link is right if gold has its exact span and, after redirects, its title or its Wikidata id."""

    def __init__(self, gold: Sequence[GoldDocument], graph: Graph) -> None:
        titles = sorted(
            {title for document in gold for mention in document.mentions for title in mention.titles}
        )
        ids = graph.resolve(titles)
        # The article that each gold title leads to, if the graph has it.
        self.articles = dict(zip(compress(titles, ids >= 0), graph.titles(ids[ids >= 0]), strict=True))
        self._answers = {
            (number, mention.start, mention.end): {
                self.articles.get(title, title) for title in mention.titles
            }
            for number, document in enumerate(gold)
            for mention in document.mentions
        }
        # An occurrence lacks the mark of "Yahoo!", which its mention takes from the chosen title.
        self._with_edges = {
            (number, *bare): (number, start, end)
            for number, start, end in self._answers
            for bare in without_edges(gold[number].text, start, end)
        }
        self._labelled = {
            number: _covered(document)
            for number, document in enumerate(gold)
            if isinstance(document, UnfinishedDocument)
        }

    def is_checked(self, place: Place) -> bool:
        """Whether gold has a say on the span. In an unfinished document, it must touch a labelled one."""
        number, start, end = place
        return number not in self._labelled or self._labelled[number].find(1, start, end) >= 0

    def titles(self, place: Place) -> set[str]:
        """What the span may mean. With none, it should have no link."""
        return self._answers.get(place, set())

    def accepts(self, place: Place, link: Mention | Article) -> bool:
        titles = self.titles(place)
        return link.title in titles or link.wikidata in titles

    def right_options(self, batch: Batch, parts: Sequence[Document]) -> PerOption:
        """`batch` holds these `parts_of` the gold's documents."""
        text, starts, ends = places_in_texts(batch, parts, np.arange(len(batch.spot_of)))
        number, offset = np.array([part.id for part in parts])[text].T
        spans: list[Place] = list(
            zip(number.tolist(), (starts + offset).tolist(), (ends + offset).tolist(), strict=True)
        )
        spans = [span if span in self._answers else self._with_edges.get(span, span) for span in spans]
        right = np.array([bool(self.titles(span)) for span in spans], np.bool_)[batch.place_of]
        options = np.flatnonzero(right)
        articles = batch.reading.graph.articles(batch.senses.article[batch.options.values[options]])
        places = batch.place_of[options].tolist()
        right[options] = [
            self.accepts(spans[place], article) for place, article in zip(places, articles, strict=True)
        ]
        return right


def _covered(document: GoldDocument) -> bytearray:
    covered = bytearray(len(document.text))
    for mention in document.mentions:
        covered[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
    return covered
