"""Which mentions a user asks for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array, PerOccurrence
from linker.core.errors import UsageError
from linker.core.records import CONCEPT, TYPES, type_index
from linker.core.settings import check_range


@dataclass(frozen=True, kw_only=True)
class Selection:
    threshold: float | None = None  # on a link's confidence; by default, the method's
    names: bool = False  # only names, and those without an article too
    types: frozenset[str] | None = None
    own: bool = False  # only links to the user's own entities
    describe: bool = False
    unknown: bool = False  # the names without an article too, if the tagger knows the language
    entities: bool = False  # each text's entities by salience. It implies `unknown`
    unsure: bool = False  # the links below the threshold too, where no surer one overlaps them

    def __post_init__(self) -> None:
        if self.threshold is not None:
            check_range("The threshold", self.threshold, 0, 1)
        if self.names and self.types is not None and TYPES[CONCEPT] in self.types:
            raise UsageError("A concept is no name. Ask for names, or for the type 'concept'.")

    @property
    def with_unknown(self) -> bool:
        return (self.names or self.unknown or self.entities) and not self.own

    def with_context(self) -> list["Selection"]:
        """Itself, and any wider one that salience needs, so as not to depend on which entities are shown."""
        return list(dict.fromkeys([self, replace(self, types=None, own=False)])) if self.entities else [self]

    def admits_type(self, kind: str | None) -> bool:
        return kind in self.types if self.types else not self.names or kind != TYPES[CONCEPT]


EVERY_LINK = Selection()


def types_named(types: str | Iterable[str] | None) -> frozenset[str] | None:
    """From names of types, or one text such as "person,place"."""
    if types is None:
        return None
    names = types.split(",") if isinstance(types, str) else list(types)
    indexes = [type_index(name) for name in names]
    if not names or None in indexes:
        wrong = f"There is no type {names[indexes.index(None)]!r:.60}" if names else "No type is named"
        raise UsageError(f"{wrong}. The types are {', '.join(TYPES)}.")
    return frozenset(TYPES[index] for index in indexes if index is not None)


def stand_for_names(batch: Batch, chosen: PerOccurrence) -> PerOccurrence:
    """Whether a link to the `chosen` candidate is that of a name, by its article's type or by the tagger."""
    names, (first, length) = batch.reading.names, batch.occurrences[:2]
    capital = names.gazetteer.capital
    # A wiki's title in small letters is mostly a plain word, but the user vouches for an own entity's names.
    written_as_name = (capital[first] | capital[first + length - 1]) & (names.cut_by(first, length) < 0.5)
    flags: PerOccurrence = (batch.senses.type[chosen] != CONCEPT) & (
        written_as_name | batch.senses.own[chosen]
    )
    return flags | np.isin(names.rows_at(first, length), names.found) | (batch.occurrences.given >= 0)


def names_of_concepts(batch: Batch, places: Array, chosen: Array) -> Iterator[tuple[int, str]]:
    """Which of these links lead from a name to a concept, each with the tagger's type for the name."""
    names = batch.reading.names
    spans = names.rows_at(*batch.occurrences.take(places)[:2])
    rows = np.flatnonzero((batch.senses.type[chosen] == CONCEPT) & np.isin(spans, names.found))
    return zip(rows.tolist(), (TYPES[kind] for kind in names.types[spans[rows]].argmax(axis=1)), strict=True)
