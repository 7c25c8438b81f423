"""A counted collection."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from linker.collection.records import CountedEntity
from linker.collection.together import Occurrences
from linker.core.arrays import Array
from linker.core.errors import UsageError

if TYPE_CHECKING:
    import networkx as nx

NETWORK_SIZE = 200
MAX_NETWORK_SIZE = 2_000


class Collection:
    """The `entities` of some `documents`, those in most documents first."""

    def __init__(
        self,
        documents: int,
        entities: list[CountedEntity],
        occurrences: Occurrences,
        numbers: Mapping[str, int],
        total: int,
    ) -> None:
        """`numbers` are what `occurrences` calls the entities, out of a `total`."""
        self.documents, self.entities = documents, entities
        self._occurrences, self._numbers, self._total = occurrences, numbers, total

    def __repr__(self) -> str:
        first = ", ".join(entity.title for entity in self.entities[:3])
        more = ", …" * (len(self.entities) > 3)
        return f"<Collection of {self.documents:,} documents, {len(self.entities):,} entities: {first}{more}>"

    @property
    def unknown(self) -> list[CountedEntity]:
        """The names that have no article."""
        return [entity for entity in self.entities if entity.is_unknown]

    def together(self, entities: Sequence[CountedEntity]) -> Array:
        """For each two of these, the number of documents that mention both."""
        if len(entities) > MAX_NETWORK_SIZE:
            raise UsageError(f"A network holds at most {MAX_NETWORK_SIZE:,} entities, not {len(entities):,}.")
        numbers, place = np.unique([self._numbers[one.entity] for one in entities], return_inverse=True)
        counts: Array = self._occurrences.shared(numbers.tolist(), self._total)[np.ix_(place, place)]
        return counts

    def network(self, top: int = NETWORK_SIZE) -> "nx.Graph":
        """The first `top` entities, by title. An edge's `weight` is the documents that mention both ends."""
        from linker.collection.network import network_of

        return network_of(self.entities[:top], self.together(self.entities[:top]))

    def save(self, path: Path | str, *, top: int | None = None) -> None:
        """Write what `linker entities` does for a file of this name."""
        from linker.collection.writing import save

        save(self, Path(path), top)
