"""A source to tables, through the `stages` of a load."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from time import monotonic

import pyarrow as pa

from linker.core.arrays import Array
from linker.core.cluster import start_workers
from linker.core.console import notice
from linker.core.errors import GraphError, InputError, LinkerError, LostWorkerError, UsageError
from linker.core.folders import data_folder, work_folder
from linker.graph.storage import Home
from linker.graph.tables import Table, TableSource, WikiInfo
from linker.graph.top import Part

from . import anchors
from .budget import Budget
from .catalogues.entries import Options
from .clock import Clock
from .hold_out import prepare_folder, write_gold
from .journal import Journal, stamp_of
from .scanning import FORECAST, Scan
from .sources import find_source
from .spill import parts_of, read_batches, room_explained
from .stages import Stages
from .top import kept_articles

_WORTH_KEEPING_SECONDS = 20


@dataclass(frozen=True)
class LoadedTables:
    """A TableSource on the work folder. Its articles have no types yet."""

    info: WikiInfo
    folder: Path
    counts: dict[str, int]

    @property
    def anchor_index(self) -> Array:
        return anchors.AnchorIndex(self.folder).slots

    def count(self, table: Table) -> int:
        return self.counts[table.name]

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        return chain.from_iterable(map(read_batches, parts_of(self.folder, table.name)))


@contextmanager
def build_tables(
    sources: Sequence[Path],
    *,
    jobs: int | None = None,
    memory: int | None = None,
    scheduler: str | None = None,
    work_dir: Path | None = None,
    whole: bool | None = None,
    hold_out: Path | None = None,
    options: Options | None = None,
    top: int | None = None,
    home: Home | None = None,
    check_disk: bool = True,
    quiet: bool = False,
    piece_bytes: int | None = None,
) -> Iterator[TableSource]:
    """Read a wiki's dumps, or catalogues with their `options`. The tables can be read until the block ends.

    `memory` is in bytes. `whole` says whether a link to a missing page is a red link; by default it is in a
    downloaded wiki, and elsewhere links and redirects decide. `hold_out` is a folder for gold files of
    articles that are left out of the tables. `top` keeps that many of the most linked articles. `home` is
    where the tables will go, for the forecast of disk and time. The tables are the same whatever `jobs`,
    `memory`, `scheduler` and `piece_bytes` are, and however often the load is killed and begun again.
    """
    if top is not None and top < 1:
        raise UsageError(f"--top keeps at least 1 article, not {top}.")
    budget, source = Budget.of(memory=memory, jobs=jobs), find_source(sources, options)
    budget = budget.fitted_to(source.size)
    if hold_out is not None:
        prepare_folder(hold_out)
    # The memory as it was given, since the machine's own can differ a little after a restart.
    stamp = stamp_of(source.files, whole, hold_out is not None, options, top, memory, piece_bytes)
    with _resumable_folder(work_dir or data_folder() / "work", stamp) as (folder, journal):
        with room_explained(folder), start_workers(jobs=budget.jobs, scheduler=scheduler) as workers:
            if scheduler is not None and not all(workers.map(_exist, [[folder, *source.files]])):
                raise UsageError(
                    "The cluster cannot see the sources or --work-dir. Put both on shared storage."
                )
            scan = Scan(source, folder, journal, piece_bytes or budget.piece_bytes(source.size))
            is_forecast, forecast = journal.has(FORECAST), scan.forecast()
            if check_disk:
                forecast.check_room(folder, home)
            if not (quiet or is_forecast):
                notice(forecast.summary(workers.count, folder, home))
            clock = Clock(*forecast.seconds(workers.count, home), quiet=quiet)
            endings = scan.finish(workers, clock)

            stages = Stages(folder, scan.pieces, workers, budget, journal, clock, quiet)
            census = stages.resolve(source, whole=whole, hold_out=hold_out is not None)
            if top is not None:
                stages.choose_top(top)
            counts = census.counts | stages.collect()
            held = [] if hold_out is None else stages.read_held_out()
            partitions = stages.partition(census)
            stages.count(partitions)
            counts |= stages.sum_up(partitions)
        loaded = LoadedTables(source.info(census, endings), folder, counts)
        finished, kept = source.finished(loaded, folder, quiet=quiet), kept_articles(folder)
        yield finished if kept is None else Part(finished, kept)
        # Only now, so that a failed load leaves the gold that belongs to the old graph.
        if hold_out is not None:
            fragments = write_gold(held, loaded, hold_out)
            notice(f"Held out {len(held):,} articles. They are in {hold_out}, with {fragments:,} fragments.")


@contextmanager
def _resumable_folder(parent: Path, stamp: str) -> Iterator[tuple[Path, Journal]]:
    """It outlasts a kill, and also a stop that is no fault of the source or the disk, if that saves time.

    Nor is it lost when the run that would carry on is refused, as for want of disk or of its cluster.
    """

    def worth_keeping(error: BaseException) -> bool:
        stopped = isinstance(error, KeyboardInterrupt | MemoryError | GraphError | LostWorkerError)
        refused = isinstance(error, LinkerError) and not isinstance(error, InputError) and not journal.added
        is_long = monotonic() - started >= _WORTH_KEEPING_SECONDS
        if worth := (stopped or refused) if journal.resumed else (stopped and is_long):
            notice(f"The same command will carry on. Until the next load, the work is in {folder}.")
        return worth

    started = monotonic()
    with work_folder(parent, stamp, keep=worth_keeping) as folder:
        journal = Journal(folder)
        if journal.resumed:
            notice("Carrying on with the load that was stopped.")
        yield folder, journal


def _exist(paths: list[Path]) -> bool:
    return all(map(Path.exists, paths))
