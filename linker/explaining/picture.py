"""The pruned candidate graph as a picture, or as GraphML."""

import io
import textwrap
import warnings
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import networkx as nx

from linker.core.console import printable
from linker.core.errors import UsageError
from linker.core.extras import require_extra
from linker.core.folders import write_atomically
from linker.explaining.pruning import most_telling
from linker.explaining.records import CandidateGraph, Decision, Explanation, Node
from linker.explaining.report import NO_LINK

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SUFFIXES = (".png", ".svg", ".pdf", ".graphml")
MAX_SPOTS = 30
_IN_TEXT_ORDER = 8

_INK, _FAINT, _GREY, _BAND, _AMBER = "#1c2733", "#77828e", "#b4bcc6", "#f3f5f8", "#b7791f"
_TOPICS = ("#0f8b7d", "#2f6fde", "#c2418c", "#7a52c7", "#4d8f2a", "#d1552b")
# Inches from the left. Rows run down from 0.
_MENTION, _BAR, _BAR_WIDTH, _TITLE, _DOT, _RIGHT = 0.12, 2.1, 0.8, 3.6, 6.65, 9.0
_ROW, _GAP = 0.235, 0.11


def check_destination(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise UsageError(f"The name {path} must end in one of {', '.join(SUFFIXES)}.")
    if path.suffix.lower() != ".graphml":
        require_extra("plots")


def save(explanation: Explanation, path: Path | str) -> None:
    """Write the format that the suffix names: PNG, SVG, PDF or GraphML."""
    path = Path(path)
    check_destination(path)
    content = io.BytesIO()
    if path.suffix.lower() == ".graphml":
        nx.write_graphml(network_of(explanation.graph), content)
    else:
        _draw(explanation, content, path.suffix[1:].lower())
    write_atomically(path, content.getvalue())


def network_of(graph: CandidateGraph) -> nx.Graph:
    network = nx.Graph()
    for node in graph.nodes:
        fields = asdict(node) | {"text": _clean(node.text), "title": _clean(node.title)}
        network.add_node(fields.pop("id"), label=fields["title"], **fields)
    for fields in map(asdict, graph.edges):
        network.add_edge(fields.pop("source"), fields.pop("target"), **fields)
    return network


def _clean(text: str, width: int | None = None) -> str:
    """On one line, with nothing that XML forbids."""
    text = " ".join(printable(text).translate({0xFFFE: " ", 0xFFFF: " "}).split())
    return text if width is None or len(text) <= width else text[: width - 1].rstrip() + "…"


def _topics(graph: CandidateGraph) -> dict[int, int]:
    """A number for each decision, the same for those whose winners hang together. 0 is the largest group."""
    winners = {node.id: node.decision for node in graph.nodes if node.chosen}
    network = nx.Graph()
    network.add_nodes_from(node.decision for node in graph.nodes)
    network.add_weighted_edges_from(
        (winners[edge.source], winners[edge.target], edge.weight)
        for edge in graph.edges
        if edge.source in winners and edge.target in winners and edge.weight
    )
    groups = nx.community.greedy_modularity_communities(network, weight="weight") if network else []
    return {decision: topic for topic, group in enumerate(groups) for decision in group}


def _draw(explanation: Explanation, file: io.BytesIO, kind: str) -> None:
    """A row for each candidate, under its spot, and arcs between the rows. No label can hide another."""
    import matplotlib
    from matplotlib.figure import Figure

    graph = most_telling(explanation, MAX_SPOTS)
    spots = [list(nodes) for _, nodes in groupby(graph.nodes, lambda node: node.decision)]
    topics = _topics(graph) if len(spots) > _IN_TEXT_ORDER else {nodes[0].decision: 0 for nodes in spots}
    spots.sort(key=lambda nodes: topics[nodes[0].decision])
    colours = {number: _TOPICS[topic % len(_TOPICS)] for number, topic in topics.items()}
    depths: dict[int, float] = {}
    bottom = 0.0
    for nodes in spots:
        depths |= {node.id: bottom + _GAP / 2 + (row + 0.5) * _ROW for row, node in enumerate(nodes)}
        bottom += len(nodes) * _ROW + _GAP
    scores = [0, *(node.score for node in graph.nodes)]  # on the method's own scale, so perhaps negative
    low, high = min(scores), max(scores)

    heading = textwrap.wrap(_clean(explanation.text, 400), 100, max_lines=2, placeholder=" …")
    top, foot = 0.65 + 0.22 * len(heading), 0.62
    style: Any = {"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "linker", "font.size": 9}
    with matplotlib.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(_RIGHT + 0.6, top + bottom + foot), dpi=160)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(-0.3, _RIGHT + 0.3), ylim=(bottom + foot, -top))
        axes.axis("off")
        axes.text(_MENTION, 0.24 - top, "\n".join(heading), size=11, color=_INK, va="top", linespacing=1.4)
        for x, name in (_MENTION, "SPOT"), (_BAR, "SCORE"), (_TITLE, "CANDIDATE"), (_DOT, "RELATEDNESS"):
            axes.text(x, -0.1, name, size=7, color=_FAINT)
        for number, nodes in enumerate(spots):
            decision = explanation.decisions[nodes[0].decision]
            _draw_spot(axes, decision, [depths[node.id] for node in nodes], banded=number % 2 == 0)
            for node in nodes:
                remark = f" · {NO_LINK[decision.outcome]}" if node is nodes[0] and not decision.title else ""
                share, colour = (node.score - low) / (high - low or 1), colours[node.decision]
                _draw_candidate(axes, node, depths[node.id], share=share, colour=colour, remark=remark)
        _draw_arcs(axes, graph, depths, colours)
        axes.text(
            _MENTION, bottom + 0.18, _caption(explanation, len(spots)), size=7.5, color=_FAINT, va="top"
        )
        figure.savefig(file, format=kind)


