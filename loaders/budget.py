"""How a load shares out its memory."""

from dataclasses import dataclass

from linker.core.cluster import usable_cores
from linker.core.errors import UsageError
from linker.core.memory import usable_memory

from .dump import BZ2_RATIO, PIECE_BYTES

MIN_MEMORY = 1 << 30

# Peaks measured on English text: a process with its libraries, a byte of XML, and a link being summed up.
_PROCESS_BYTES = 320 << 20
_BYTES_PER_XML_BYTE = 25
_BYTES_PER_LINK = 500
# Each partition reads from each piece, so both grow with the wiki, as far as memory lets them.
_ENOUGH_PIECES, _ENOUGH_PARTITIONS = 64, 32
_LARGEST_PIECE = 20 << 20  # a larger one is no faster
_FEWEST_LINKS = 150_000
_MOST_PIECES = 4096


@dataclass(frozen=True)
class Budget:
    memory: int
    jobs: int

    @staticmethod
    def of(*, memory: int | None, jobs: int | None) -> "Budget":
        """By default, half of the usable memory and all the cores that fit in it."""
        if memory is None:
            memory = max(MIN_MEMORY, usable_memory() // 2)
        if memory < MIN_MEMORY:
            raise UsageError(f"A load needs --memory of at least {MIN_MEMORY >> 30}GB.")
        if jobs is not None and jobs < 1:
            raise UsageError(f"jobs must be 1 or more, not {jobs}.")
        processes = memory // (_PROCESS_BYTES + _BYTES_PER_XML_BYTE * PIECE_BYTES)
        return Budget(memory, min(jobs or usable_cores(), processes - 1))

    def fitted_to(self, file_bytes: int) -> "Budget":
        """Fewer jobs for a large source, so that each has the memory for large pieces and partitions.

        Each pair of a piece and a partition costs some 4 kB of disk and a millisecond, and halving the
        tasks' memory makes four times the pairs. Even so, two jobs are faster than one.
        """
        piece = min(file_bytes * BZ2_RATIO // _MOST_PIECES, _LARGEST_PIECE)
        processes = self.memory // (_PROCESS_BYTES + _BYTES_PER_XML_BYTE * piece)
        return Budget(self.memory, min(self.jobs, max(processes - 1, 2)))

    @property
    def database_memory(self) -> int:
        """The workers are idle while the database runs. It overshoots its limit, so it gets half the rest."""
        processes = 1 if self.jobs == 1 else self.jobs + 1
        return (self.memory - processes * _PROCESS_BYTES) // 2

    def piece_bytes(self, file_bytes: int) -> int:
        """The XML to read in one task."""
        wanted = file_bytes * BZ2_RATIO // _ENOUGH_PIECES
        return max(PIECE_BYTES, min(wanted, _LARGEST_PIECE, self._task_memory // _BYTES_PER_XML_BYTE))

    def partition_links(self, links: int) -> int:
        """The links to sum up in one task."""
        return max(_FEWEST_LINKS, min(links // _ENOUGH_PARTITIONS, self._task_memory // _BYTES_PER_LINK))

    @property
    def _task_memory(self) -> int:
        return self.memory // (self.jobs + 1) - _PROCESS_BYTES
