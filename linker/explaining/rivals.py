"""The candidates at each place of a text, with what spoke for them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch
from linker.explaining.linking_articles import linking_articles, pair_of
from linker.explaining.pruning import LEADING
from linker.explaining.records import Candidate, Supporter, Word
from linker.graph.interface import Article
from linker.methods.problems import Evidence, Links, Reasons

_SUPPORTERS = 4
_WORDS = 6


class Place(NamedTuple):
    start: int
    end: int
    occurrence: int  # -1 for a given span or a name that is no spot


class _Rival(NamedTuple):
    candidate: int
    evidence: Evidence
    supporters: list[tuple[int, float]]  # those that are shown


class Rivals:
    """`articles` are those of the batch's candidates, and `places` those of the decisions, in text order."""

    def __init__(
        self, text: str, batch: Batch, links: Links, articles: Sequence[Article], places: Sequence[Place]
    ) -> None:
        self._text, self._batch, self._articles, self._places = text, batch, articles, places
        self._chosen: list[int] = links.candidate.tolist()
        self._titles = [article.title for article in articles]
        self.ids = dict(zip(self._titles, batch.senses.article.tolist(), strict=True))

        reasons = list(map(links.reasons or self._no_reasons, range(len(self._chosen))))
        self._rules = [one.rule for one in reasons]
        self._ranked = [self._rank(row, one.evidence) for row, one in enumerate(reasons)]
        pairs = {
            pair_of(self._titles[rival.candidate], self._titles[other])
            for rivals in self._ranked
            for rival in rivals
            for other, _ in rival.supporters
        }
        graph = batch.reading.graph
        self._linking = linking_articles(graph, pairs, self.ids)
        details = graph.details(np.array(list(self.ids.values()), np.int64))
        self._descriptions = {title: one.description for title, one in zip(self.ids, details, strict=True)}

        # The numbers of the decisions on each spot, and of those that chose each candidate.
        self._on_spot: dict[int, list[int]] = defaultdict(list)
        self._choosing: dict[int, list[int]] = defaultdict(list)
        for number, (_, _, row) in enumerate(places):
            if row >= 0:
                self._on_spot[batch.spot_of.item(row)].append(number)
                self._choosing[self._chosen[row]].append(number)
        self._starts = [place.start for place in places]

    def rule(self, place: Place) -> str:
        return self._rules[place.occurrence]

    def candidates(self, place: Place) -> list[Candidate]:
        """The chosen one, then by falling score."""
        return [
            Candidate(
                title=(article := self._articles[candidate]).title,
                url=article.url,
                description=self._descriptions[article.title],
                type=article.type,
                chosen=candidate == self._chosen[place.occurrence],
                score=float(evidence.score),
                commonness=self._batch.commonness.item(candidate),
                in_degree=self._batch.senses.in_degree.item(candidate),
                factors=dict(evidence.factors),
                supporters=[self._supporter(place, article.title, *one) for one in supporters],
                words=self._words(evidence) if rank < LEADING else [],
            )
            for rank, (candidate, evidence, supporters) in enumerate(self._ranked[place.occurrence])
        ]

    def _no_reasons(self, row: int) -> Reasons:
        shares = self._batch.commonness[self._batch.options.row(row)].tolist()
        return Reasons(
            "This method gives no reasons, so each score is how often the phrase means that sense.",
            [Evidence(share, {}, [], []) for share in shares],
        )

    def _rank(self, row: int, evidence: list[Evidence]) -> list[_Rival]:
        rivals = zip(self._batch.options.row(row).tolist(), evidence, strict=True)
        ranked = sorted(rivals, key=lambda rival: (rival[0] != self._chosen[row], -rival[1].score))
        return [
            _Rival(candidate, its, self._strongest(its) if rank < LEADING else [])
            for rank, (candidate, its) in enumerate(ranked)
        ]

    def _strongest(self, evidence: Evidence) -> list[tuple[int, float]]:
        supporters: dict[str, tuple[int, float]] = {}  # "PC" and "PCs" are one witness
        for supporter in evidence.supporters:
            if supporter[1] > 0:
                supporters.setdefault(self._titles[supporter[0]], supporter)
                if len(supporters) == _SUPPORTERS:
                    break
        return list(supporters.values())

    def _supporter(self, supported: Place, title: str, candidate: int, weight: float) -> Supporter:
        """It is shown at the nearest place where it was chosen, or else where it could have been."""
        numbers = self._choosing.get(candidate) or self._on_spot[self._batch.owner.item(candidate)]
        number = numbers[0] if len(numbers) == 1 else self._nearest(numbers, supported.start)
        (start, end, _), its_title = self._places[number], self._titles[candidate]
        shared, through = self._linking[pair_of(title, its_title)]
        return Supporter(number, self._text[start:end], its_title, float(weight), shared, list(through))

    def _nearest(self, numbers: list[int], start: int) -> int:
        after = bisect_left(numbers, start, key=self._starts.__getitem__)
        return min(numbers[max(after - 1, 0) : after + 1], key=lambda n: abs(self._starts[n] - start))

    def _words(self, evidence: Evidence) -> list[Word]:
        tokens = self._batch.reading.tokens
        words: dict[str, Word] = {}
        for token, weight in evidence.words:
            start, end = tokens.start.item(token), tokens.end.item(token)
            if weight > 0 and (folded := (text := self._text[start:end]).casefold()) not in words:
                words[folded] = Word(start, end, text, float(weight))
                if len(words) == _WORDS:
                    break
        return list(words.values())
