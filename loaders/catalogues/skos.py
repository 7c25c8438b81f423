"""A SKOS thesaurus, with an entry for each concept."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.sax import SAXParseException

from rdflib import DCTERMS, OWL, RDF, RDFS, SKOS, BNode, Graph, Literal, Namespace
from rdflib.parser import InputSource
from rdflib.plugins.parsers.notation3 import BadSyntax

from linker.core.errors import InputError, UsageError
from linker.core.files import BOM, check_decoded, decoded, located, place_of, unpacked

from ..report import Report
from .entries import MAX_NAME_LENGTH, NOT_TEXT, WEB_URL, Entry, Link, Options, name_of_file, primary_language
from .naming import shortened
from .xml_entities import check_entities

_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")
_LABELS = {SKOS.prefLabel: _XL.prefLabel, SKOS.altLabel: _XL.altLabel, SKOS.hiddenLabel: _XL.hiddenLabel}
_NOTES = (SKOS.definition, SKOS.scopeNote, DCTERMS.description, RDFS.comment)
_INVERSES = {SKOS.broader: SKOS.narrower, SKOS.narrower: SKOS.broader, SKOS.related: SKOS.related}
_OTHERS = (_XL.literalForm, RDF.type, RDF.value, RDFS.label, OWL.deprecated)
_READ = frozenset([*_LABELS, *_LABELS.values(), *_NOTES, *_INVERSES, *_OTHERS])
_NO_CONCEPTS = frozenset([SKOS.ConceptScheme, SKOS.Collection, SKOS.OrderedCollection, OWL.Ontology])
# Relative URIs are read against this and given back without it, so that no id depends on where the file is.
_BASE = "file:///linker-base/"
_CONCEPT_BYTES = 1_000
_LINE_IN_MESSAGE = re.compile(r".*?:(\d+):\d+: (.*)", re.DOTALL)


class _Statements(Graph):
    """Takes a parser's triples, and keeps those that are read: by predicate, then by subject."""

    def __init__(self) -> None:
        super().__init__()
        self.of: dict[Any, dict[Any, list[Any]]] = {predicate: defaultdict(list) for predicate in _READ}

    def add(self, triple: Any) -> "_Statements":
        subject, predicate, value = triple
        if predicate in _READ:
            self.of[predicate][subject].append(value)
        if predicate in _INVERSES:
            self.of[_INVERSES[predicate]][value].append(subject)
        return self

    def literals(self, subject: Any, predicate: Any) -> list[Literal]:
        """A label or a note may be a resource that holds its text."""
        found = []
        for stated in filter(None, (predicate, _LABELS.get(predicate))):
            for value in self.of[stated].get(subject, ()):
                found += [value, *self.of[_XL.literalForm].get(value, ()), *self.of[RDF.value].get(value, ())]
        return [value for value in found if isinstance(value, Literal) and _plain(value)]

    def concepts(self) -> list[Any]:
        types = self.of[RDF.type]
        labelled = [*self.of[SKOS.prefLabel], *self.of[_XL.prefLabel]]
        typed = [subject for subject, kinds in types.items() if SKOS.Concept in kinds]
        return [one for one in dict.fromkeys(typed + labelled) if _NO_CONCEPTS.isdisjoint(types.get(one, ()))]


