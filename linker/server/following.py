"""The Linker that answers a request: one on the graph as it is now."""

from linker.api import Linker
from linker.graph.snapshot.home import SnapshotHome


class Follower:
    """A Linker on Neo4j sees a new load by itself, but one on a snapshot keeps the graph that it opened.

    The server's threads and each of its workers open theirs at different times, so all must follow.
    """

    def __init__(self, linker: Linker) -> None:
        self._home = linker.home
        self._latest = self._generation(), linker

    def current(self) -> Linker:
        generation, latest = self._generation(), self._latest
        if generation != latest[0]:
            latest = self._latest = generation, Linker(self._home.name)
        return latest[1]

    def _generation(self) -> str | None:
        return self._home.generation() if isinstance(self._home, SnapshotHome) else None
