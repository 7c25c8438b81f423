"""How the values of a column are written as Neo4j properties."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from linker.core.arrays import Array, Ragged, bounds_of


def decode_bags(texts: Sequence[str]) -> Ragged:
    rows = list(map(a2b_base64, texts))
    sizes = np.fromiter(map(len, rows), np.int64, len(rows))
    return Ragged(bounds_of(sizes // 4), np.frombuffer(bytearray().join(rows), "<u4"))


def encode_bags(bounds: Array, values: Array) -> list[str | None]:
    """An empty bag is None."""
    content = values.astype("<u4", copy=False).tobytes()
    offsets = (4 * bounds).tolist()
    return [
        b2a_base64(content[start:end], newline=False).decode() if start < end else None
        for start, end in pairwise(offsets)
    ]
