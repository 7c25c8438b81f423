"""A folder as the home of a graph.

The manifest names the one subfolder that holds the arrays, models and user data. A load fills a new
subfolder and then replaces the manifest, so the snapshot is at every moment the old graph or the new.
An edit does the same with a small patch, in a folder within that one.
"""

import re
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

import orjson

from linker.core.arrays import Array
from linker.core.checksums import parse_checked, with_checksum
from linker.core.console import notice
from linker.core.errors import GraphError
from linker.core.folders import exclusively, write_atomically
from linker.graph.carrying.records import Record, Records
from linker.graph.interface import Graph
from linker.graph.snapshot.columns import Columns
from linker.graph.snapshot.migration import add_types, copy_access
from linker.graph.snapshot.opened import OpenSnapshot, generation_of, models_in
from linker.graph.storage import History, UserData, busy, check_free
from linker.graph.tables import FORMAT, TableSource, WikiInfo

_MANIFEST = "linker-snapshot.json"
_LOCK = ".linker-snapshot.lock"
_RECORDS = "records.json"
_COPIES = "copies.json"
_GENERATION = re.compile(r"graph-[0-9a-f]{32}")
_PATCH = re.compile(r"patch-[0-9a-f]{32}")

Result = TypeVar("Result")


class SnapshotHome:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().absolute()
        self.name = str(self.folder)

    def info(self) -> WikiInfo | None:
        return (
            WikiInfo.of(self._manifest()["info"], self.name) if (self.folder / _MANIFEST).exists() else None
        )

    def open(self, kind: type[OpenSnapshot] = OpenSnapshot) -> Graph:
        return self.reading(lambda manifest: kind(self, manifest, self._columns(manifest))).graph()

    def reading(self, read: Callable[[dict[str, Any]], Result]) -> Result:
        """`read(manifest)`, again if a writer has meanwhile removed the files that the manifest names."""
        while True:
            manifest = self._manifest()
            try:
                return read(manifest)
            except (GraphError, FileNotFoundError):
                if generation_of(self._manifest()) == generation_of(manifest):
                    raise

    def manifest_bytes(self) -> bytes | None:
        """A quick way to see that nothing has changed."""
        try:
            return (self.folder / _MANIFEST).read_bytes()
        except FileNotFoundError:
            return None

    def generation(self) -> str | None:
        """The subfolder that the last load or edit wrote."""
        return generation_of(self._manifest()) if self.info() else None

    def columns(self) -> Columns:
        """The arrays as they were loaded, without later edits."""
        return self._columns(self._manifest())

    def export(self) -> AbstractContextManager[TableSource]:
        def tables_of(manifest: dict[str, Any]) -> TableSource:
            if "patch" not in manifest:
                return self._columns(manifest)
            from linker.graph.carrying.rewriting import rewritten

            return rewritten(self._columns(manifest), self._held(manifest), self._records(manifest))

        return nullcontext(self.reading(tables_of))

    def counts(self) -> dict[str, int]:
        manifest = self._manifest()
        growth = manifest.get("patch", {}).get("growth", {})
        return {name: count + growth.get(name, 0) for name, count in manifest["counts"].items()}

    def user_data(self) -> UserData:
        return UserData() if self.info() is None else self.reading(self._user_data)

    def _user_data(self, manifest: dict[str, Any]) -> UserData:
        generation = self.folder / manifest["arrays"]
        copies = _read_json(generation / _COPIES) if manifest.get("copies") else {}
        identity = manifest.get("identity") or manifest["arrays"]
        history = History(manifest["info"]["wiki"], identity, copies, str(self.folder.resolve()))
        return UserData(models_in(generation), self._records(manifest), history)

    def _held(self, manifest: dict[str, Any]) -> dict[str, list[Record]]:
        """The records that were written with the arrays."""
        return _read_json(self.folder / manifest["arrays"] / _RECORDS) if manifest.get("records") else {}

    def _records(self, manifest: dict[str, Any]) -> dict[str, list[Record]]:
        edited = _read_json(self.folder / generation_of(manifest) / _RECORDS) if "patch" in manifest else {}
        return {kind: rows for kind, rows in (self._held(manifest) | edited).items() if rows}

    def edit(self, records: Records) -> None:
        """Put these in place of the user's records. Call it inside `OpenSnapshot.writing`."""
        from linker.graph.snapshot.patching import write_patch

        manifest = self._manifest()
        if WikiInfo.of(manifest["info"], self.name).needs_migration:  # an older Linker would miss the patch
            raise GraphError(f"{self.name} could not be upgraded when it was opened. Run the command again.")
        generation, held = self.folder / manifest["arrays"], self._held(manifest)
        folder = generation / f"patch-{uuid.uuid4().hex}"
        try:
            folder.mkdir()
            manifest["patch"] = write_patch(self._columns(manifest), held, records, folder)
            kinds = [kind for kind in {*held, *records} if held.get(kind, []) != records.get(kind, [])]
            if edited := {kind: records.get(kind, []) for kind in kinds}:
                write_atomically(folder / _RECORDS, with_checksum(orjson.dumps(edited)))
            else:
                del manifest["patch"]
            shutil.copymode(generation, folder)
            for file in folder.iterdir():
                copy_access(generation, file)
            self._write_manifest(manifest)
            copy_access(generation, self.folder / _MANIFEST)
        finally:
            self._remove_leftovers()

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
            intact = intact and ("patch" not in manifest or _PATCH.fullmatch(manifest["patch"]["arrays"]))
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
        current = Path(self.generation() or "").parts
        for entry in [*self.folder.iterdir(), *self.folder.glob("graph-*/patch-*")]:
            if (
                _GENERATION.fullmatch(entry.name) or _PATCH.fullmatch(entry.name)
            ) and entry.name not in current:
                shutil.rmtree(entry, ignore_errors=True)  # Windows keeps a mapped file; the next load retries

    def _remove_folder(self) -> None:
        with suppress(OSError):  # the user's files stay, and so their folder does
            (self.folder / _LOCK).unlink(missing_ok=True)
            self.folder.rmdir()


def _read_json(file: Path) -> dict[str, Any]:
    try:
        return parse_checked(file.read_bytes())
    except (ValueError, FileNotFoundError):
        raise _damaged(file) from None


def _damaged(file: Path) -> GraphError:
    return GraphError(f"The snapshot's file {file} is damaged. Restore it, or load into a new folder.")
