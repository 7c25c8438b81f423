"""The methods. `methods.NAME` is the function NAME in the module NAME of `default/` or of a paper's folder.

`solving/` and `graphs/` are what methods share. `graph_method` and `array_method` declare your own.
"""

from collections.abc import Callable
from typing import Any

from linker.methods.declare import array_method, graph_method
from linker.methods.graphs.solution import Solution
from linker.methods.problems import Choices, Problems
from linker.methods.registry import find, names

__all__ = ["Choices", "Problems", "Solution", "array_method", "graph_method", "names"]


def __getattr__(name: str) -> Callable[..., Any]:
    if name.replace("_", "-") not in names():
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return find(name.replace("_", "-")).on_graph


def __dir__() -> list[str]:
    return [*__all__, *(name.replace("-", "_") for name in names())]
