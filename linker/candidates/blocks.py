"""Cut long texts into blocks of bounded length. Each is solved alone, which keeps the cost linear."""

import numpy as np

from linker.core.arrays import Array
from linker.text.tokens import Tokens


def cut_blocks(tokens: Tokens, limit: int) -> Array:
    """The blocks' bounds, in tokens. They are counted in tokens so that line ends do not move them."""
    cuts = []
    for text in np.flatnonzero(np.diff(tokens.bounds) > limit).tolist():
        start, end = tokens.bounds[text : text + 2].tolist()
        while end - start > limit:
            even = (end - start) // -((start - end) // limit)
            places = np.arange(start + even // 2, min(start + limit, end - even // 2) + 1)
            # The strongest pause, and of those the nearest to an even cut.
            start = int(places[np.argmax(tokens.gap[places] * np.int64(limit) - abs(places - start - even))])
            cuts.append(start)
    return np.unique(np.concatenate([tokens.bounds, np.array(cuts, np.int64)]))
