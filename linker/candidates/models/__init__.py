"""Fitted values and learned weights, as JSON: those shipped in this folder, and those stored with a graph."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, cast

import orjson

from linker.candidates.models.migration import from_format_1
from linker.core.checksums import parse_checked, with_checksum
from linker.core.errors import GraphError, LinkerError
from linker.graph.interface import Graph

MODEL_FORMAT = 2
SHIPPED = Path(__file__).parent

Content = dict[str, Any]
Parsed = TypeVar("Parsed")


def to_json(content: Content) -> str:
    stamped = orjson.dumps({"format": MODEL_FORMAT} | content, option=orjson.OPT_SERIALIZE_NUMPY)
    return with_checksum(stamped).decode()


def shipped_content(name: str) -> Content:
    content: Content = orjson.loads((SHIPPED / f"{name}.json").read_bytes())
    del content["format"], content["crc32"]
    return content


class Models:
    """Finds a model by name: among those held in memory, else with the graph, else among the shipped ones."""

    def __init__(self, graph: Graph, in_memory: Mapping[str, Content] | None = None) -> None:
        self.graph = graph
        self.in_memory = dict(in_memory or {})
        self._parsed: dict[str, Any] = {}

    def get(self, name: str, parse: Callable[[Content], Parsed]) -> Parsed:
        """`parse` is called once, with no entries if there is no such model."""
        if name not in self._parsed:
            try:
                self._parsed[name] = parse(self._content(name))
            except LinkerError:
                raise
            except (ValueError, KeyError, TypeError) as error:
                raise GraphError(
                    f"The model '{name}' in {self.graph.name} is damaged. "
                    "Restore the shipped one with the --reset of 'linker train' or 'linker fit'."
                ) from error
        return cast(Parsed, self._parsed[name])

    def _content(self, name: str) -> Content:
        if name in self.in_memory:
            return self.in_memory[name]
        if (stored := self.graph.model(name)) is None:
            return shipped_content(name) if (SHIPPED / f"{name}.json").exists() else {}
        content = parse_checked(stored.encode())
        if (version := content.pop("format")) not in (1, MODEL_FORMAT):
            raise GraphError(
                f"The model '{name}' in {self.graph.name} has format {version}, and this Linker reads "
                f"format {MODEL_FORMAT}. Upgrade Linker."
            )
        return from_format_1(name, content) if version == 1 else content
