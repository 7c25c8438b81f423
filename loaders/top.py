"""The articles that a load with `top` keeps. Links to the others count as red links do."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from linker.core.arrays import Array

from .spill import mapped_array, part_path, save_array

_KEPT = "kept"


def keep_most_linked(folder: Path, inlinks: Iterable[tuple[Array, Array]], articles: int, limit: int) -> None:
    """`inlinks` are articles, each with some of its in-links. Ties go by number, which is by title."""
    in_degrees = np.zeros(articles, np.int32)
    for targets, counts in inlinks:
        in_degrees[targets] += counts
    kept = np.zeros(articles, np.bool_)
    kept[np.argsort(-in_degrees, kind="stable")[:limit]] = True
    save_array(folder, _KEPT, kept)


def kept_articles(folder: Path) -> Array | None:
    """A flag for each article, unless all are kept."""
    return mapped_array(folder, _KEPT, np.bool_) if part_path(folder, _KEPT).exists() else None


def are_kept(folder: Path, articles: Array) -> Array:
    kept = kept_articles(folder)
    return np.ones(len(articles), np.bool_) if kept is None else kept[articles]
