"""The stages of a load. Every task reads and writes files in one work folder.

Workers pass over the text three times: `pages` scans it, `anchors` collects its phrases and terms, and
`counting` sorts its links by article and by anchor, for `summing` to add up. Between the passes this
process numbers the titles and the anchors.

A file is removed only when the journal says that all who read it are done.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

import numpy as np

from linker.core.arrays import Ragged
from linker.core.cluster import Workers
from linker.core.console import notice
from linker.graph import tables
from linker.text.tokens import TERM_BITS

from . import anchors, counting, summing, titles
from .budget import Budget
from .clock import Clock
from .database import Database, open_database
from .hold_out import HeldArticle, HeldLink, read_held_out
from .journal import Journal
from .pages import PAGES
from .source import Source
from .spill import balanced_bounds, discard, mapped_table, numpy_of, part_path, parts_of, save_array
from .texts import count_inlinks
from .top import keep_most_linked, kept_articles

Item = TypeVar("Item")
Result = TypeVar("Result")

_TERMS_PER_ROW = 5_000
_LINKS_PER_PAGE = 10  # a page's own bags and targets weigh as much as this many links


@dataclass(frozen=True)
class Stages:
    """All that follows the scan of `pieces` pieces. Each method does only what no earlier run has done."""

    folder: Path
    pieces: int
    workers: Workers
    budget: Budget
    journal: Journal
    clock: Clock
    quiet: bool

    def resolve(self, source: Source, *, whole: bool | None, hold_out: bool) -> titles.Census:
        def resolved() -> titles.Census:
            with self.clock.stage("Resolving titles"), self._database() as database:
                return source.resolve_titles(database, self.folder, whole=whole, hold_out=hold_out)

        census = titles.Census(*self.journal.once("census", resolved))
        if census.verdict and not self.quiet:
            notice(census.verdict)
        return census

    def choose_top(self, limit: int) -> None:
        articles = len(mapped_table(self.folder, titles.CATALOGUE))
        if limit < articles and kept_articles(self.folder) is None:
            inlinks = self._run("Ranking articles", partial(count_inlinks, self.folder), range(self.pieces))
            keep_most_linked(self.folder, inlinks, articles, limit)

    def collect(self) -> dict[str, int]:
        """Make the vocabulary and the anchors, and return the rows of the former."""
        counts: dict[str, int] = self.journal.once("vocabulary", self._collect_phrases)
        self.journal.once("names", self._collect_names)
        self.journal.once("anchors", self._number_anchors)
        discard(self.folder, anchors.PHRASES, titles.REDIRECTED)
        return counts

    def _collect_phrases(self) -> dict[str, int]:
        frequencies, collect = (
            np.zeros(1 << TERM_BITS, np.uint32),
            partial(anchors.collect_phrases, self.folder),
        )
        for tally in self._run("Collecting anchors", collect, range(self.pieces)):
            frequencies[tally.items] += tally.counts.astype(np.uint32)
        terms = np.flatnonzero(frequencies > 1)
        terms = np.sort(terms[np.argsort(~frequencies[terms], kind="stable")[: tables.MAX_TERMS]])
        bounds = np.append(np.arange(0, max(len(terms), 1), _TERMS_PER_ROW), len(terms))
        vocabulary = {
            "part": np.arange(len(bounds) - 1),
            "terms": Ragged(bounds, terms),
            "frequencies": Ragged(bounds, frequencies[terms]),
        }
        return summing.save_rows(self.folder, tables.VOCABULARY, 0, vocabulary)

    def _collect_names(self) -> None:
        numbers = count(self.pieces)
        tasks = [
            anchors.NameTask(next(numbers), table, start)
            for table in (titles.CATALOGUE, titles.REDIRECTED)
            for start in range(0, len(mapped_table(self.folder, table)), anchors.NAMES_PER_TASK)
        ]
        named = self._run("Collecting names", partial(anchors.collect_names, self.folder), tasks)
        bare, qualifiers = map(np.concatenate, zip(*named, strict=True))
        save_array(self.folder, summing.BARE_TERMS, bare)
        save_array(self.folder, summing.QUALIFIER_TERMS, qualifiers)

    def _number_anchors(self) -> None:
        with self.clock.stage("Sorting anchors"):
            with self._database() as database:
                anchors.number_anchors(database, self.folder)
            chunks = range(mapped_table(self.folder, anchors.ANCHOR_TEXTS)["text"].num_chunks)
            list(self.workers.map(partial(anchors.hash_anchors, self.folder), chunks))
            anchors.index_anchors(self.folder)

    def read_held_out(self) -> list[HeldArticle]:
        found = self._run(
            "Reading held-out articles", partial(read_held_out, self.folder), range(self.pieces)
        )
        held = self.journal.once("held-out", lambda: list(chain.from_iterable(found)))
        return [HeldArticle(title, prose, list(map(HeldLink._make, links))) for title, prose, links in held]

    def partition(self, census: titles.Census) -> counting.Partitions:
        def bounds() -> list[list[int]]:
            catalogue, kept = mapped_table(self.folder, titles.CATALOGUE), kept_articles(self.folder)
            links = numpy_of(catalogue["links"]) * (1 if kept is None else kept)
            weights = links + _LINKS_PER_PAGE * numpy_of(catalogue["has_page"]) + 1
            uses = numpy_of(mapped_table(self.folder, anchors.ANCHOR_TEXTS)["uses"])
            limit = self.budget.partition_links(int(links.sum()))
            return [balanced_bounds(each, limit).tolist() for each in (weights, uses)]

        return counting.Partitions(
            self.folder, census.pages, *map(np.array, self.journal.once("ranges", bounds))
        )

    def count(self, partitions: counting.Partitions) -> None:
        self._carry_on("Counting links", partial(counting.count_piece, partitions), self.pieces, PAGES)
        discard(self.folder, PAGES, *titles.TITLE_INDEX)
        files = len(parts_of(self.folder, anchors.NAMES))
        self._carry_on("Counting names", partial(counting.count_names, partitions), files)
        discard(self.folder, anchors.NAMES)

    def sum_up(self, partitions: counting.Partitions) -> dict[str, int]:
        """Return the rows of the tables that it makes. Anchors go first, since that frees the most disk."""
        counts: dict[str, int] = {}
        for label, function, bounds, inputs in (
            (
                "Summing up anchors",
                summing.sum_anchors,
                partitions.anchors,
                (counting.USES, counting.SEEN, anchors.ANCHOR_TEXTS),
            ),
            (
                "Summing up articles",
                summing.sum_articles,
                partitions.articles,
                (counting.INCOMING, counting.OWN),
            ),
        ):
            counts |= self._carry_on(label, partial(function, partitions), len(bounds) - 1)
            discard(self.folder, *inputs)
        return counts

    def _run(self, label: str, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        with self.clock.stage(label, len(items)) as advance:
            for result in self.workers.map(function, items):
                yield result
                advance(1)

    def _carry_on(
        self,
        label: str,
        task: Callable[[int], dict[str, int] | None],
        tasks: int,
        used_up: str | None = None,
    ) -> dict[str, int]:
        """Run the tasks that are left, each using up its part of a spill. Return the rows that all wrote."""
        done, rows = self.journal.read(label, (0, {}))
        counts = Counter(rows)
        if done < tasks:
            with self.clock.stage(label, tasks, done=done) as advance:
                for number, written in enumerate(self.workers.map(task, range(done, tasks)), done):
                    counts.update(written)
                    self.journal.write(label, (number + 1, counts))
                    if used_up:
                        part_path(self.folder, used_up, number).unlink()
                    advance(1)
        return counts

    def _database(self) -> AbstractContextManager[Database]:
        return open_database(self.folder, memory=self.budget.database_memory, threads=self.budget.jobs)
