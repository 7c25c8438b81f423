"""A download folder's record of the release that was last begun there."""

from dataclasses import asdict
from pathlib import Path

import orjson

from linker.core.folders import write_atomically

from .releases import Release, RemoteFile

_RECORD = "release.json"


def record_release(release: Release, folder: Path) -> None:
    write_atomically(folder / _RECORD, orjson.dumps(asdict(release)))


def forget_release(folder: Path) -> None:
    (folder / _RECORD).unlink(missing_ok=True)


def recorded_release(folder: Path) -> Release | None:
    try:
        record = orjson.loads((folder / _RECORD).read_bytes())
        pages, props = ([RemoteFile(**file) for file in record[part]] for part in ("pages", "page_props"))
        return Release(record["wiki"], record["date"], pages, props)
    except (OSError, ValueError, LookupError, TypeError):
        return None


def holds_a_release(dumps: list[Path]) -> bool:
    """Whether all the pages of a downloaded release are among these files."""
    given = set(dumps)
    return any(
        (release := recorded_release(folder))
        and given.issuperset(folder / file.name for file in release.pages)
        for folder in {dump.parent for dump in given}
    )
