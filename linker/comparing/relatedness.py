"""Measures of relatedness against people's judgements of pairs of articles, as in WiRe and WikiSim."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import rankdata

from linker.candidates.lookups import related_pairs
from linker.comparing.report import Plot, Report, Section
from linker.comparing.statistics import interval, resamples
from linker.core.arrays import Array
from linker.core.errors import InputError
from linker.core.files import located
from linker.documents.rows import read_rows
from linker.graph.interface import Graph

COLUMNS = ("srcWikiTitle", "dstWikiTitle", "relatedness")
_FEWEST_PAIRS = 5


class Judged(NamedTuple):
    title: str
    other: str
    relatedness: float


def read_pairs(path: Path, *, encoding: str = "utf-8") -> list[Judged]:
    pairs = []
    for line, row in read_rows(path, required=COLUMNS, encoding=encoding):
        title, other, value = (row[column] for column in COLUMNS)
        try:
            number = float(value)
        except (TypeError, ValueError):
            number = math.nan
        if not math.isfinite(number):
            with located(path, line):
                raise InputError(f"'relatedness' must be a number, such as 0.75, not {value!r:.60}.")
        pairs.append(Judged(str(title), str(other), number))
    return pairs


def compare_relatedness(graph: Graph, pairs: list[Judged], *, seed: int = 0) -> Report:
    found = related_pairs(graph, [pair[:2] for pair in pairs])
    known = [(pair, related) for pair, related in zip(pairs, found, strict=True) if related]
    if len(known) < _FEWEST_PAIRS:
        raise InputError(
            f"{graph.name} has both articles of only {len(known)} of the {len(pairs):,} pairs. "
            f"A correlation needs {_FEWEST_PAIRS}: use a larger wiki."
        )
    rows = [
        {
            "title": related.titles[0],
            "other": related.titles[1],
            "people": pair.relatedness,
            "rel": related.milne_witten,
            "srel": related.srel,
            "cosine": related.shared / max(math.sqrt(math.prod(related.in_degrees)), 1),
            "jaccard": related.shared / max(sum(related.in_degrees) - related.shared, 1),
            "shared": related.shared,
        }
        for pair, related in known
    ]
    people = np.array([row["people"] for row in rows])
    measures = []
    resampled: dict[str, Array] = {}
    for name in ("rel", "srel", "cosine", "jaccard", "shared"):
        values = np.array([row[name] for row in rows])
        resampled[name] = np.concatenate(
            [_spearman(people[d], values[d]) for d in resamples(len(rows), seed)]
        )
        gain = interval(resampled[name] - resampled["rel"]) if name != "rel" else {}
        measures.append(
            {"measure": name, "spearman": float(_spearman(people, values)), **interval(resampled[name])}
            | {"pearson": float(_pearson(people, values))}
            | {"gain_low": gain.get("low"), "gain_high": gain.get("high")}
        )
    columns = {
        "measure": "{measure}",
        "Spearman": "{spearman:.3f}",
        "95% interval": "{low:.3f} to {high:.3f}",
        "gain on rel": "{gain_low:+.3f} to {gain_high:+.3f}",
        "Pearson": "{pearson:.3f}",
    }
    note = (
        "rel is Milne and Witten's measure and srel that of Makris and Simos. The cosine, Jaccard index and "
        "shared count of the two sets of in-links are there to compare. Intervals resample the pairs."
    )
    ranking = Plot(
        "intervals", "spearman", "measure", x_label="Spearman's correlation, with its 95% interval"
    )
    clouds = [Plot("points", "people", name, x_label="judged by people") for name in ("rel", "srel")]
    apart = sum(row["shared"] == 0 for row in rows)
    return Report(
        "Relatedness against people's judgements",
        f"{graph.name} has both articles of {len(rows):,} of the {len(pairs):,} pairs, and only those are "
        f"scored. {apart:,} of them share no in-link, and so are 0 by every measure.",
        {"graph": graph.name, "pairs": len(pairs), "known": len(rows), "unrelated": apart, "seed": seed},
        [
            Section("measures", "Correlation", note, measures, columns, [ranking]),
            Section("judged_pairs", "Each pair", "", rows, plots=clouds),
        ],
    )


def _spearman(first: Array, second: Array) -> Array:
    return _pearson(rankdata(first, axis=-1), rankdata(second, axis=-1))


def _pearson(first: Array, second: Array) -> Array:
    """Along the last axis. It is 0 where either side is constant."""
    first, second = (side - side.mean(axis=-1, keepdims=True) for side in (first, second))
    spread = np.sqrt((first**2).sum(axis=-1) * (second**2).sum(axis=-1))
    correlation: Array = (first * second).sum(axis=-1) / np.maximum(spread, 1e-12)
    return correlation
