"""Run a method as `annotate` does, and keep its reasons."""

from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, places_in_texts
from linker.core.errors import InputError
from linker.core.records import CONCEPT, TYPES, UNKNOWN, Document, Mention, Span
from linker.explaining.naming import Tagging
from linker.explaining.pruning import pruned_graph
from linker.explaining.records import Decision, Explanation, Outcome
from linker.explaining.rivals import Place, Rivals
from linker.explaining.skipped import Cover, skipped_phrases
from linker.graph.interface import Article
from linker.methods.engine import Engine
from linker.methods.mentions import annotations_of
from linker.methods.problems import Links, rounded
from linker.methods.selection import Selection

# Below passages.BATCH_LENGTH, so `annotate` also reads such a text in one batch.
MAX_LENGTH = 100_000


def explain(engine: Engine, document: Document, method: str, selection: Selection) -> Explanation:
    if len(document.text) > MAX_LENGTH:
        raise InputError(
            f"The text has {len(document.text):,} characters, and at most {MAX_LENGTH:,} can be explained. "
            "Give the passage that matters."
        )
    plan = engine.plan(method)
    engine.check(selection)
    batch = engine.batch([document], plan, own=selection.own)
    links = plan.link(batch, selection)
    selected = cache(partial(annotations_of, [document], batch, links, plan.method, engine.articles))
    found = list(map(selected, selection.with_context()))
    entities = engine.entities(*found)[0] if selection.entities else None
    selection = replace(selection, entities=False)  # they change no decision
    [annotation], [all_names] = selected(selection), selected(replace(selection, names=True, types=None))
    if (threshold := selection.threshold) is None:
        threshold = plan.method.threshold if document.spans is None else plan.method.given_threshold

    tagging = Tagging(document.text, batch.reading)
    names = all_names.mentions if batch.reading.names.trusted and document.spans is None else []
    run = _Run(engine, document, batch, links, selection, threshold, annotation.mentions, names, tagging)
    decisions = run.decisions()
    return Explanation(
        text=document.text,
        method=method,
        mentions=found[0][0].mentions,
        decisions=decisions,
        skipped=skipped_phrases(document, batch, decisions, tagging),
        graph=pruned_graph(engine.graph, decisions, run.rivals.ids, run.blocks()),
        warnings=list(annotation.warnings),
        entities=entities,
    )


class _Verdict(NamedTuple):
    """The fields of a Decision that say what became of the place."""

    outcome: Outcome
    rule: str
    type: str | None = None
    entity: str | None = None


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
    def places(self) -> list[Place]:
        given = ((start, end) for start, end in self.document.spans or ())
        others = {*given, *self._unknown_names}.difference((p.start, p.end) for p in self._spotted)
        return sorted(self._spotted + [Place(start, end, -1) for start, end in others])

    @cached_property
    def _spotted(self) -> list[Place]:
        titles = [self.articles[chosen].title if chosen >= 0 else "" for chosen in self.links.candidate]
        _, starts, ends = places_in_texts(self.batch, [self.document], np.arange(len(titles)), titles)
        return list(map(Place, starts.tolist(), ends.tolist(), range(len(titles))))

    @cached_property
    def _unknown_names(self) -> dict[Span, Mention]:
        """Unless names are asked for, a spot's own outcome says more, as does a link to part of a name."""
        names = {(name.start, name.end): name for name in self.names if name.title is None}
        if self.selection.names:
            return names
        spots = {(place.start, place.end) for place in self._spotted}
        links = Cover(self.document.text, ((p.start, p.end) for p in self._spotted if self._is_sure(p)))
        return {span: name for span, name in names.items() if span not in spots and not links.over(*span)}

    @cached_property
    def _confidences(self) -> list[float]:
        return list(np.where(self.links.candidate >= 0, rounded(self.links.confidence), 0.0).tolist())

    def _is_sure(self, place: Place) -> bool:
        row = place.occurrence
        return bool(self.links.candidate[row] >= 0) and self._confidences[row] >= self.threshold

    @cached_property
    def articles(self) -> list[Article]:
        return self.engine.articles.get(self.batch.senses.article)

    @cached_property
    def rivals(self) -> Rivals:
        return Rivals(self.document.text, self.batch, self.links, self.articles, self.places)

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

    def blocks(self) -> list[int]:
        """The block of each place."""
        blocks = self.batch.reading.block_of(self.batch.occurrences.first).tolist()
        return [blocks[place.occurrence] if place.occurrence >= 0 else -1 for place in self.places]

    def decisions(self) -> list[Decision]:
        firsts: dict[object, int] = {}
        decisions, linked = [], self.batch.link_probability[self.batch.spot_of].tolist()
        for number, place in enumerate(self.places):
            span, row = (place.start, place.end), place.occurrence
            text = self.document.text[place.start : place.end]
            candidates = self.rivals.candidates(place) if row >= 0 else []
            verdict = self._verdict(place, text)
            chosen = candidates[0].title if candidates and candidates[0].chosen else None
            probability, types = self.tagging.belief(
                self._name_rows[row] if row >= 0 else self.tagging.row_at(span)
            )
            decision = Decision(
                *span,
                text=text,
                outcome=verdict.outcome,
                title=chosen if verdict.outcome == "linked" else None,
                confidence=self._confidences[row] if row >= 0 else 0.0,
                link_probability=linked[row] if row >= 0 else 0.0,
                rule=verdict.rule,
                candidates=candidates,
                first=firsts.setdefault((text.casefold(), verdict.outcome, chosen, verdict.entity), number),
                type=verdict.type,
                entity=verdict.entity,
                name_probability=probability,
                name_types=types,
            )
            decisions.append(decision)
        return decisions

    @cached_property
    def _name_rows(self) -> list[int]:
        return list(self.batch.reading.names.rows_at(*self.batch.occurrences[:2]).tolist())

    def _verdict(self, place: Place, text: str) -> _Verdict:
        span = place.start, place.end
        outcome: Outcome = "unknown"
        if place.occurrence >= 0:
            outcome, sequel = self._outcome(place)
            rule = f"{self.rivals.rule(place)} {sequel}".strip()
        elif self.document.spans is None:
            rule = "It is a name for which the method has no candidate."
        else:
            rule = "The wiki has no sense for this phrase: no link or title uses it."
        if name := self._unknown_names.get(span):
            sequel = " So it is a name with no article." if place.occurrence >= 0 else ""
            return self._as_unknown_name(text, rule + sequel, name)
        mention = self._mention_at.get(span)
        return _Verdict(outcome, rule, mention.type, mention.entity) if mention else _Verdict(outcome, rule)

    def _as_unknown_name(self, text: str, rule: str, name: Mention) -> _Verdict:
        fullest = (name.entity or "").removeprefix(UNKNOWN)
        if fullest.split() != text.split() and fullest not in rule:
            rule += f" It names the same as “{fullest}”."
        if not self.selection.admits_type(name.type):
            return _Verdict("filtered", f"{rule} {_unwanted(name.type)}")
        return _Verdict("no_article", rule, name.type, name.entity)

    def _outcome(self, place: Place) -> tuple[Outcome, str]:
        """What became of the method's choice, and a sentence on it where the method cannot know."""
        span, chosen = (place.start, place.end), self.links.candidate[place.occurrence]
        confidence = self._confidences[place.occurrence]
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


def _unwanted(kind: str | None) -> str:
    return f"Its type, {kind}, is not among those asked for."