def _draw_spot(axes: "Axes", decision: Decision, depths: list[float], *, banded: bool) -> None:
    if banded:
        margin = (_ROW + _GAP) / 2
        axes.fill_between(
            [0, _RIGHT], depths[0] - margin, depths[-1] + margin, color=_BAND, linewidth=0, zorder=0
        )
    ink = _INK if decision.title else _FAINT
    axes.text(_MENTION, depths[0], _clean(decision.text, 22), weight="bold", color=ink, va="center")


def _draw_candidate(axes: "Axes", node: Node, y: float, *, share: float, colour: str, remark: str) -> None:
    mark = colour if node.linked else _AMBER if node.chosen else _GREY
    axes.barh(y, max(share, 0.02) * _BAR_WIDTH, 0.1, _BAR, color=mark)
    axes.text(_TITLE - 0.14, y, f"{node.score:.3f}", size=8, color=_FAINT, ha="right", va="center")
    title = _clean(node.title, 35 - len(remark) * 3 // 4) + remark
    weight = "bold" if node.linked else "normal"
    label = axes.text(_TITLE, y, title, color=mark if node.chosen else _FAINT, weight=weight, va="center")
    end = label.get_window_extent().transformed(axes.transData.inverted()).x1
    axes.plot([min(end + 0.08, _DOT), _DOT], [y, y], color=_GREY, linewidth=0.5, linestyle=(0, (1, 3)))
    axes.plot(_DOT, y, "o", ms=7 if node.chosen else 5, color=mark, mfc=mark if node.linked else "white")


def _draw_arcs(
    axes: "Axes", graph: CandidateGraph, depths: dict[int, float], colours: dict[int, str]
) -> None:
    from matplotlib.patches import Arc

    nodes = {node.id: node for node in graph.nodes}
    longest = max((abs(depths[edge.source] - depths[edge.target]) for edge in graph.edges), default=1)
    for edge in graph.edges:
        source, target = nodes[edge.source], nodes[edge.target]
        height = abs(depths[edge.source] - depths[edge.target])
        reach = min(_RIGHT - _DOT - 0.15, longest) * (height / longest) ** 0.7
        look: dict[str, Any] = {"color": _GREY, "linestyle": (0, (3, 2)), "linewidth": 0.5 + edge.weight}
        if source.chosen and target.chosen:
            same = colours[source.decision] == colours[target.decision]
            colour = colours[source.decision] if same else _FAINT
            look = {"color": colour, "alpha": 0.6, "linewidth": 0.5 + 3 * edge.weight**2, "zorder": 1.5}
        centre = (_DOT, (depths[edge.source] + depths[edge.target]) / 2)
        axes.add_patch(Arc(centre, 2 * reach, height, theta1=-90, theta2=90, **look))


def _caption(explanation: Explanation, shown: int) -> str:
    spots = len({node.decision for node in explanation.graph.nodes})
    count = f"{shown} of {spots} spots" if shown < spots else f"{spots} spot{'s' * (spots != 1)}"
    grouping = ", grouped and coloured by topic" if shown > _IN_TEXT_ORDER else ""
    return (
        f"Method {_clean(explanation.method, 60)}; {count}{grouping}. A filled dot is a link.\n"
        "An arc joins senses that the same articles link to: thicker is more related, and dashed leads to a "
        "sense that lost."
    )
