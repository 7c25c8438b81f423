"""The first stage of a load: every piece of the source is read into a file of pages."""

from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path
from time import thread_time

from linker.core.cluster import Workers

from .clock import Clock
from .forecast import SAMPLE_BYTES, Forecast
from .journal import Journal
from .pages import PAGES, scan_piece
from .report import Report
from .source import Source
from .spill import parts_of

FORECAST = "forecast"

_ENDING_SHARE, _MAX_ENDINGS = 0.04, 6


class Scan:
    """It begins where an earlier run in this folder ended."""

    def __init__(self, source: Source, folder: Path, journal: Journal, piece_bytes: int) -> None:
        self._folder, self._journal, self._size = folder, journal, source.size
        piece_bytes = journal.once("piece size", lambda: piece_bytes)
        self.pieces, self._read, trails, passed_over, places = journal.read("scan", (0, 0, {}, {}, {}))
        self._report = Report(Counter(trails), passed_over=Counter(passed_over), first_places=places)
        self._left = islice(enumerate(source.pieces(piece_bytes)), self.pieces, None)

    def forecast(self) -> Forecast:
        return Forecast(*self._journal.once(FORECAST, self._sample))

    def _sample(self) -> Forecast:
        """This process reads the first pieces, while the workers are starting."""
        seconds = 0.0
        for numbered in self._left:
            started = thread_time()
            self._add(*scan_piece(self._folder, numbered))
            seconds += thread_time() - started
            if self._read >= SAMPLE_BYTES:
                break
        scale = self._size / max(self._read, 1)
        return Forecast(
            scale * sum(file.stat().st_size for file in parts_of(self._folder, PAGES)), scale * seconds
        )

    def finish(self, workers: Workers, clock: Clock) -> tuple[str, ...]:
        """Return the usual link trails."""
        self._journal.once("pieces", partial(self._read_the_rest, workers, clock))
        self._report.conclude("Nothing was loaded.")
        trails = self._report.trails
        usual = sorted(
            (-uses, trail) for trail, uses in trails.items() if uses >= _ENDING_SHARE * trails.total()
        )
        return tuple(trail for _, trail in usual[:_MAX_ENDINGS])

    def _read_the_rest(self, workers: Workers, clock: Clock) -> None:
        with clock.stage("Reading pages", self._size, done=self._read, in_bytes=True) as advance:
            for size, report in workers.map(partial(scan_piece, self._folder), self._left):
                self._add(size, report)
                advance(size)
        self._report.bad.check("Nothing was loaded.")

    def _add(self, size: int, later: Report) -> None:
        report = self._report
        report.add(later)
        self.pieces, self._read = self.pieces + 1, self._read + size
        if not report.bad:  # or a later run would forget what must refuse the source
            self._journal.write(
                "scan", (self.pieces, self._read, report.trails, report.passed_over, report.first_places)
            )
