"""Sizes as people write them, and batches of a bounded size."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

_SIZE = re.compile(r"(\d+(?:\.\d+)?)\s*([MGT])(?:I?B)?")


def bytes_in(size: str) -> int | None:
    """None if it is no size in megabytes or a larger unit.

    >>> bytes_in("1.5g"), bytes_in("600 MB"), bytes_in("4")
    (1610612736, 629145600, None)
    """
    found = _SIZE.fullmatch(size.strip().upper())
    return int(float(found[1]) * 1024 ** ("MGT".index(found[2]) + 2)) if found else None


def batched_by_size(
    items: Iterable[Item], size_of: Callable[[Item], int], limit: int
) -> Iterator[list[Item]]:
    """Runs of items whose sizes add up to at most `limit`. A larger item comes alone.

    >>> list(batched_by_size(["a", "bc", "d", "efgh", "i"], len, 3))
    [['a', 'bc'], ['d'], ['efgh'], ['i']]
    """
    batch: list[Item] = []
    total = 0
    for item in items:
        size = size_of(item)
        if batch and total + size > limit:
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += size
    if batch:
        yield batch
