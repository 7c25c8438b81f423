"""Link the texts of a user's nodes, and write what they mention as relationships."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

from linker.core.console import notice, progress
from linker.core.errors import InputError
from linker.core.records import Annotation, Document, Mention
from linker.core.sizes import batched_by_size
from linker.graph.homes import Location
from linker.graph.neo4j.graph import read_info
from linker.graph.storage import Home
from linker.methods.engine import Engine
from linker.methods.selection import Selection
from linker.userdata.attaching.extract import Extract, prune
from linker.userdata.attaching.stamps import edition_of, stamper, state_of, while_in_edition
from linker.userdata.attaching.target import (
    Link,
    Linked,
    Node,
    Target,
    check_name,
    database_of,
    refuse_during_load,
)

_TRANSACTION_LINKS = 5_000
_CHARACTERS_PER_LINK = 200  # that take as much of a transaction's memory
_NAMES_SHOWN = 10


@dataclass
class Attached:
    """How many nodes met each fate, and how many relationships were written."""

    linked: int = 0
    unchanged: int = 0
    without_property: int = 0
    not_text: int = 0  # or a text past the limit
    changed_meanwhile: int = 0  # or deleted. The next run links them
    relationships: int = 0


def attach(
    home: Home,
    current_engine: Callable[[], Engine],
    label: str,
    text_property: str,
    to: "Location | None",
    method: str,
    selection: Selection,
    *,
    redo: bool,
) -> Attached:
    check_name("label", label)
    check_name("property", text_property)
    selection = replace(selection, entities=True)
    engine = current_engine()
    engine.plan(method)
    engine.check(selection)
    with database_of(home, to).connect() as connection:
        target = Target(connection, label, text_property)
        edition, state = edition_of(engine.graph), state_of(home, engine.graph)
        # One engine serves the whole run, so no write empties its caches. It is no older than the state.
        engine = current_engine()
        extract = None if to is None else Extract(engine.graph, target)
        sizes, stored = target.sizes(), target.unlinked()
        run = _Run(target, extract, stamper(state, engine, method, selection), None if redo else stored)
        with progress(f"Linking :{label}", len(sizes), quiet=True) as advance:
            annotations = engine.annotate_many(run.due(target.nodes(sizes), advance), method, selection)
            batches = batched_by_size(map(_linked, annotations), _size_of, _TRANSACTION_LINKS)
            _write_behind(run.write, while_in_edition(engine.graph, edition, batches))
        run.finish(stored)
        if not sizes:
            others = _choices(target.labels())
            raise InputError(f"No node in {connection.name} has the label '{label}'. {others}")
        if run.counts.without_property == len(sizes):
            others = _choices(target.text_properties(node=sizes[0][0]))
            notice(f"No :{label} has the property '{text_property}'. {others}")
        return run.counts


def detach(home: Home | None, label: str | None, text_property: str | None, *, to: "Location | None") -> int:
    """Undo `attach` for a label and a property, or for any. Returns how many relationships went."""
    for kind, name in (("label", label), ("property", text_property)):
        if name is not None:
            check_name(kind, name)
    source = {"label": label, "property": text_property}
    with database_of(home, to).connect() as connection:
        refuse_during_load(connection)
        connection.write("attach/forget", **source)
        removed: int = connection.read("attach/count", **source)[0]["mentions"]
        connection.run_long("attach/remove", **source)
        prune(connection)
        if read_info(connection) is None and not connection.read("attach/any_article"):
            connection.write("load/drop_constraint", name="linker_article_title")
        return removed


class _Run:
    """`unlinked` has the stamps of texts known to have no link. With None, no node counts as done."""

    def __init__(
        self, target: Target, extract: Extract | None, stamp: Callable[[str], int], unlinked: set[int] | None
    ) -> None:
        self.counts = Attached()
        self._target, self._extract, self._stamp, self._known = target, extract, stamp, unlinked
        self._unlinked: set[int] = set()  # of the nodes that are there now

    def due(self, nodes: Iterable[Node], advance: Callable[[float], None]) -> Iterator[Document]:
        """Each has its node's id and stamp as its id."""
        for node in nodes:
            advance(1)
            if node.text is None:
                self.counts.not_text += node.has_property
                self.counts.without_property += not node.has_property
                if node.stamps:
                    yield Document("", id=(node.id, None))
                continue
            stamp = self._stamp(node.text)
            if self._known is not None and (node.stamps == [stamp] if node.stamps else stamp in self._known):
                self.counts.unchanged += 1
                if not node.stamps:
                    self._unlinked.add(stamp)
            else:
                yield Document(node.text, id=(node.id, stamp))

    def write(self, nodes: list[Linked]) -> None:
        if self._extract:
            self._target.begin()
            self._extract.add(link.title for node in nodes for link in node.links)
        written = self._target.write(nodes)
        for node in nodes:
            if node.stamp is None:
                continue
            if node.id not in written:
                self.counts.changed_meanwhile += 1
                continue
            self.counts.linked += 1
            self.counts.relationships += len(node.links)
            if not node.links:
                self._unlinked.add(node.stamp)

    def finish(self, stored: set[int]) -> None:
        """A run that finds nothing to do writes nothing."""
        prune(self._target.connection)
        unfinished = self._target.is_unfinished()
        if unfinished and self._extract:
            self._extract.link()
        if unfinished or self._unlinked != stored:
            self._target.finish(self._unlinked)


def _write_behind(write: Callable[[list[Linked]], None], batches: Iterable[list[Linked]]) -> None:
    """Each batch is written while the next is made."""
    with ThreadPoolExecutor(1) as writer:
        writing: Future[None] | None = None
        for batch in batches:
            if writing:
                writing.result()
            writing = writer.submit(write, batch)
        if writing:
            writing.result()


def _linked(annotation: Annotation) -> Linked:
    node, stamp = annotation.document.id
    for warning in annotation.warnings:
        notice(f"The node with id {node}: {warning}")
    mentions: dict[str | None, list[Mention]] = defaultdict(list)
    for mention in annotation.mentions:
        if mention.title is not None:
            mentions[mention.entity].append(mention)
    links = [
        Link(
            entity.title,
            confidence=max(mention.confidence for mention in found),
            salience=entity.salience,
            starts=[mention.start for mention in found],
            ends=[mention.end for mention in found],
        )
        for entity in annotation.entities or ()
        if (found := mentions.get(entity.entity))
    ]
    return Linked(node, None if stamp is None else annotation.text, stamp, links)


def _size_of(node: Linked) -> int:
    return 1 + len(node.links) + len(node.text or "") // _CHARACTERS_PER_LINK


def _choices(names: list[str]) -> str:
    shown = ", ".join(names[:_NAMES_SHOWN]) + (", …" if len(names) > _NAMES_SHOWN else "")
    return f"There are: {shown}." if names else "There is no other."
