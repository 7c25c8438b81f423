"""Notices and progress, on stderr, and text and tables made safe for a terminal."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from unicodedata import combining, east_asian_width

WIDEST_CELL = 48
_SECONDS_BETWEEN_LINES = 60

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%.

    >>> [percent(share) for share in (0, 0.004, 0.5, 0.996, 1)]
    ['0%', 'under 1%', '50%', 'over 99%', '100%']
    """
    return "under 1%" if 0 < share < 0.01 else "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Rows as lines of columns, safe for a terminal. A very long cell pushes on only its own row."""
    rows = [[printable(cell) for cell in row] for row in rows]
    widths = [min(WIDEST_CELL, max(map(_width, column))) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    )
    return "".join(line.rstrip() + "\n" for line in lines)


def _width(text: str) -> int:
    """The terminal cells that a text takes."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(letter) else 2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def notice(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


@contextmanager
def progress(
    label: str,
    total: float | None = None,
    *,
    done: float = 0,
    in_bytes: bool = False,
    quiet: bool = False,
    note: Callable[[], str] = str,
) -> Iterator[Callable[[float], None]]:
    """Yield a function that advances a bar, which has a `note` at its end while it runs.

    Off a terminal, print the label unless `quiet`, and again each minute while there is a note.
    """
    from multiprocessing import parent_process

    if not sys.stderr.isatty() or parent_process():  # two workers' bars would overwrite each other
        yield (lambda _amount: None) if quiet else _in_lines(label, note)
        return

    from rich import progress as bars
    from rich.console import Console

    count = bars.DownloadColumn() if in_bytes else bars.MofNCompleteColumn()
    # A note may say how long the whole job has left, and a second such time would only confuse.
    counts_down = total is not None and note is str
    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        *([count] if in_bytes or total is not None else []),
        bars.TimeRemainingColumn(elapsed_when_finished=True) if counts_down else bars.TimeElapsedColumn(),
        bars.TextColumn("{task.fields[note]}", markup=False),
        console=Console(stderr=True),
        transient=quiet,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(printable(label), total=total, completed=int(done), note=note())
        yield lambda amount: bar.update(task, advance=amount, note=note())
        bar.update(task, note="")
        if total is None and not in_bytes:
            bar.update(task, total=1, completed=1)


def _in_lines(label: str, note: Callable[[], str]) -> Callable[[float], None]:
    notice(f"{label} ({first})" if (first := note()) else label)
    printed = monotonic()

    def advance(_amount: float) -> None:
        nonlocal printed
        if monotonic() - printed >= _SECONDS_BETWEEN_LINES and (now := note()):
            notice(f"{label} ({now})")
            printed = monotonic()

    return advance
