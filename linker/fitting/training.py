"""Train several models for a graph, where that is quickest."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

import orjson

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
_IN_TURN = ("tagger", "learned")
# Each example asks Neo4j some dozens of questions. Up to this size, reading the whole graph once is faster.
_MOST_LINKS_TO_COPY = 30_000_000


def train_models(
    engine: Engine, home: Home, names: Sequence[str], gold: Sequence[GoldDocument] | None
) -> dict[str, str]:
    """The JSON of each model. Nothing is stored."""
    counts = home.counts()
    long = gold is None and counts[EXAMPLES.name] >= _MANY_EXAMPLES
    if not long or not (isinstance(home, SnapshotHome) or counts[LINKS.name] <= _MOST_LINKS_TO_COPY):
        return _train_in_turn(engine, gold, names)
    # The default method reads the tagger's names, so it learns after the tagger and in the same process.
    together = [name for name in _IN_TURN if name in names]
    tasks = [task for task in (together, [name for name in names if name not in together]) if task]
    with _snapshot_of(home) as path, start_workers(jobs=min(len(tasks), usable_cores())) as workers:
        return dict(ChainMap(*workers.map(partial(_train_at, path), tasks)))


def _train_in_turn(
    engine: Engine, gold: Sequence[GoldDocument] | None, names: Sequence[str]
) -> dict[str, str]:
    trained = {}
    for name in sorted(names, key=lambda name: name != _IN_TURN[0]):
        trained[name] = to_json(train(name, engine, gold))
        if name == _IN_TURN[0]:  # as it will be read from the graph
            engine = engine.with_models({name: orjson.loads(trained[name])})
    return trained


def train(name: str, engine: Engine, gold: Sequence[GoldDocument] | None) -> Content:
    """The content of one model. Its module is imported only now, since LightGBM is slow to load."""
    content: Content = import_module(f"{__package__}.{name.replace('-', '_')}").train(engine, gold)
    return content


def _train_at(path: str, names: Sequence[str]) -> dict[str, str]:
    return _train_in_turn(Engine(SnapshotHome(Path(path)).open()), None, names)


@contextmanager
def _snapshot_of(home: Home) -> Iterator[str]:
    if isinstance(home, SnapshotHome):
        yield home.name
        return
    notice(f"Copying {home.name} to a temporary snapshot, which is faster to learn from.")
    with work_folder(data_folder() / "training") as folder:
        copy = SnapshotHome(folder / "graph")
        with home.export() as tables, copy.reserve(replace=False):
            copy.write(tables, UserData(home.user_data().models))
        yield copy.name
