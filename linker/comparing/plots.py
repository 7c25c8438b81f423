"""Draw a section's plots as SVG, to stand inside a page."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter
from scipy.cluster import hierarchy

from linker.comparing.report import Plot, Row
from linker.core.console import printable

# Okabe and Ito's colours, which colour-blind readers can tell apart, and six more.
_COLOURS = (
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#cc79a7",
    "#e69f00",
    "#56b4e9",
    "#333333",
    "#7b52ab",
    "#8c6d31",
    "#b2182b",
    "#7a9a01",
    "#005a5a",
    "#e7298a",
)
_MARKERS = "os^Dv<>P"
# With these, and with hollow markers, a series that lies on another does not hide it.
_DASHES = ("solid", (0, (4, 2)), (0, (1.2, 1.6)))
_GREY = "#8a929b"
_MOST_POINTS = 500  # of one series, besides those that are always drawn
_MOST_VECTOR_POINTS = 2_000
_MOST_MARKED = 25
_LONGEST_LABEL = 44
_STYLE: Any = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _GREY,
    "axes.axisbelow": True,
    "grid.color": "#e8ebee",
    "xtick.color": _GREY,
    "ytick.color": _GREY,
    "xtick.labelcolor": "#333333",
    "ytick.labelcolor": "#333333",
    "legend.frameon": False,
}


class Painter:
    """Gives a series the same colour and marker in every plot of a page."""

    def __init__(self) -> None:
        styles = zip(cycle(_COLOURS), cycle(_MARKERS))
        self._styles: dict[object, tuple[str, str]] = defaultdict(lambda: next(styles))
        self._drawn = 0

    def svg(self, plot: Plot, rows: Sequence[Row], *, width: float) -> str:
        """`width` is in inches."""
        self._drawn += 1
        style = matplotlib.rcParamsDefault | _STYLE | {"svg.hashsalt": str(self._drawn)}
        rows = drawn_rows(plot, rows)
        with matplotlib.rc_context(style), warnings.catch_warnings():
            # The reader's browser draws the text, with its own fonts.
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            upright = plot.kind in ("lines", "points")
            height = 3.5 if upright else 0.7 + (0.2 * len(plot.leaves) or 0.28 * len(rows))
            figure = Figure(figsize=(width, height), layout="constrained")
            axes = figure.subplots()
            getattr(self, f"_{plot.kind}")(axes, plot, rows)
            axes.set_xlabel(plot.x_label or plot.x)
            if upright:
                axes.set_ylabel(plot.y_label or plot.y)
            _scale(axes, plot, rows)
            drawing = io.StringIO()
            figure.savefig(
                drawing, format="svg", dpi=200, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"])
            )
        svg = drawing.getvalue()
        # Every drawing numbers its groups from 1, and ids must be unique in a page.
        return re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])

    def _style(self, name: object) -> tuple[str, str]:
        return (_COLOURS[0], "o") if name is None else self._styles[name]

    def _lines(self, axes: Axes, plot: Plot, rows: Sequence[Row]) -> None:
        series, joined = _series(plot, rows), plot.kind == "lines"
        handles, marked = [], not joined or all(len(some) <= _MOST_MARKED for some in series.values())
        for place, (name, some) in enumerate(series.items()):
            colour, marker = self._style(name)
            handles += axes.plot(
                [row[plot.x] for row in some],
                [row[plot.y] for row in some],
                color=colour,
                linewidth=1.5,
                linestyle=_DASHES[place % len(_DASHES)] if joined else "none",
                marker=marker if marked else None,
                markersize=4.5,
                markerfacecolor="none",
                rasterized=len(some) > _MOST_VECTOR_POINTS,
            )
        if plot.diagonal and rows:
            least = min(min(row[plot.x], row[plot.y]) for row in rows)
            axes.axline((least, least), slope=1, color=_GREY, linewidth=0.8, linestyle="--", zorder=1)
        if plot.series and handles:
            labels = [_label(name) for name in series]
            room = axes.figure.bbox.width / axes.figure.dpi / (0.55 + 0.075 * max(map(len, labels)))
            axes.figure.legend(handles, labels, loc="outside upper center", ncols=max(1, int(room)))
        axes.grid()

    _points = _lines

    def _intervals(self, axes: Axes, plot: Plot, rows: Sequence[Row]) -> None:
        for place, row in enumerate(rows):
            colour, marker = self._style(row[plot.series] if plot.series else None)
            axes.plot([row["low"], row["high"]], [place, place], color=colour, linewidth=2, alpha=0.55)
            axes.plot(row[plot.x], place, color=colour, marker=marker)
        _name_rows(axes, plot, rows)

    def _bars(self, axes: Axes, plot: Plot, rows: Sequence[Row]) -> None:
        colours = [_COLOURS[0]] + [_GREY] * (len(rows) - 1)
        bars = axes.barh(range(len(rows)), [row[plot.x] for row in rows], height=0.65, color=colours)
        axes.bar_label(bars, fmt="{:.1%}" if plot.percent else "{:g}", padding=3, fontsize=8)
        axes.margins(x=0.15)
        _name_rows(axes, plot, rows)

    def _dendrogram(self, axes: Axes, plot: Plot, rows: Sequence[Row]) -> None:
        merges = np.array(
            [[row[key] for key in ("left", "right", plot.x, "entities")] for row in rows], float
        )
        tree = hierarchy.dendrogram(merges, no_plot=True, color_threshold=0.85 * merges[-1, 2])
        for places, heights, cluster in zip(tree["icoord"], tree["dcoord"], tree["color_list"], strict=True):
            colour = _GREY if cluster == "C0" else _COLOURS[(int(cluster[1:]) - 1) % len(_COLOURS)]
            axes.plot(heights, (np.array(places) - 5) / 10, color=colour, linewidth=1.4)
        axes.set_xlim(left=0)
        _name_rows(axes, plot, [{plot.y: plot.leaves[leaf]} for leaf in tree["leaves"]])


def drawn_rows(plot: Plot, rows: Sequence[Row]) -> list[Row]:
    """Those that have the plot's values. Of a long series, those to draw always and some evenly picked."""
    rows = _with_values(plot, rows)
    if plot.kind not in ("lines", "points"):
        return rows
    return [
        row
        for some in _series(plot, rows).values()
        for place, row in enumerate(some)
        if place % -(-len(some) // _MOST_POINTS) == 0 or row.get(plot.always)
    ]


def caption_of(plot: Plot, rows: Sequence[Row]) -> str:
    drawn, points = len(drawn_rows(plot, rows)), len(_with_values(plot, rows))
    return f"{drawn:,} of the {points:,} points are drawn. The data file has all." if drawn < points else ""


def _with_values(plot: Plot, rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.get(plot.x) is not None and row.get(plot.y) is not None]


def _series(plot: Plot, rows: Sequence[Row]) -> dict[Any, list[Row]]:
    series = defaultdict(list)
    for row in rows:
        series[row[plot.series] if plot.series else None].append(row)
    return series


def _name_rows(axes: Axes, plot: Plot, rows: Sequence[Row]) -> None:
    axes.set_yticks(range(len(rows)), [_label(row[plot.y]) for row in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")


def _scale(axes: Axes, plot: Plot, rows: Sequence[Row]) -> None:
    for name, axis, key in (("x", axes.xaxis, plot.x), ("y", axes.yaxis, plot.y)):
        positive = [row[key] for row in rows if row[key] > 0] if name in plot.log else []
        if positive and max(positive) >= 10 * min(positive):  # or no power of ten might be there to label
            axes.set(**{f"{name}scale": "log"})
            axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,g}"))
            axis.set_minor_formatter(NullFormatter())
        elif name in plot.percent:
            axis.set_major_formatter(FuncFormatter(lambda value, _: f"{round(100 * value, 3):g}%"))
        elif (name == "x" or plot.kind == "lines") and all(type(row[key]) is int for row in rows):
            axis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))


def _label(value: object) -> str:
    text = printable(str(value))
    return text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
