"""Which entities share a document. Pairs far outnumber entities, so only those of a few are counted."""

import tempfile
import threading
import weakref
from collections.abc import Iterator, Sequence

import numpy as np

from linker.core.arrays import Array, bounds_of

_IN_MEMORY = 1 << 20  # bytes
_HEADER = 16


class Occurrences:
    """The numbers of each document's entities, in a temporary file: four bytes for each."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 (it lasts as long as this does)
        self._reading = threading.Lock()
        weakref.finalize(self, self._file.close)

    def add(self, sizes: Sequence[int], entities: Sequence[int]) -> None:
        """A batch of documents: how many entities each has, and these end to end."""
        self._file.write(np.array([len(sizes), len(entities)], np.int64).tobytes())
        self._file.write(np.array([*sizes, *entities], np.int32).tobytes())

    def shared(self, chosen: Sequence[int], total: int) -> Array:
        """For each two of the `chosen`, out of `total` entities, the documents that have both."""
        from scipy.sparse import csr_array

        counts = np.zeros((len(chosen), len(chosen)), np.int64)
        column = np.full(total, -1)
        column[list(chosen)] = np.arange(len(chosen))
        with self._reading:
            for sizes, entities in self._batches():
                wanted = column[entities] >= 0
                bounds, columns = bounds_of(wanted)[bounds_of(sizes)], column[entities[wanted]]
                has = csr_array((np.ones(len(columns), np.int64), columns, bounds), (len(sizes), len(chosen)))
                pairs = (has.T @ has).tocoo()
                counts[pairs.row, pairs.col] += pairs.data
        return counts

    def _batches(self) -> Iterator[tuple[Array, Array]]:
        self._file.seek(0)
        while header := self._file.read(_HEADER):
            documents, entities = np.frombuffer(header, np.int64).tolist()
            numbers = np.frombuffer(self._file.read(4 * (documents + entities)), np.int32)
            yield numbers[:documents], numbers[documents:]
