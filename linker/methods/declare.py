"""The two decorators that make a plain function a method.

Either way, the decorated name takes a NetworkX candidate graph and gives a Solution, and the linker can run
the method in bulk. The function's keyword-only parameters are the method's options.

`needs` names what it reads beyond commonness: "edges", and any of `features.NEEDS`, such as "score".
`threshold` is the confidence below which its links are dropped by default. `settings` replace defaults of
`linker.core.settings.Settings`.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from typing import TYPE_CHECKING, Any

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features import NEEDS
from linker.candidates.longest import longest_spots
from linker.candidates.models import Content, shipped_content
from linker.core.errors import LinkerError, UsageError
from linker.core.settings import Settings
from linker.methods.graphs.solution import Solution
from linker.methods.links import links_of
from linker.methods.options import checked, kinds_of
from linker.methods.problems import Choices, Links, Problems, problems_of
from linker.methods.registry import Method, register
from linker.methods.selection import Selection

if TYPE_CHECKING:
    import networkx as nx

OnGraph = Callable[..., Solution]

DEFAULT_THRESHOLD = 0.2
# Options that every method takes on a graph, in place of the graph's own attributes.
_OF_THE_GRAPH = {"na": float, "coherence": float}


def array_method(
    *needs: str, threshold: float = DEFAULT_THRESHOLD, model: str | None = None, **settings: Any
) -> Callable[[Callable[..., Choices]], OnGraph]:
    """For `function(problems, **options) -> Choices`, which solves all the blocks of a batch at once.

    With `model`, the function's second argument is the content of the model of that name.
    """
    _check_needs(needs)

    def declare(function: Callable[..., Choices]) -> OnGraph:
        def choose(problems: Problems, contents: list[Content], options: Mapping[str, Any]) -> Choices:
            return _sound(function.__name__, problems, function(problems, *contents, **options))

        def in_bulk(batch: Batch, problems: Problems, options: Mapping[str, Any]) -> Choices:
            return choose(problems, [batch.reading.models.get(model, dict)] if model else [], options)

        def on_graph(graph: "nx.Graph", options: Mapping[str, Any]) -> Solution:
            from linker.methods.graphs.adapter import adapt

            adapted = adapt(graph, needs, method=_name_of(function))
            contents = [graph.graph.get("model") or shipped_content(model)] if model else []
            return adapted.solution(choose(adapted.problems, contents, options))

        return _declared(function, in_bulk, on_graph, needs, threshold, settings, model)

    return declare


def graph_method(
    *needs: str, threshold: float = DEFAULT_THRESHOLD, **settings: Any
) -> Callable[[Callable[..., Any]], OnGraph]:
    """For `function(graph, **options)`, which gives `{spot: title or None}` or a Solution for one block.

    A required spot that it leaves without a link takes its most common sense.
    """
    _check_needs(needs)

    def declare(function: Callable[..., Any]) -> OnGraph:
        from linker.methods.graphs.adapter import adapt
        from linker.methods.graphs.blockwise import choose_by_block, completed
        from linker.methods.graphs.building import titles_of

        name = _name_of(function)

        def in_bulk(batch: Batch, problems: Problems, options: Mapping[str, Any]) -> Choices:
            return choose_by_block(
                problems, titles_of(batch), lambda graph: completed(name, graph, function(graph, **options))
            )

        def on_graph(graph: "nx.Graph", options: Mapping[str, Any]) -> Solution:
            adapted = adapt(graph, needs, method=name)
            solution = completed(name, graph, function(graph, **options))
            if solution.objective is not None:
                return solution
            labels = solution.labels
            chosen = [-1 if (title := labels[s]) is None else adapted.rows[s, title] for s in adapted.spots]
            return replace(solution, objective=adapted.objective(np.array(chosen, np.int64)))

        return _declared(function, in_bulk, on_graph, ("edges", *needs), threshold, settings, None)

    return declare


def _declared(
    function: Callable[..., Any],
    in_bulk: Callable[[Batch, Problems, Mapping[str, Any]], Choices],
    on_graph: Callable[["nx.Graph", Mapping[str, Any]], Solution],
    needs: tuple[str, ...],
    threshold: float,
    settings: Mapping[str, Any],
    model: str | None,
) -> OnGraph:
    name, kinds = _name_of(function), kinds_of(function) | _OF_THE_GRAPH

    @wraps(function)
    def method(graph: "nx.Graph", **options: Any) -> Solution:
        options = checked(name, kinds, options)
        if attributes := {key: options.pop(key) for key in _OF_THE_GRAPH if key in options}:
            graph = graph.copy(as_view=True)
            graph.graph = graph.graph | attributes
        return on_graph(graph, options)

    def link(batch: Batch, settings: Settings, options: Mapping[str, Any], _: Selection) -> Links:
        problems = problems_of(batch, needs, na=settings.na, coherence=settings.coherence)
        return links_of(batch, problems, in_bulk(batch, problems, options))

    register(Method(name, function, method, longest_spots, link, threshold, 0.0, settings, needs, model))
    return method


def _check_needs(needs: tuple[str, ...]) -> None:
    for name in needs:
        if not isinstance(name, str):
            raise UsageError("Write @graph_method() or @array_method() with its brackets.")
        if name != "edges" and name not in NEEDS:
            raise UsageError(f"A method can need edges, {', '.join(NEEDS)}, but not '{name}'.")


def _name_of(function: Callable[..., Any]) -> str:
    return function.__name__.strip("_").replace("_", "-")


def _sound(name: str, problems: Problems, choices: Choices) -> Choices:
    """The choices, with its most common sense for a required spot that has none."""
    first, last = problems.spots[:-1], problems.spots[1:]
    if not isinstance(choices, Choices) or np.shape(choices.chosen) != first.shape:
        raise LinkerError(f"{name} must return Choices, with an entry of `chosen` for each spot.")
    chosen = np.asarray(choices.chosen, np.int64)
    if ((chosen != -1) & ((chosen < first) | (chosen >= last))).any():
        raise LinkerError(
            f"{name} chose a candidate of another spot. Candidates are numbered through the batch."
        )
    return replace(choices, chosen=np.where(problems.required & (chosen < 0), first, chosen))
