"""A folder as the home of a graph.

The manifest names the one subfolder that holds the arrays, models and user data. A load fills a new
subfolder and then replaces the manifest, so the snapshot is at every moment the old graph or the new.
"""

import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import orjson

from linker.core.arrays import Array
from linker.core.checksums import parse_checked, with_checksum
from linker.core.console import notice
from linker.core.errors import GraphError
from linker.core.folders import exclusively, write_atomically
from linker.graph.interface import Graph
from linker.graph.snapshot.columns import Columns
from linker.graph.snapshot.graph import SnapshotGraph
from linker.graph.snapshot.migration import add_types, copy_access
from linker.graph.storage import History, UserData, busy, check_free
from linker.graph.tables import FORMAT, TableSource, WikiInfo

_MANIFEST = "linker-snapshot.json"
_LOCK = ".linker-snapshot.lock"
_RECORDS = "records.json"
_COPIES = "copies.json"
_GENERATION = re.compile(r"graph-[0-9a-f]{32}")


class SnapshotHome:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().absolute()
        self.name = str(self.folder)

    def info(self) -> WikiInfo | None:
        return (
            WikiInfo.of(self._manifest()["info"], self.name) if (self.folder / _MANIFEST).exists() else None
        )

    def open(self) -> Graph:
        manifest = self._manifest()
        return _OpenSnapshot(self, manifest, self._columns(manifest))

    def generation(self) -> str | None:
        """The subfolder that holds the present graph."""
        return self._manifest()["arrays"] if self.info() else None

    def columns(self) -> Columns:
        return self._columns(self._manifest())

    def export(self) -> AbstractContextManager[Columns]:
        return nullcontext(self.columns())

    def counts(self) -> dict[str, int]:
        return dict(self._manifest()["counts"])

    def user_data(self) -> UserData:
        if self.info() is None:
            return UserData()
        manifest = self._manifest()
        generation = self.folder / manifest["arrays"]
        records = _read_json(generation / _RECORDS) if manifest.get("records") else {}
        copies = _read_json(generation / _COPIES) if manifest.get("copies") else {}
        identity = manifest.get("identity") or manifest["arrays"]
        history = History(manifest["info"]["wiki"], identity, copies, str(self.folder.resolve()))
        return UserData(_models_in(generation), records, history)

    @contextmanager
    def reserve(self, *, replace: bool) -> Iterator[None]:
        if self.folder.is_file() or (self.info() is None and self._foreign_files()):
            raise GraphError(f"{self.name} holds other files and is no snapshot. Name a new or empty folder.")
        created = not self.folder.exists()
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.locked():
            check_free(self, replace=replace)
            self._remove_leftovers()
            try:
                yield
            finally:
                self._remove_leftovers()
                if created and self.info() is None:
                    self._remove_folder()

    def locked(self, *, patience: float = 0) -> AbstractContextManager[None]:
        return exclusively(self.folder / _LOCK, busy(self.name), patience=patience)

    def write(self, tables: TableSource, user_data: UserData) -> None:
        from linker.graph.snapshot.writer import write_arrays

        generation = self.folder / f"graph-{uuid.uuid4().hex}"
        generation.mkdir()
        manifest = write_arrays(tables, generation) | {
            "records": bool(user_data.records),
            "copies": bool(user_data.history.copies),
            "identity": user_data.history.identity,
        }
        for name, model in user_data.models.items():
            write_atomically(generation / "models" / f"{name}.json", model.encode())
        for name, content in ((_RECORDS, user_data.records), (_COPIES, user_data.history.copies)):
            if content:
                write_atomically(generation / name, with_checksum(orjson.dumps(dict(content))))
        self._write_manifest(manifest)

    def unload(self) -> None:
        if not (self.folder / _LOCK).exists():
            self._manifest()
        with self.reserve(replace=True):
            (self.folder / _MANIFEST).unlink(missing_ok=True)
        self._remove_folder()

    def _columns(self, manifest: dict[str, Any]) -> Columns:
        columns = Columns(self.folder, manifest)
        if columns.info.needs_migration:
            from linker.graph.classifying.inference import infer_types

            notice(f"{self.name} has format 1, whose articles have no types. Inferring them.")
            types = infer_types(columns, quiet=True)
            columns.assume_types(types)
            self._migrate(manifest, types)
        return columns

    def _migrate(self, manifest: dict[str, Any], types: Array) -> None:
        try:
            with self.locked(patience=1):
                if self._manifest() == manifest:  # or else another process has migrated or replaced it
                    arrays = self.folder / manifest["arrays"]
                    self._write_manifest(add_types(arrays, manifest, types))
                    copy_access(arrays, self.folder / _MANIFEST)
                    notice(f"Upgraded it to format {FORMAT}.")
        except (OSError, GraphError):  # it is read-only, or a load is about to replace it
            notice(
                "It cannot be written now, so they are inferred each time that it is opened. To end that, "
                "run 'linker info' on it as a user who may write there, or 'linker copy' it."
            )

    def _write_manifest(self, manifest: dict[str, Any]) -> None:
        readable = orjson.dumps(manifest, option=orjson.OPT_INDENT_2)
        write_atomically(self.folder / _MANIFEST, with_checksum(readable))

    def _manifest(self) -> dict[str, Any]:
        file = self.folder / _MANIFEST
        if not file.exists():
            raise GraphError(
                f"There is no whole snapshot at {self.name}. "
                "Name another graph, or build one with 'linker load'."
            )
        manifest = _read_json(file)
        try:
            WikiInfo.of(manifest["info"], self.name)
            intact = _GENERATION.fullmatch(manifest["arrays"]) and manifest["files"] and manifest["counts"]
        except (KeyError, TypeError):
            intact = False
        if not intact:
            raise _damaged(file)
        return manifest

    def _foreign_files(self) -> bool:
        return self.folder.exists() and not all(
            _GENERATION.fullmatch(entry.name) or entry.name.startswith(".linker-")
            for entry in self.folder.iterdir()
        )

    def _remove_leftovers(self) -> None:
        current = self.generation()
        for entry in self.folder.iterdir():
            if _GENERATION.fullmatch(entry.name) and entry.name != current:
                shutil.rmtree(entry, ignore_errors=True)  # Windows keeps a mapped file; the next load retries

    def _remove_folder(self) -> None:
        with suppress(OSError):  # the user's files stay, and so their folder does
            (self.folder / _LOCK).unlink(missing_ok=True)
            self.folder.rmdir()