@dataclass(frozen=True)
class Thesaurus:
    path: Path
    syntax: str  # as rdflib calls it
    options: Options
    kind = "thesaurus"

    @property
    def name(self) -> str:
        return name_of_file(self.path)

    @property
    def files(self) -> list[Path]:
        return [self.path]

    @cached_property
    def language(self) -> str:
        """The one that is asked for, or else English, or else that of most labels."""
        statements, wanted = self._statements, self.options.language
        labels = (
            label for one in statements.concepts() for label in statements.literals(one, SKOS.prefLabel)
        )
        counts = Counter(primary_language(label.language) for label in labels if label.language)
        if wanted and counts and primary_language(wanted) not in counts:
            known = ", ".join(sorted(counts))
            raise UsageError(f"{self.path} has no labels in '{wanted}'. Give --language one of {known}.")
        most = max(sorted(counts), key=counts.__getitem__, default="en")
        return wanted or ("en" if 2 * counts["en"] >= counts[most] else most)

    def parts(self, part_bytes: int) -> Iterator["_SomeConcepts"]:
        statements, report = self._statements, Report()
        titles = {}
        for concept in statements.concepts():
            deprecated = any(
                str(flag) in ("true", "1") for flag in statements.of[OWL.deprecated].get(concept, ())
            )
            if not deprecated and (title := self._title(concept)):
                titles[concept] = title
            else:
                what = "deprecated concepts" if deprecated else "concepts without a label"
                report.pass_over(what, f"{_id_of(concept)} in {self.path}")
        if not titles:
            raise InputError(f"{self.path} holds no SKOS concept with a label.")
        entries = [self._entry(concept, titles) for concept in titles]
        entries.sort(key=lambda entry: (entry.id, entry.title))
        step = max(1, part_bytes // _CONCEPT_BYTES)
        yield _SomeConcepts(entries[:step], self.path.stat().st_size, report)
        for start in range(step, len(entries), step):
            yield _SomeConcepts(entries[start : start + step], 0, Report())

    def _entry(self, concept: Any, titles: dict[Any, str]) -> Entry:
        def names(*predicates: Any) -> list[str]:
            texts = dict.fromkeys(text for one in predicates for text in self._texts(concept, one))
            return [text for text in texts if text != titles[concept] and len(text) <= MAX_NAME_LENGTH]

        of, uri = self._statements.of, _id_of(concept)
        notes = [text for predicate in _NOTES for text in self._texts(concept, predicate)]
        neighbours = {other for predicate in _INVERSES for other in of[predicate].get(concept, ())}
        broader = sorted({titles[other] for other in of[SKOS.broader].get(concept, ()) if other in titles})
        targets = {_id_of(other) or titles.get(other, "") for other in neighbours}
        return Entry(
            id=uri,
            title=titles[concept],
            place=f"{self.path}, concept {uri or titles[concept]}",
            aliases=names(SKOS.prefLabel, SKOS.altLabel),
            hidden=names(SKOS.hiddenLabel),
            description=notes[0] if notes else "",
            url=uri if WEB_URL.fullmatch(uri) else "",
            text="\n\n".join(notes),
            links=[Link(target) for target in sorted(targets) if target],
            categories=broader,
            qualifier=broader[0] if broader else "",
        )

    def _title(self, concept: Any) -> str:
        """A concept that is not translated keeps a label of another language."""
        for predicate in (SKOS.prefLabel, RDFS.label, SKOS.altLabel):
            if texts := self._texts(concept, predicate):
                return shortened(texts[0])
        others = self._statements.literals(concept, SKOS.prefLabel)
        others.sort(key=lambda label: (primary_language(label.language) != "en", label.language, str(label)))
        return shortened(_plain(others[0])) if others else ""

    def _texts(self, concept: Any, predicate: Any) -> list[str]:
        """Those in the language itself, then in its variants, then in none."""
        wanted = self.language.lower()
        ranked = sorted(
            (not text.language, (text.language or "").lower() != wanted, _plain(text))
            for text in self._statements.literals(concept, predicate)
            if not text.language or primary_language(text.language) == primary_language(wanted)
        )
        return [text for *_, text in ranked]

    @cached_property
    def _statements(self) -> _Statements:
        """rdflib follows no import, and its XML parser reads no external entity."""
        statements, name = _Statements(), str(self.path)
        logging.getLogger("rdflib.term").setLevel(logging.ERROR)  # of dates and the like, which are not read
        with self.path.open("rb") as file:
            try:
                if self.syntax == "xml":
                    check_entities(self.path)
                    with unpacked(file, name) as content:
                        source = InputSource(_BASE)
                        source.setByteStream(content)
                        statements.parse(source, format="xml", publicID=_BASE)
                else:
                    statements.parse(data=self._turtle(file), format="turtle", publicID=_BASE)
            except (InputError, OSError, MemoryError):
                raise
            except Exception as error:  # rdflib's parsers raise whatever their code runs into
                line, cause = _line_and_cause(error)
                syntax = "RDF/XML" if self.syntax == "xml" else "Turtle"
                raise InputError(f"{place_of(name, line)}: not valid {syntax} ({cause:.200}).") from error
        return statements

    def _turtle(self, file: Any) -> str:
        with decoded(file, str(self.path), encoding=self.options.encoding) as stream:
            lines = list(stream)
        for number, line in enumerate(lines, 1):
            if not line.isascii():
                with located(self.path, number):
                    check_decoded(line)
        return "".join(line.rstrip("\r\n") + "\n" for line in lines).lstrip(BOM)


@dataclass(frozen=True)
class _SomeConcepts:
    concepts: list[Entry]
    size: int
    report: Report

    def entries(self, report: Report) -> list[Entry]:
        report.add(self.report)
        return self.concepts


def _line_and_cause(error: Exception) -> tuple[int | None, str]:
    if isinstance(error, SAXParseException):
        return error.getLineNumber(), error.getMessage()
    if isinstance(error, BadSyntax):
        return error.lines + 1, error._why
    if found := _LINE_IN_MESSAGE.match(str(error)):
        return int(found[1]), found[2]
    return None, "it breaks off" if isinstance(error, IndexError) else " ".join(str(error).split())


def _id_of(concept: Any) -> str:
    return "" if isinstance(concept, BNode) else _plain(concept).removeprefix(_BASE)


def _plain(text: str) -> str:
    return " ".join(NOT_TEXT.sub(" ", text).split())
