"""The home of the sample wiki: a read-only snapshot, which the real loader builds on first use."""

import shutil
import zlib
from contextlib import AbstractContextManager
from typing import NoReturn

from linker.core.console import notice
from linker.core.errors import GraphError, UsageError
from linker.core.folders import data_folder
from linker.graph.interface import Graph
from linker.graph.snapshot.home import SnapshotHome
from linker.graph.snapshot.opened import OpenSnapshot
from linker.graph.storage import UserData
from linker.graph.tables import FORMAT, TableSource, WikiInfo
from linker.sample import DUMP


def _refuse(*_: object, **__: object) -> NoReturn:
    raise UsageError(
        "The sample is read-only. Make your own with 'linker copy sample local', or copy it to a path."
    )


class _OpenSample(OpenSnapshot):
    name = "sample"
    writing = _refuse


class SampleHome:
    name = "sample"
    reserve = write = unload = _refuse

    def info(self) -> WikiInfo | None:
        return _built().info()

    def open(self) -> Graph:
        return _built().open(_OpenSample)

    def export(self) -> AbstractContextManager[TableSource]:
        return _built().export()

    def counts(self) -> dict[str, int]:
        return _built().counts()

    def user_data(self) -> UserData:
        return UserData()


def _built() -> SnapshotHome:
    home = SnapshotHome(data_folder() / "sample" / f"{FORMAT}-{zlib.crc32(DUMP.read_bytes()):08x}")
    if not _is_sound(home):
        _build(home)
    return home


def _is_sound(home: SnapshotHome) -> bool:
    try:
        home.columns()
    except GraphError:
        return False
    return True


def _build(home: SnapshotHome) -> None:
    from filelock import FileLock

    from linker.sample.building import sample_tables

    home.folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(home.folder.parent / ".lock"):
        if not _is_sound(home):
            notice("Building the sample wiki. This happens once.")
            shutil.rmtree(home.folder, ignore_errors=True)
            with home.reserve(replace=True), sample_tables() as tables:
                home.write(tables, UserData())
