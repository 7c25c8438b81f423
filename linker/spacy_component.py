"""Linker as a spaCy component: `nlp.add_pipe("linker")`.

spaCy imports this module for every pipeline that it makes, so the library is imported only on first use.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cache
from itertools import tee
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from linker.core.errors import UsageError
from linker.core.records import Document, Mention
from linker.core.settings import check_range

if TYPE_CHECKING:
    from linker.api import Linker

NIL = "NIL"  # as spaCy's own linker marks an entity with no link
EXTENSIONS = ("title", "url", "page_id", "wikidata", "confidence", "type", "entity", "kb_id")
_NUMBERS = ["CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"]

for _name in EXTENSIONS:
    Span.set_extension(f"linker_{_name}", default=None, force=True)
Doc.set_extension("linker_entities", default=None, force=True)


class LinkerComponent:
    """Links `doc.ents`, or finds its own. It holds only its options, so it can go to other processes."""

    def __init__(
        self,
        *,
        graph: str,
        method: str,
        threshold: float | None,
        names: bool,
        types: str | list[str] | None,
        entities: bool,
        spans: str,
        skip_labels: Iterable[str],
        kb_id: str,
    ) -> None:
        if threshold is not None:
            check_range("threshold", threshold, 0, 1)
        for option, value, choices in (
            ("spans", spans, ("auto", "ents", "own")),
            ("kb_id", kb_id, ("title", "url", "page_id", "wikidata", "kb_id")),
        ):
            if value not in choices:
                raise UsageError(f"{option} must be one of {', '.join(choices)}, not {value!r}.")
        self.graph, self.method, self.threshold = graph, method, threshold
        self.spans, self.skip_labels, self.kb_id = spans, frozenset(skip_labels), kb_id
        self.names, self.types, self.entities = names, types, entities
        _opened(graph).annotate_many((), method=method, names=names, types=types)  # refuses bad options

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """The library sizes its batches by their characters, so `batch_size` is not used."""
        docs, ahead = tee(stream)
        annotations = _opened(self.graph).annotate_many(
            map(self._document, ahead),
            method=self.method,
            threshold=self.threshold,
            names=self.names,
            types=self.types,
            entities=self.entities,
        )
        for doc, annotation in zip(docs, annotations, strict=True):
            if annotation.document.spans is None:
                self._add_entities(doc, annotation.mentions)
            else:
                self._link_entities(doc, annotation.mentions)
            if annotation.entities is not None:  # as plain data, which spaCy can serialise
                doc._.linker_entities = list(map(asdict, annotation.entities))
            yield doc

    def _document(self, doc: Doc) -> Document:
        if self.spans == "own" or (self.spans == "auto" and not doc.has_annotation("ENT_IOB")):
            return Document(doc.text)
        wanted = [entity for entity in doc.ents if entity.label_ not in self.skip_labels]
        return Document(doc.text, spans=[(entity.start_char, entity.end_char) for entity in wanted])

    def _link_entities(self, doc: Doc, mentions: list[Mention]) -> None:
        at = {mention.start: mention for mention in mentions}
        entities = [
            self._linked(entity, at[entity.start_char]) if entity.start_char in at else entity
            for entity in doc.ents
        ]
        doc.set_ents(entities, default="unmodified")
        doc.spans["linker"] = [
            entity for entity in entities if (entity._.linker_entity if self.names else entity._.linker_title)
        ]

    def _add_entities(self, doc: Doc, mentions: list[Mention]) -> None:
        """Entities that are there already stay: one on the same words gains the link, and any other wins."""
        known = {(entity.start, entity.end): entity for entity in doc.ents}
        links = []
        for mention in mentions:
            span = doc.char_span(mention.start, mention.end, mention.type or "", alignment_mode="expand")
            if span:
                links.append(self._linked(known.get((span.start, span.end), span), mention))
        fitting = [
            span
            for span in links
            if (span.start, span.end) in known or not any(token.ent_type for token in span)
        ]
        doc.set_ents(filter_spans(fitting), default="unmodified")
        doc.spans["linker"] = links

    def _linked(self, span: Span, mention: Mention) -> Span:
        kb_id = str(getattr(mention, self.kb_id) or NIL)
        linked = Span(span.doc, span.start, span.end, span.label, kb_id=kb_id, span_id=span.id)
        for name in EXTENSIONS:
            linked._.set(f"linker_{name}", getattr(mention, name))
        return linked


@Language.factory(
    "linker",
    default_config={
        "graph": None,
        "method": None,
        "threshold": None,
        "names": False,
        "types": None,
        "entities": False,
        "spans": "auto",
        "skip_labels": _NUMBERS,
        "kb_id": "title",
    },
    assigns=["doc.ents", "doc.spans", "token.ent_kb_id"],
)
def make_linker(
    nlp: Language,
    name: str,
    graph: str | None,
    method: str | None,
    threshold: float | None,
    names: bool,
    types: str | list[str] | None,
    entities: bool,
    spans: str,
    skip_labels: list[str],
    kb_id: str,
) -> LinkerComponent:
    from linker.api import default_location
    from linker.core.console import notice
    from linker.methods.registry import DEFAULT_METHOD

    if graph is None:
        graph = default_location()
        notice(f"Linker's spaCy component uses the graph '{graph}'. Set 'graph' in its config to choose.")
    return LinkerComponent(
        graph=graph,
        method=method or DEFAULT_METHOD,
        threshold=threshold,
        names=names,
        types=types,
        entities=entities,
        spans=spans,
        skip_labels=skip_labels,
        kb_id=kb_id,
    )


def _opened(graph: str) -> "Linker":
    return _opened_by(os.getpid(), graph)


@cache
def _opened_by(_process: int, graph: str) -> "Linker":
    """A forked process must not share its parent's connections to Neo4j."""
    from linker.api import Linker

    return Linker(graph)
