"""The stages of a load, and the time that it has left."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from linker.core.console import progress

# Each stage's share of a load to a snapshot, in order. The rest is for types, and for writing it.
STAGES = {
    "Reading pages": 0.42,
    "Resolving titles": 0.03,
    "Ranking articles": 0.0,
    "Collecting anchors": 0.13,
    "Collecting names": 0.01,
    "Sorting anchors": 0.02,
    "Reading held-out articles": 0.0,
    "Counting links": 0.29,
    "Counting names": 0.0,
    "Summing up anchors": 0.02,
    "Summing up articles": 0.04,
}
READING_SHARE = STAGES["Reading pages"]
_TRUST_IN_FORECAST = 0.03  # it weighs as much as this share of the load does, once that is done
_WORTH_SAYING = 10  # seconds


class Clock:
    def __init__(self, seconds: float, further_seconds: float, *, quiet: bool) -> None:
        """`seconds` is the forecast for STAGES and a snapshot. Another home adds `further_seconds`."""
        self._forecast, self._quiet = seconds, quiet
        self._further = further_seconds / max(seconds, 1e-9)
        self._started, self._worked = monotonic(), 0.0

    @contextmanager
    def stage(
        self, label: str, total: float | None = None, *, done: float = 0, in_bytes: bool = False
    ) -> Iterator[Callable[[float], None]]:
        """Yield a function that advances the stage towards its `total`. An earlier run has `done` some."""
        earlier = sum(list(STAGES.values())[: list(STAGES).index(label)])
        step = STAGES[label] / (total or 1)

        def time_left() -> str:
            pace = (monotonic() - self._started + _TRUST_IN_FORECAST * self._forecast) / (
                self._worked + _TRUST_IN_FORECAST
            )
            seconds = pace * (1 + self._further - earlier - done * step)
            return f"{rough_time(seconds)} left" if seconds >= _WORTH_SAYING else ""

        with progress(label, total, done=done, in_bytes=in_bytes, quiet=self._quiet, note=time_left) as show:

            def advance(amount: float) -> None:
                nonlocal done
                done += amount
                self._worked += amount * step
                show(amount)

            yield advance
        if total is None:
            self._worked += step


def rough_time(seconds: float) -> str:
    """
    >>> [rough_time(seconds) for seconds in (2, 43, 100, 4000, 9000)]
    ['a few seconds', 'about 40 seconds', 'about 2 minutes', 'about 67 minutes', 'about 2.5 hours']
    """
    if seconds < _WORTH_SAYING:
        return "a few seconds"
    if seconds < 90:
        return f"about {round(seconds, -1):.0f} seconds"
    return f"about {seconds / 60:.0f} minutes" if seconds < 7200 else f"about {seconds / 3600:.1f} hours"
