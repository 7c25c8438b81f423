"""Finding a wiki's latest complete dump in Wikimedia's two layouts.

The classic one is `<wiki>/<YYYYMMDD>/`, where `dumpstatus.json` lists jobs and files. Its successor
is `other/mediawiki_content_current/<wiki>/<YYYY-MM-DD>/xml/bzip2/`, complete once it has `SHA256SUMS`.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from linker.core.errors import LinkerError

from .mirror import Mirror

_CONTENT_EXPORTS = "other/mediawiki_content_current"
_DATES_TRIED = 6
_PAGE_JOBS = ("articlesmultistreamdump", "articlesdump")
# A name from the server becomes a file here, so it may hold no path.
_PAGES = re.compile(r"\w[\w.-]*\.xml(?:-p\d+p\d+)?\.bz2", re.ASCII)
_PROPS = re.compile(r"\w[\w.-]*page_props\.sql\.gz", re.ASCII)


@dataclass(frozen=True)
class RemoteFile:
    folder: str
    name: str
    size: int
    algorithm: str
    checksum: str


@dataclass(frozen=True)
class Release:
    """`page_props` is empty if the mirror has none."""

    wiki: str
    date: str
    pages: list[RemoteFile]
    page_props: list[RemoteFile]

    @property
    def files(self) -> list[RemoteFile]:
        return self.pages + self.page_props


def latest_release(wiki: str, mirror: Mirror) -> Release:
    """The newest complete dump. Of two from one day it is the classic one, which leaves out talk pages."""
    date, pages, props = _latest_classic(wiki, mirror)
    for newer in _dates(mirror, f"{_CONTENT_EXPORTS}/{wiki}/", r"\d{4}-\d\d-\d\d"):
        if newer.replace("-", "") <= date:
            break
        if shards := _content_export(mirror, f"{_CONTENT_EXPORTS}/{wiki}/{newer}/xml/bzip2"):
            date, pages = newer.replace("-", ""), shards
    if not pages:
        raise LinkerError(
            f"{mirror.url} has no complete dump of {wiki!r}. Check the name, which is like 'simplewiki' or "
            "'dewiki', or try another --mirror."
        )
    return Release(wiki, f"{date[:4]}-{date[4:6]}-{date[6:]}", pages, props)


def _dates(mirror: Mirror, folder: str, pattern: str) -> list[str]:
    dates = re.findall(rf"""href=["'](?:[^"']*/)?({pattern})/?["']""", mirror.read(folder) or "")
    return sorted(set(dates), reverse=True)[:_DATES_TRIED]


def _latest_classic(wiki: str, mirror: Mirror) -> tuple[str, list[RemoteFile], list[RemoteFile]]:
    """Page ids are stable, so `page_props` may come from another day than the pages."""
    found = ""
    pages: list[RemoteFile] = []
    props: list[RemoteFile] = []
    for date in _dates(mirror, f"{wiki}/", r"\d{8}"):
        folder = f"{wiki}/{date}"
        try:
            jobs = json.loads(mirror.read(f"{folder}/dumpstatus.json") or "{}").get("jobs", {})
            props = props or _job_files(mirror, folder, jobs.get("pagepropstable", {}), _PROPS)
            for job in _PAGE_JOBS:
                if not pages and (pages := _job_files(mirror, folder, jobs.get(job, {}), _PAGES)):
                    found = date
        except (ValueError, AttributeError, TypeError):
            continue  # the status is being rewritten, so the run is unfinished
        if pages and props:
            break
    return found, pages, props


def _job_files(mirror: Mirror, folder: str, job: dict[str, Any], wanted: re.Pattern[str]) -> list[RemoteFile]:
    if job.get("status") != "done":
        return []
    files = {name: file for name, file in job.get("files", {}).items() if wanted.fullmatch(name)}
    # The shards and the file that joins them hold the same pages.
    names = [name for name in files if re.search(r"\d\.xml", name)] or list(files)
    sums = {name: files[name].get("sha1") for name in names}
    if not all(sums.values()):
        sums = _checksums(mirror.read(f"{folder}/{folder.replace('/', '-')}-sha1sums.txt"))
    if not all(name in sums for name in names):
        return []
    return [
        RemoteFile(
            folder, name, int(files[name].get("size") or mirror.size(f"{folder}/{name}")), "sha1", sums[name]
        )
        for name in sorted(names)
    ]


def _content_export(mirror: Mirror, folder: str) -> list[RemoteFile]:
    return [
        RemoteFile(folder, name, mirror.size(f"{folder}/{name}"), "sha256", checksum)
        for name, checksum in sorted(_checksums(mirror.read(f"{folder}/SHA256SUMS")).items())
        if _PAGES.fullmatch(name)
    ]


def _checksums(listing: str | None) -> dict[str, str]:
    lines = re.findall(r"^([0-9a-f]{40,64}) [ *]?(?:\./)?(\S+)", listing or "", re.MULTILINE)
    return {name: checksum for checksum, name in lines}
