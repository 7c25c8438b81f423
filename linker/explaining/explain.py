"""Run a method as `annotate` does, and keep its reasons."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from linker.candidates.batch import Batch, places_in_texts
from linker.core.errors import InputError
from linker.core.records import CONCEPT, TYPES, UNKNOWN, Document, Mention, Span
from linker.explaining.linking_articles import name_linking_articles
from linker.explaining.naming import Tagging
from linker.explaining.pruning import LEADING, pruned_graph
from linker.explaining.records import Candidate, Decision, Explanation, Outcome, Supporter, Word
from linker.explaining.skipped import Cover, skipped_phrases
from linker.graph.interface import Article, Details
from linker.methods.engine import Engine
from linker.methods.mentions import annotations_of
from linker.methods.problems import Evidence, Links, Reasons
from linker.methods.selection import Selection

# Below passages.BATCH_LENGTH, so `annotate` also reads such a text in one batch.
MAX_LENGTH = 100_000
_SUPPORTERS = 4
_WORDS = 6


def explain(engine: Engine, document: Document, method: str, selection: Selection) -> Explanation:
    if len(document.text) > MAX_LENGTH:
        raise InputError(
            f"The text has {len(document.text):,} characters, and at most {MAX_LENGTH:,} can be explained. "
            "Give the passage that matters."
        )
    plan = engine.plan(method)
    engine.check(selection)
    batch = engine.batch([document], plan)
    links = plan.link(batch, selection)
    annotation, all_names = (
        annotations_of([document], batch, links, plan.method, engine.articles, one)[0]
        for one in (selection, replace(selection, names=True, types=None))
    )
    if (threshold := selection.threshold) is None:
        threshold = plan.method.threshold if document.spans is None else plan.method.given_threshold

    tagging = Tagging(document.text, batch.reading)
    names = all_names.mentions if batch.reading.names.trusted and document.spans is None else []
    run = _Run(engine, document, batch, links, selection, threshold, annotation.mentions, names, tagging)
    decisions = _with_firsts([run.decision(place) for place in run.places])
    ids = dict(zip((a.title for a in run.articles), batch.senses.article.tolist(), strict=True))
    return Explanation(
        text=document.text,
        method=method,
        mentions=annotation.mentions,
        decisions=name_linking_articles(engine.graph, decisions, ids),
        skipped=skipped_phrases(document, batch, decisions, tagging),
        graph=pruned_graph(engine.graph, decisions, ids, run.blocks()),
        warnings=list(annotation.warnings),
    )


@dataclass(frozen=True, order=True)
class _Place:
    start: int
    end: int
    occurrence: int  # -1 for a given span or a name that is no spot


@dataclass
class _Run:
    """One run of a method on one document, read back from its arrays."""

    engine: Engine
    document: Document
    batch: Batch
    links: Links
    selection: Selection
    threshold: float
    mentions: list[Mention]
    names: list[Mention]  # what these links give when all names are asked for
    tagging: Tagging

    @cached_property
    def places(self) -> list[_Place]:
        given = ((start, end) for start, end in self.document.spans or ())
        others = {*given, *self._unknown_names}.difference((p.start, p.end) for p in self._spotted)
        return sorted(self._spotted + [_Place(start, end, -1) for start, end in others])

    @cached_property
    def _spotted(self) -> list[_Place]:
        titles = [self.articles[chosen].title if chosen >= 0 else "" for chosen in self.links.candidate]
        _, starts, ends = places_in_texts(self.batch, [self.document], np.arange(len(titles)), titles)
        return list(map(_Place, starts.tolist(), ends.tolist(), range(len(titles))))

    @cached_property
    def _unknown_names(self) -> dict[Span, Mention]:
        """Unless names are asked for, a spot's own outcome says more, as does a link to part of a name."""
        names = {(name.start, name.end): name for name in self.names if name.title is None}
        if self.selection.names:
            return names
        spots = {(place.start, place.end) for place in self._spotted}
        links = Cover(self.document.text, ((p.start, p.end) for p in self._spotted if self._is_sure(p)))
        return {span: name for span, name in names.items() if span not in spots and not links.over(*span)}

    def _confidence(self, row: int) -> float:
        return float(self.links.confidence[row].round(4)) if self.links.candidate[row] >= 0 else 0.0

    def _is_sure(self, place: _Place) -> bool:
        row = place.occurrence
        return bool(self.links.candidate[row] >= 0) and self._confidence(row) >= self.threshold

    @cached_property
    def articles(self) -> list[Article]:
        return self.engine.articles.get(self.batch.senses.article)

    @cached_property
    def _details(self) -> list[Details]:
        return self.engine.graph.details(self.batch.senses.article)

    @cached_property
    def _mention_at(self) -> dict[Span, Mention]:
        return {(mention.start, mention.end): mention for mention in self.mentions}

    @cached_property
    def _cover(self) -> Cover:
        chosen = (p for p in self._spotted if self.links.candidate[p.occurrence] >= 0)
        return Cover(self.document.text, ((place.start, place.end) for place in chosen))

    @cached_property
    def _named(self) -> Cover:
        return Cover(self.document.text, ((name.start, name.end) for name in self.names))

    @cached_property
    def _decisions_of_spot(self) -> dict[int, list[int]]:
        numbers = defaultdict(list)
        for number, place in enumerate(self.places):
            if place.occurrence >= 0:
                numbers[int(self.batch.spot_of[place.occurrence])].append(number)
        return numbers

    def blocks(self) -> list[int]:
        """The block of each place."""
        blocks = self.batch.reading.block_of(self.batch.occurrences.first).tolist()
        return [blocks[place.occurrence] if place.occurrence >= 0 else -1 for place in self.places]

    def decision(self, place: _Place) -> Decision:
        span = place.start, place.end
        decision = self._weighed(place) if place.occurrence >= 0 else self._unweighed(place)
        if name := self._unknown_names.get(span):
            decision = self._as_unknown_name(decision, name)
        elif mention := self._mention_at.get(span):
            decision = replace(decision, type=mention.type, entity=mention.entity)
        row = self.tagging.row_at(span) if place.occurrence < 0 else self._name_rows[place.occurrence]
        probability, types = self.tagging.belief(row)
        return replace(decision, name_probability=probability, name_types=types)

    @cached_property
    def _name_rows(self) -> list[int]:
        return list(self.batch.reading.names.rows_at(*self.batch.occurrences[:2]).tolist())

    def _unweighed(self, place: _Place) -> Decision:
        rule = (
            "It is a name for which the method has no candidate."
            if self.document.spans is None
            else "The wiki has no sense for this phrase: no link or title uses it."
        )
        text = self.document.text[place.start : place.end]
        return Decision(place.start, place.end, text, "unknown", None, 0.0, 0.0, rule, [], 0)

    def _as_unknown_name(self, decision: Decision, name: Mention) -> Decision:
        rule, fullest = decision.rule, (name.entity or "").removeprefix(UNKNOWN)
        if decision.candidates:
            rule += " So it is a name with no article."
        if fullest.split() != decision.text.split() and fullest not in rule:
            rule += f" It names the same as “{fullest}”."
        if not self.selection.admits_type(name.type):
            return replace(decision, outcome="filtered", rule=f"{rule} {_unwanted(name.type)}")
        return replace(decision, outcome="no_article", rule=rule, type=name.type, entity=name.entity)

    def _weighed(self, place: _Place) -> Decision:
        start, end, row = place.start, place.end, place.occurrence
        text = self.document.text[start:end]
        spot, chosen = self.batch.spot_of[row], int(self.links.candidate[row])
        rivals = range(*self.batch.spots[spot : spot + 2].tolist())
        reasons = self.links.reasons(row) if self.links.reasons else self._no_reasons(rivals)
        evidence = dict(zip(rivals, reasons.evidence, strict=True))
        ranked = sorted(rivals, key=lambda rival: (rival != chosen, -evidence[rival].score))
        candidates = [
            self._candidate(place, rival, evidence[rival], chosen=rival == chosen, leading=rank < LEADING)
            for rank, rival in enumerate(ranked)
        ]
        confidence = self._confidence(row)
        outcome, sequel = self._outcome(place, chosen, confidence)
        title = candidates[0].title if outcome == "linked" else None
        linked = float(self.batch.link_probability[spot])
        rule = f"{reasons.rule} {sequel}".strip()
        return Decision(start, end, text, outcome, title, confidence, linked, rule, candidates, 0)

    def _outcome(self, place: _Place, chosen: int, confidence: float) -> tuple[Outcome, str]:
        """What became of the method's choice, and a sentence on it where the method cannot know."""
        span = place.start, place.end
        if self.document.spans is not None and self.batch.occurrences.given[place.occurrence] < 0:
            return "context", "It is not among the given spans, so it only serves as their context."
        if self._is_sure(place):
            mention, kind = self._mention_at.get(span), self.articles[chosen].type
            if mention and mention.title is not None:
                return "linked", ""
            if self.selection.admits_type(kind) or (kind == TYPES[CONCEPT] and self.selection.names):
                return "filtered", "It is no name, or only part of one, and only names are asked for."
            return "filtered", _unwanted(kind)
        if chosen >= 0:
            return "below_threshold", (
                f"The confidence, {confidence:g}, is below the threshold of {self.threshold:g}."
            )
        if winner := self._cover.over(*span):
            return "overlapped", f"It gave way to “{winner}”."
        if self.selection.names and self.document.spans is None and not self._named.over(*span):
            return "filtered", "Only names are asked for."
        return "na", ""

    def _no_reasons(self, rivals: range) -> Reasons:
        evidence = [Evidence(float(self.batch.commonness[rival]), {}, [], []) for rival in rivals]
        return Reasons(
            "This method gives no reasons, so each score is how often the phrase means that sense.", evidence
        )

    def _candidate(
        self, place: _Place, candidate: int, evidence: Evidence, *, chosen: bool, leading: bool
    ) -> Candidate:
        supporters: dict[str, tuple[int, float]] = {}  # "PC" and "PCs" are one witness
        for other, gave in evidence.supporters:
            if leading and gave > 0:
                supporters.setdefault(self.articles[other].title, (other, gave))
        return Candidate(
            title=self.articles[candidate].title,
            url=self.articles[candidate].url,
            description=self._details[candidate].description,
            type=self.articles[candidate].type,
            chosen=chosen,
            score=float(evidence.score),
            commonness=float(self.batch.commonness[candidate]),
            in_degree=int(self.batch.senses.in_degree[candidate]),
            factors={name: float(part) for name, part in evidence.factors.items()},
            supporters=[
                self._supporter(place, *supporter) for supporter in [*supporters.values()][:_SUPPORTERS]
            ],
            words=self._words(evidence) if leading else [],
        )

    def _supporter(self, supported: _Place, candidate: int, weight: float) -> Supporter:
        def remoteness(number: int) -> tuple[bool, int]:
            place = self.places[number]
            return self.links.candidate[place.occurrence] != candidate, abs(place.start - supported.start)

        number = min(self._decisions_of_spot[int(self.batch.owner[candidate])], key=remoteness)
        text = self.document.text[self.places[number].start : self.places[number].end]
        return Supporter(number, text, self.articles[candidate].title, float(weight), 0, [])

    def _words(self, evidence: Evidence) -> list[Word]:
        tokens = self.batch.reading.tokens
        words: dict[str, Word] = {}
        for token, weight in evidence.words:
            if weight > 0 and len(words) < _WORDS:
                start, end = int(tokens.start[token]), int(tokens.end[token])
                text = self.document.text[start:end]
                words.setdefault(text.casefold(), Word(start, end, text, float(weight)))
        return list(words.values())


def _unwanted(kind: str | None) -> str:
    return f"Its type, {kind}, is not among those asked for."


def _with_firsts(decisions: list[Decision]) -> list[Decision]:
    firsts: dict[object, int] = {}
    numbered = []
    for number, decision in enumerate(decisions):
        chosen = tuple(candidate.title for candidate in decision.candidates if candidate.chosen)
        first = firsts.setdefault(
            (decision.text.casefold(), decision.outcome, chosen, decision.entity), number
        )
        numbered.append(replace(decision, first=first))
    return numbered
