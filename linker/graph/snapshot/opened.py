"""A snapshot that a process has open, and what may change under it: its patch and its models."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from linker.core.errors import GraphError
from linker.core.folders import exclusively, write_atomically
from linker.graph.snapshot.columns import Columns
from linker.graph.snapshot.graph import SnapshotGraph
from linker.graph.snapshot.patched import PatchedGraph
from linker.graph.storage import busy

if TYPE_CHECKING:
    from linker.graph.snapshot.home import SnapshotHome

_TURN = ".linker-edit.lock"


class OpenSnapshot:
    """When a load replaces the snapshot, this goes on as the old graph, with the old graph's models."""

    def __init__(self, home: "SnapshotHome", manifest: dict[str, Any], columns: Columns) -> None:
        self.home, self._columns = home, columns
        self._folder: Path = home.folder / manifest["arrays"]
        self._model_files: object = None
        self._models: dict[str, str] = {}
        self._latest = b"", self._graph_of(manifest)  # with the manifest at which it was last checked
        self.refresh_models()

    @property
    def name(self) -> str:
        return self.home.name

    def graph(self) -> SnapshotGraph:
        """With all edits so far."""
        seen, graph = self._latest

        def follow(manifest: dict[str, Any]) -> SnapshotGraph:
            edited = manifest["arrays"] == self._folder.name and generation_of(manifest) != graph.generation
            return self._graph_of(manifest) if edited else graph

        if (now := self.home.manifest_bytes()) not in (seen, None):
            self._latest = _, graph = now, self.home.reading(follow)
        return graph

    def _graph_of(self, manifest: dict[str, Any]) -> SnapshotGraph:
        if "patch" not in manifest:
            return SnapshotGraph(self, self._columns, generation_of(manifest))
        patch = Columns(self._folder, manifest["patch"])
        return PatchedGraph(self, self._columns, patch, generation_of(manifest))

    def refresh_models(self) -> object:
        """The value changes whenever a model has."""
        with suppress(FileNotFoundError):  # a model is being removed
            files = self._folder.glob("models/*.json")
            stamps = sorted((file.name, (status := file.stat()).st_ino, status.st_mtime_ns) for file in files)
            if stamps != self._model_files:
                models = models_in(self._folder)
                if self._is_current():
                    self._models, self._model_files = models, stamps
        return self._model_files

    def model(self, name: str) -> str | None:
        self.refresh_models()
        return self._models.get(name)

    def store_model(self, name: str, model: str | None) -> None:
        file = self._folder / "models" / f"{name}.json"
        with self.writing():
            if model is None:
                file.unlink(missing_ok=True)
            else:
                write_atomically(file, model.encode())

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keep other writers out. It waits for an edit or a model to be written, but not for a load."""
        self._check_current()
        turn = exclusively(self._folder / _TURN, busy(self.name), patience=-1)
        with turn, self.home.locked(patience=1):
            self._check_current()
            yield

    def _check_current(self) -> None:
        if not self._is_current():
            raise GraphError(f"{self.name} was replaced meanwhile. Run the command again.")

    def _is_current(self) -> bool:
        return Path(self.home.generation() or "").parts[:1] == (self._folder.name,)


def generation_of(manifest: dict[str, Any]) -> str:
    """The subfolder that was written last."""
    patch = manifest.get("patch")
    return f"{manifest['arrays']}/{patch['arrays']}" if patch else str(manifest["arrays"])


def models_in(generation: Path) -> dict[str, str]:
    """A damaged model is reported when it is used, so that it stops no other method."""
    files = sorted(generation.glob("models/*.json"))
    return {file.stem: file.read_text("utf-8", "replace") for file in files}
