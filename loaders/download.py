"""A wiki's name becomes verified files on disk."""

import hashlib
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from http.client import HTTPResponse
from pathlib import Path

from rich.filesize import decimal

from linker.core.console import notice, progress
from linker.core.errors import LinkerError, UsageError
from linker.core.folders import data_folder, exclusively

from .mirror import WIKIMEDIA, Mirror, NotFoundError
from .release_record import forget_release, record_release, recorded_release
from .releases import Release, RemoteFile, latest_release

_WIKI_NAME = re.compile(
    r"[a-z][a-z0-9_]*(?:wiki(?:books|media|news|quote|source|versity|voyage)?|wiktionary)"
)
_CHUNK = 1 << 20


@dataclass(frozen=True)
class Download:
    dumps: list[Path]
    page_props: list[Path]


def is_wiki_name(source: str) -> bool:
    """Whether a source that is no path could be a Wikimedia database, such as 'simplewiki'."""
    return _WIKI_NAME.fullmatch(source) is not None


def download_wiki(
    wiki: str, *, mirror: str | Mirror | None = None, contact: str | None = None, folder: Path | None = None
) -> Download:
    """Fetch the latest complete dump into `folder`, or the data folder. Nothing is fetched twice.

    A release that was begun is finished first, for as long as the mirror has it.
    """
    if not is_wiki_name(wiki):
        raise UsageError(f"{wiki!r} is not a wiki's name. Those are like 'simplewiki' or 'dewiki'.")
    server = mirror if isinstance(mirror, Mirror) else Mirror(mirror or WIKIMEDIA, contact=contact)
    folder = folder or data_folder() / "downloads" / wiki
    latest = latest_release(wiki, server)
    folder.mkdir(parents=True, exist_ok=True)
    busy = LinkerError(f"Another run is downloading {wiki}. Wait for it to end.")
    with exclusively(folder / ".lock", busy):
        release = _release_to_fetch(latest, folder)
        try:
            _fetch_release(release, server, folder)
        except NotFoundError:
            if release == latest:
                raise
            notice(f"The mirror no longer has all of the dump from {release.date}.")
            _fetch_release(release := latest, server, folder)
        _tidy(release, folder)
    return Download(
        *([folder / file.name for file in files] for files in (release.pages, release.page_props))
    )


def _release_to_fetch(latest: Release, folder: Path) -> Release:
    begun = recorded_release(folder)
    if (
        begun is None
        or begun.wiki != latest.wiki
        or not any(_size_here(file, folder) for file in begun.pages)
    ):
        return latest
    is_finished = all((folder / file.name).exists() for file in begun.files)
    if is_finished and latest.date > begun.date:
        return latest
    return replace(begun, page_props=begun.page_props or latest.page_props)


def _tidy(release: Release, folder: Path) -> None:
    for part in folder.glob(f"{release.wiki}-*.part"):
        part.unlink()
    names = {file.name for file in release.files}
    if others := [path for path in folder.glob(f"{release.wiki}-*") if path.name not in names]:
        size = decimal(sum(path.stat().st_size for path in others))
        notice(f"{folder} also holds {size} of other dumps, such as {min(others).name}. You may delete them.")


def _fetch_release(release: Release, mirror: Mirror, folder: Path) -> None:
    total = sum(file.size for file in release.files)
    missing = sum(file.size - _size_here(file, folder) for file in release.files)
    notice(
        f"The dump of {release.wiki} from {release.date} is {decimal(total)}, "
        f"with {decimal(missing)} still to download into {folder}."
    )
    if not release.page_props:
        notice("The mirror has no page_props, so articles will have no Wikidata ids.")
    if missing > (free := shutil.disk_usage(folder).free):
        raise LinkerError(
            f"The download needs {decimal(missing)}, and {folder} has {decimal(free)} free. "
            "Make room, or set LINKER_HOME to a larger disk."
        )
    record_release(release, folder)
    with progress(
        f"{'Downloading' if missing else 'Checking'} {release.wiki}", missing, in_bytes=True
    ) as advance:
        for file in release.files:
            _fetch_file(file, mirror, folder, advance)


def _size_here(file: RemoteFile, folder: Path) -> int:
    paths = [folder / file.name, folder / f"{file.name}.part"]
    return min(file.size, max((path.stat().st_size for path in paths if path.exists()), default=0))


def _fetch_file(file: RemoteFile, mirror: Mirror, folder: Path, advance: Callable[[float], None]) -> None:
    """A file takes its own name only when its checksum is right."""
    path, part = folder / file.name, folder / f"{file.name}.part"
    if path.exists():
        if _is_intact(path, file):
            return
        path.unlink()
    for _attempt in range(2):
        part.touch()
        if part.stat().st_size < file.size:
            mirror.get(
                f"{file.folder}/{file.name}",
                lambda response: _append(response, part, file.size, advance),
                wanted=lambda: f"{size}-" if (size := part.stat().st_size) else "",
            )
        if _is_intact(part, file):
            part.replace(path)
            return
        part.unlink()
    forget_release(folder)  # the server may have written the file anew
    raise LinkerError(f"{file.name} does not match its {file.algorithm} checksum. Try another --mirror.")


def _append(response: HTTPResponse, part: Path, size: int, advance: Callable[[float], None]) -> None:
    done = part.stat().st_size
    # A server that ignores the range sends again what is already here.
    repeated = 0 if response.status == 206 else done
    with part.open("ab") as stream:
        while done < size:
            chunk = response.read1(min(_CHUNK, repeated or size - done))
            if not chunk:
                raise ConnectionError("the connection was cut")
            if repeated:
                repeated -= len(chunk)
            else:
                done += stream.write(chunk)
                advance(len(chunk))


def _is_intact(path: Path, file: RemoteFile) -> bool:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, file.algorithm).hexdigest() == file.checksum.lower()
