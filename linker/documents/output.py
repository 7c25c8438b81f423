"""Where annotations go. A file appears only when it is whole, and a run that was killed can carry on."""

import json
import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from typing import IO

from linker.core.console import notice
from linker.core.errors import LinkerError, UsageError
from linker.core.folders import drafted, exclusively
from linker.documents.sources import STDIN

CHECKPOINT_FORMAT = 1

Convert = Callable[[IO[bytes], IO[bytes]], None]


@dataclass
class Tally:
    """How far a run has come. `records` counts the bad ones too, and `size` is in bytes of output."""

    records: int = 0
    bad: int = 0
    size: int = 0


class Output:
    def __init__(
        self, stream: IO[bytes], tally: Tally, checkpoint: Path | None = None, job: str = ""
    ) -> None:
        self.tally = tally
        self._stream, self._checkpoint, self._job = stream, checkpoint, job

    def write(self, data: bytes, *, records: int = 0, bad: int = 0) -> None:
        self._stream.write(data)
        self._stream.flush()
        self.tally.records += records
        self.tally.bad += bad
        self.tally.size += len(data)
        if self._checkpoint and records:
            with drafted(self._checkpoint) as draft:
                draft.write_text(
                    json.dumps({"format": CHECKPOINT_FORMAT, "job": self._job, **asdict(self.tally)})
                )


def fingerprint(inputs: list[str], settings: object) -> str:
    """What must not change between a run and its resumption. It is empty if an input cannot be read twice."""
    from importlib.metadata import version

    digest = sha256(ascii((version("graph-linker"), settings)).encode())
    for name in inputs or [STDIN]:
        if name == STDIN or not Path(name).is_file():
            return ""
        status = Path(name).stat()
        digest.update(ascii((name, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()


def check_apart(inputs: Iterable[str], path: Path | None) -> None:
    """Refuse to write over an input, or to read the output as it grows."""
    if path is None and sys.stdout is None:
        raise UsageError("Stdout is closed. Name an output with -o.")
    target = _identity(path or sys.stdout)
    for name in inputs if target else ():
        if _identity(sys.stdin if name == STDIN else Path(name)) == target:
            raise UsageError(f"The output is also an input ({name}). Write to another place.")


def _identity(file: Path | IO[str]) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


@contextmanager
def open_output(
    path: Path | None, *, job: str = "", resume: bool = False, convert: Convert | None = None
) -> Iterator[Output]:
    """Open `path`, or stdout. If the block raises, a file keeps what it held before.

    `convert` makes the file from what was written.
    """
    if path is None:
        yield Output(sys.stdout.buffer, Tally())
    elif path.exists() and not path.is_file():  # a device or a named pipe
        if convert:
            raise UsageError(f"{path} is no plain file, which this format needs.")
        with path.open("wb") as stream:
            yield Output(stream, Tally())
    else:
        with _replacing(path.resolve(), job, resume, convert) as output:
            yield output


@contextmanager
def _replacing(path: Path, job: str, resume: bool, convert: Convert | None) -> Iterator[Output]:
    if not path.parent.is_dir():
        raise UsageError(f"There is no folder {path.parent} for the output. Create it first.")
    # Hidden, so that a folder of inputs can hold them.
    part, checkpoint, lock = (
        path.with_name(f".{path.name}.linker-{end}") for end in ("part", "done", "lock")
    )
    busy = LinkerError(f"Another run is writing {path}. Wait for it, or choose another output.")
    with exclusively(lock, busy, remove=True):
        tally = _resumed(checkpoint, part, job) if resume else Tally()
        if not tally.records:
            checkpoint.unlink(missing_ok=True)
            part.unlink(missing_ok=True)
        try:
            with part.open("ab") as stream:
                if path.exists():
                    shutil.copymode(path, part)
                stream.truncate(tally.size)
                yield Output(stream, tally, checkpoint if job else None, job)
                os.fsync(stream.fileno())
            if convert:
                with drafted(path) as draft, part.open("rb") as pieces, draft.open("xb") as file:
                    shutil.copymode(part, draft)
                    convert(pieces, file)
                    file.flush()
                    os.fsync(file.fileno())
            else:
                part.replace(path)
        except BaseException:
            if job and tally.records > tally.bad:
                notice(f"Stopped after {tally.records:,} documents. Add --resume to carry on from there.")
            else:
                checkpoint.unlink(missing_ok=True)
                part.unlink(missing_ok=True)
            raise
        checkpoint.unlink(missing_ok=True)
        part.unlink(missing_ok=True)


def _resumed(checkpoint: Path, part: Path, job: str) -> Tally:
    try:
        saved = json.loads(checkpoint.read_bytes())
        written = part.stat().st_size
    except (FileNotFoundError, ValueError):
        notice("There is no unfinished run to resume, so this one starts at the first document.")
        return Tally()
    if (saved.pop("format", None), saved.pop("job", None)) != (CHECKPOINT_FORMAT, job):
        raise UsageError(
            "The unfinished run had other inputs or options, or the graph, a model or Linker has changed "
            "since. Repeat its command, or leave out --resume to start again."
        )
    tally = Tally(**saved)
    if written < tally.size:
        raise LinkerError(f"{part} has lost some of what was written. Leave out --resume to start again.")
    notice(f"Resuming after {tally.records:,} documents.")
    return tally
