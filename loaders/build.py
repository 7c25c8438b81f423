"""A source to tables.

Workers pass over the text three times: `pages` scans it, `anchors` collects its phrases and terms, and
`counting` sorts its links by article and by anchor, for `summing` to add up. Between the passes this
process numbers the titles and the anchors. Every task reads and writes files in one work folder.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array, Ragged
from linker.core.cluster import Workers, start_workers
from linker.core.console import notice, progress
from linker.core.errors import UsageError
from linker.core.folders import data_folder, work_folder
from linker.graph import tables
from linker.graph.tables import Table, TableSource, WikiInfo
from linker.text.tokens import TERM_BITS

from . import anchors, counting, summing, titles
from .budget import Budget
from .catalogues.entries import Options
from .database import Database, open_database
from .hold_out import HeldArticle, prepare_folder, read_held_out, write_gold
from .pages import PAGES, scan_piece
from .report import Report
from .source import Source
from .sources import find_source
from .spill import (
    balanced_bounds,
    discard,
    mapped_table,
    numpy_of,
    parts_of,
    read_batches,
    room_explained,
    save_array,
)

Item = TypeVar("Item")
Result = TypeVar("Result")

_TERMS_PER_ROW = 5_000
_ENDING_SHARE, _MAX_ENDINGS = 0.04, 6
_LINKS_PER_PAGE = 30  # a page's own bags and targets weigh as much as this many links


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
    quiet: bool = False,
    piece_bytes: int | None = None,
) -> Iterator[TableSource]:
    """Read a wiki's dumps, or catalogues with their `options`. The tables can be read until the block ends.

    `memory` is in bytes. `whole` says whether a link to a missing page is a red link; by default it is in a
    downloaded wiki, and elsewhere links and redirects decide. `hold_out` is a folder for gold files of
    articles that are left out of the tables. The tables are the same whatever `jobs`, `memory`, `scheduler`
    and `piece_bytes` are.
    """
    budget, source = Budget.of(memory=memory, jobs=jobs), find_source(sources, options)
    if hold_out is not None:
        prepare_folder(hold_out)
    with work_folder(work_dir or data_folder() / "work") as folder:
        with room_explained(folder), start_workers(jobs=budget.jobs, scheduler=scheduler) as workers:
            if scheduler is not None and not all(workers.map(_exist, [[folder, *source.files]])):
                raise UsageError(
                    "The cluster cannot see the sources or --work-dir. Put both on shared storage."
                )
            load = _Load(folder, workers, budget, quiet)
            pieces, endings = load.scan(source, piece_bytes)
            census = load.resolve(source, whole=whole, hold_out=hold_out is not None)
            counts = census.counts | load.collect(pieces)
            partitions = load.partition(census)
            load.count(partitions, pieces)
            held = [] if hold_out is None else load.read_held_out(pieces)
            discard(folder, PAGES)
            counts |= load.sum_up(partitions)
        loaded = LoadedTables(source.info(census, endings), folder, counts)
        yield source.finished(loaded, folder, quiet=quiet)
        # Only now, so that a failed load leaves the gold that belongs to the old graph.
        if hold_out is not None:
            fragments = write_gold(held, loaded, hold_out)
            notice(f"Held out {len(held):,} articles. They are in {hold_out}, with {fragments:,} fragments.")


@dataclass(frozen=True)
class _Load:
    folder: Path
    workers: Workers
    budget: Budget
    quiet: bool

    def scan(self, source: Source, piece_bytes: int | None) -> tuple[int, tuple[str, ...]]:
        """Return the number of pieces, and the usual link trails."""
        pieces = source.pieces(piece_bytes or self.budget.piece_bytes(source.size))
        done, total = 0, Report()
        with progress("Reading pages", source.size, in_bytes=True, quiet=self.quiet) as advance:
            for size, report in self.workers.map(partial(scan_piece, self.folder), enumerate(pieces)):
                total.add(report)
                done += 1
                advance(size)
        total.conclude("Nothing was loaded.")
        trails = total.trails
        usual = sorted(
            (-uses, trail) for trail, uses in trails.items() if uses >= _ENDING_SHARE * trails.total()
        )
        return done, tuple(trail for _, trail in usual[:_MAX_ENDINGS])

    def resolve(self, source: Source, *, whole: bool | None, hold_out: bool) -> titles.Census:
        with progress("Resolving titles", quiet=self.quiet), self._database() as database:
            census = source.resolve_titles(database, self.folder, whole=whole, hold_out=hold_out)
        if census.verdict and not self.quiet:
            notice(census.verdict)
        return census

    def collect(self, pieces: int) -> dict[str, int]:
        """Make the vocabulary and the anchors."""
        frequencies = np.zeros(1 << TERM_BITS, np.uint32)
        for tally in self._run(
            "Collecting anchors", partial(anchors.collect_phrases, self.folder), range(pieces)
        ):
            frequencies[tally.items] += tally.counts.astype(np.uint32)
        terms = np.flatnonzero(frequencies > 1)
        terms = np.sort(terms[np.argsort(~frequencies[terms], kind="stable")[: tables.MAX_TERMS]])
        bounds = np.append(np.arange(0, max(len(terms), 1), _TERMS_PER_ROW), len(terms))
        vocabulary = {
            "part": np.arange(len(bounds) - 1),
            "terms": Ragged(bounds, terms),
            "frequencies": Ragged(bounds, frequencies[terms]),
        }

        numbers = count(pieces)
        tasks = [
            anchors.NameTask(next(numbers), table, start)
            for table in (titles.CATALOGUE, titles.REDIRECTED)
            for start in range(0, len(mapped_table(self.folder, table)), anchors.NAMES_PER_TASK)
        ]
        named = self._run("Collecting names", partial(anchors.collect_names, self.folder), tasks)
        bare, qualifiers = map(np.concatenate, zip(*named, strict=True))
        save_array(self.folder, summing.BARE_TERMS, bare)
        save_array(self.folder, summing.QUALIFIER_TERMS, qualifiers)

        with progress("Sorting anchors", quiet=self.quiet):
            with self._database() as database:
                anchors.number_anchors(database, self.folder)
            anchors.index_anchors(self.folder)
        discard(self.folder, anchors.PHRASES)
        return summing.save_rows(self.folder, tables.VOCABULARY, 0, vocabulary)

    def partition(self, census: titles.Census) -> counting.Partitions:
        catalogue, limit = (
            mapped_table(self.folder, titles.CATALOGUE),
            self.budget.partition_links(census.links),
        )
        weights = numpy_of(catalogue["links"]) + _LINKS_PER_PAGE * numpy_of(catalogue["has_page"]) + 1
        uses = numpy_of(mapped_table(self.folder, anchors.ANCHOR_TEXTS)["uses"])
        bounds = balanced_bounds(weights, limit), balanced_bounds(uses, 2 * limit)
        return counting.Partitions(self.folder, census.pages, *bounds)

    def count(self, partitions: counting.Partitions, pieces: int) -> None:
        seen = np.zeros((3, partitions.anchors[-1]), np.int32)
        for tallies in self._run("Counting links", partial(counting.count_piece, partitions), range(pieces)):
            for sums, tally in zip(seen, tallies, strict=True):
                sums[tally.items] += tally.counts
        copies = anchors.AnchorIndex(self.folder).copies
        accented = np.flatnonzero(copies >= 0)
        for sums in seen:
            np.add.at(sums, copies[accented], sums[accented])
        save_array(self.folder, summing.SEEN, seen.ravel())
        files = range(len(parts_of(self.folder, anchors.NAMES)))
        list(self._run("Counting names", partial(counting.count_names, partitions), files))

    def read_held_out(self, pieces: int) -> list[HeldArticle]:
        found = self._run("Reading held-out articles", partial(read_held_out, self.folder), range(pieces))
        return list(chain.from_iterable(found))

    def sum_up(self, partitions: counting.Partitions) -> dict[str, int]:
        counts = Counter[str]()
        for label, function, bounds, inputs in (
            (
                "Summing up articles",
                summing.sum_articles,
                partitions.articles,
                (counting.INCOMING, counting.OWN),
            ),
            ("Summing up anchors", summing.sum_anchors, partitions.anchors, (counting.USES, anchors.NAMES)),
        ):
            for rows in self._run(label, partial(function, partitions), range(len(bounds) - 1)):
                counts.update(rows)
            discard(self.folder, *inputs)
        return counts

    def _run(self, label: str, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        with progress(label, len(items), quiet=self.quiet) as advance:
            for result in self.workers.map(function, items):
                yield result
                advance(1)

    def _database(self) -> AbstractContextManager[Database]:
        return open_database(self.folder, memory=self.budget.database_memory, threads=self.budget.jobs)


def _exist(paths: list[Path]) -> bool:
    return all(map(Path.exists, paths))
