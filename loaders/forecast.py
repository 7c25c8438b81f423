"""The disk and the time that a load will need, judged by the first pages that it reads."""

import shutil
from pathlib import Path
from typing import NamedTuple

from linker.core.errors import LinkerError
from linker.core.folders import data_folder
from linker.graph.snapshot.home import SnapshotHome
from linker.graph.storage import Home

from .clock import READING_SHARE, rough_time

SAMPLE_BYTES = 1 << 20

# For each byte of scanned pages, as measured on the wikis in docs/performance.md.
_WORK_AT_MOST, _TABLES = 1.75, 0.52
# A wiki's first pages bring more: its training examples, and most of its names.
_FIRST_TABLES, _FIRST_BYTES = 3.5, 0.1e9
# For each byte of the finished tables: what a home keeps, and what it needs while it is written.
_SNAPSHOT, _LOCAL = (0.95, 0.95), (2.6, 3.9)
_LOCAL_SLOWNESS = 1.6  # of the whole load, against one to a snapshot
_LENIENCY = 0.8  # a load is refused only if it lacks more than the forecast may be wrong by


class Forecast(NamedTuple):
    page_bytes: float  # of all the scanned pages
    reading_seconds: float  # of one core, to scan them

    def seconds(self, jobs: int, home: Home | None) -> tuple[float, float]:
        """For a load to a snapshot, and what this home adds to that."""
        seconds = self.reading_seconds / READING_SHARE / jobs
        return seconds, seconds * (_LOCAL_SLOWNESS - 1) * _is_local(home)

    def summary(self, jobs: int, work: Path, home: Home | None) -> str:
        needs, kept = self._needs(work, home)
        disk = f"about {rough_size(sum(size for _, size in needs))} of disk"
        time = rough_time(sum(self.seconds(jobs, home)))
        if kept is None:
            return f"This needs {disk} and {time}, before the graph is written."
        return f"This needs {disk}, of which the graph keeps {rough_size(kept)}, and {time}."

    def check_room(self, work: Path, home: Home | None) -> None:
        """What is in the work folder already counts as room."""
        used = sum(file.stat().st_size for file in work.rglob("*"))
        for folder, size in self._needs(work, home)[0]:
            free = shutil.disk_usage(folder).free + used * (folder == work.parent)
            if free < _LENIENCY * size:
                other = "--work-dir" if folder == work.parent else "--graph"
                raise LinkerError(
                    f"This load needs about {rough_size(size)} of disk at {folder}, and {rough_size(free)} "
                    f"is free. Make room, give another {other}, or try with --no-disk-check."
                )

    def _needs(self, work: Path, home: Home | None) -> tuple[list[tuple[Path, float]], float | None]:
        """A folder on each disk with the most that is needed there at once, and what the graph keeps."""
        tables = _TABLES * self.page_bytes + _FIRST_TABLES * min(self.page_bytes, _FIRST_BYTES)
        counting = max(_WORK_AT_MOST * self.page_bytes, tables)
        if not (isinstance(home, SnapshotHome) or _is_local(home)):
            return [(work.parent, counting)], None
        kept, writing = (tables * share for share in (_LOCAL if _is_local(home) else _SNAPSHOT))
        folder = home.folder if isinstance(home, SnapshotHome) else data_folder()
        folder = next(place for place in (folder, *folder.parents) if place.exists())
        if folder.stat().st_dev == work.stat().st_dev:
            return [(work.parent, max(counting, tables + writing))], kept
        return [(work.parent, counting), (folder, writing)], kept


def _is_local(home: Home | None) -> bool:
    """By its name, which spares a load to a snapshot the import of Neo4j's driver."""
    return home is not None and home.name == "local"


def rough_size(size: float) -> str:
    """
    >>> [rough_size(size) for size in (20_000, 347e6, 999e6, 31.6e9)]
    ['1 MB', '350 MB', '1 GB', '32 GB']
    """
    rounded = max(float(f"{size:.2g}"), 1e6)
    return f"{rounded / 1e9:,g} GB" if rounded >= 1e9 else f"{rounded / 1e6:.0f} MB"
