"""Train several models for a graph, where that is quickest."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

from linker.candidates.models import Content, to_json
from linker.core.cluster import start_workers, usable_cores
from linker.core.console import notice
from linker.core.folders import data_folder, work_folder
from linker.core.records import GoldDocument
from linker.graph.snapshot.home import SnapshotHome
from linker.graph.storage import Home, UserData
from linker.graph.tables import EXAMPLES, LINKS
from linker.methods.engine import Engine

# Below this, starting a process or copying a graph takes longer than it saves.
_MANY_EXAMPLES = 1_000
# Each example asks Neo4j some dozens of questions. Up to this size, reading the whole graph once is faster.
_MOST_LINKS_TO_COPY = 30_000_000


def train_models(
    engine: Engine, home: Home, names: Sequence[str], gold: Sequence[GoldDocument] | None
) -> dict[str, str]:
    """The JSON of each model. Nothing is stored."""
    counts = home.counts()
    long = gold is None and counts[EXAMPLES.name] >= _MANY_EXAMPLES
    if not long or not (isinstance(home, SnapshotHome) or counts[LINKS.name] <= _MOST_LINKS_TO_COPY):
        return {name: to_json(train(name, engine, gold)) for name in names}
    with _snapshot_of(home) as path, start_workers(jobs=min(len(names), usable_cores(), 2)) as workers:
        return dict(zip(names, workers.map(partial(_train_at, path), names), strict=True))


def train(name: str, engine: Engine, gold: Sequence[GoldDocument] | None) -> Content:
    """The content of one model. Its module is imported only now, since LightGBM is slow to load."""
    content: Content = import_module(f"{__package__}.{name.replace('-', '_')}").train(engine, gold)
    return content


def _train_at(path: str, name: str) -> str:
    return to_json(train(name, Engine(SnapshotHome(Path(path)).open()), None))


@contextmanager
def _snapshot_of(home: Home) -> Iterator[str]:
    if isinstance(home, SnapshotHome):
        yield home.name
        return
    notice(f"Copying {home.name} to a temporary snapshot, which is faster to learn from.")
    with work_folder(data_folder() / "work") as folder:
        copy = SnapshotHome(folder / "graph")
        with home.export() as tables, copy.reserve(replace=False):
            copy.write(tables, UserData(home.user_data().models))
        yield copy.name
