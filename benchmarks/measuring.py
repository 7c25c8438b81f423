"""Time commands, and print each figure beside its peer and its target."""

import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil

MIB = 1 << 20
LINKER = Path(sys.executable).with_name("linker")
_WATCH_SECONDS = 0.25
_WATCH_SHARE = 0.02  # of a core, at most


class Run(NamedTuple):
    """Memory and disk are peaks, in MiB. The last three are sampled, and only for a watched run."""

    seconds: float
    cpu_seconds: float
    memory: float  # of the largest process, with the mapped pages that it touched
    python_memory: float  # the same for all Python processes together
    private_memory: float  # of those, without mapped files
    disk: float  # growth of the watched folder


def run(*command: object, watch: Path | None = None) -> Run:
    words = [str(word) for word in command]
    stopwatch = [sys.executable, "-I", "-S", str(Path(__file__).with_name("stopwatch.py"))]
    samples = [(0, 0, 0)]
    before = size_of(watch) if watch else 0
    with (
        tempfile.TemporaryFile("w+") as notices,
        subprocess.Popen([*stopwatch, *words], stdout=subprocess.PIPE, stderr=notices) as process,
    ):
        while watch and process.poll() is None:
            started = time.thread_time()
            samples.append((*_python_memory(process.pid), size_of(watch) - before))
            time.sleep(max(_WATCH_SECONDS, (time.thread_time() - started) / _WATCH_SHARE))
        printed, _ = process.communicate()
        if process.returncode:
            notices.seek(0)
            raise click.ClickException(f"{shlex.join(words)} failed:\n{notices.read()[-2000:]}")
    seconds, cpu_seconds, memory = map(float, printed.split())
    return Run(
        seconds, cpu_seconds, memory / MIB, *(max(peaks) / MIB for peaks in zip(*samples, strict=True))
    )


def fastest(times: int, *command: object) -> Run:
    return min(run(*command) for _ in range(times))


def size_of(folder: Path) -> int:
    size = 0
    with suppress(OSError):  # a running command removes files
        for path in folder.rglob("*"):
            size += path.lstat().st_size
    return size


def _python_memory(pid: int) -> tuple[int, int]:
    resident = mapped = 0
    with suppress(psutil.Error):
        for process in psutil.Process(pid).children(recursive=True):
            if process.name() != "java":
                memory = process.memory_info()
                resident, mapped = resident + memory.rss, mapped + getattr(memory, "shared", 0)
    return resident, resident - mapped


def report(
    work: str,
    value: float,
    measure: str,
    *,
    peer: str = "",
    at_least: float | None = None,
    at_most: float | None = None,
    note: str = "",
) -> None:
    target = verdict = ""
    if at_least is not None:
        target, verdict = f"≥ {at_least:,g}", "met" if value >= at_least else "MISSED"
    if at_most is not None:
        target, verdict = f"≤ {at_most:,g}", "met" if value <= at_most else "MISSED"
    row(work, f"{number(value)} {measure}".strip(), peer, target, verdict, note)


def figures(title: str) -> None:
    """Start a table for `report`."""
    table(title, "work", "measured", "peer", "target", "verdict", "note")


def table(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def number(value: float) -> str:
    """Three significant digits."""
    return f"{float(f'{value:.3g}'):,.0f}" if value >= 100 else f"{value:.3g}"