class _OpenSnapshot(SnapshotGraph):
    """When a load replaces the snapshot, this goes on as the old graph, with the old graph's models."""

    def __init__(self, home: SnapshotHome, manifest: dict[str, Any], columns: Columns) -> None:
        self._home = home
        self._generation: Path = home.folder / manifest["arrays"]
        super().__init__(home.name, columns, self._generation / "models")
        self._version: object = None
        self._stored: dict[str, str] = {}
        self.refresh()

    def refresh(self) -> object:
        with suppress(FileNotFoundError):  # a model is being removed
            if (version := super().refresh()) != self._version:
                stored = _models_in(self._generation)
                if self._is_current():
                    self._stored, self._version = stored, version
        return self._version

    def model(self, name: str) -> str | None:
        self.refresh()
        return self._stored.get(name)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._home.locked(patience=1):  # another model may be on its way in
            if not self._is_current():
                raise GraphError(f"{self.name} was replaced meanwhile. Run the command again.")
            yield

    def _is_current(self) -> bool:
        return self._home.generation() == self._generation.name


def _models_in(generation: Path) -> dict[str, str]:
    """A damaged model is reported when it is used, so that it stops no other method."""
    files = sorted(generation.glob("models/*.json"))
    return {file.stem: file.read_text("utf-8", "replace") for file in files}


def _read_json(file: Path) -> dict[str, Any]:
    try:
        return parse_checked(file.read_bytes())
    except (ValueError, FileNotFoundError):
        raise _damaged(file) from None


def _damaged(file: Path) -> GraphError:
    return GraphError(f"The snapshot's file {file} is damaged. Restore it, or load into a new folder.")
