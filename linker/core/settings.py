"""What shapes a candidate graph. Each of these is also an option of every method."""

from dataclasses import dataclass
from typing import Literal

from linker.core.errors import UsageError

MAX_BLOCK_TOKENS = 5_000
MAX_CANDIDATES = 1_000


@dataclass(frozen=True, kw_only=True)
class Settings:
    min_link_probability: float = 0.03  # of a spot that is not given
    min_count: int = 1  # links from the anchor to a candidate
    min_commonness: float = 0.02
    max_candidates: int = 20
    block_tokens: int = 800
    na: float = 0.4  # ρ_NA, the reward for leaving a spot unlinked
    coherence: float = 1.0  # λ, the weight of relatedness against the node score
    scores: Literal["node", "learned"] = "node"  # whose spots and scores the graph has

    def __post_init__(self) -> None:
        ranges = {
            "min_link_probability": (0, 1),
            "min_count": (0, 2**31),
            "min_commonness": (0, 1),
            "max_candidates": (1, MAX_CANDIDATES),
            "block_tokens": (20, MAX_BLOCK_TOKENS),
            "na": (-1e6, 1e6),
            "coherence": (0, 1e6),
        }
        for name, (low, high) in ranges.items():
            check_range(name, getattr(self, name), low, high)


def check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise UsageError(f"{name} must be from {low:g} to {high:g}, not {value}.")
