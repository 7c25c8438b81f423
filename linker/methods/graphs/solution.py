"""What a method answers for a NetworkX candidate graph."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Node = tuple[int, str]


@dataclass(frozen=True)
class Solution:
    """`labels` gives each spot of the graph a title, or None for no link. A method may leave out the rest.

    `objective` is that of Kulkarni et al. (2009), or None if the nodes have no `score`. No labels can have
    an objective above `bound`.
    """

    labels: dict[int, str | None]
    objective: float | None = None
    bound: float | None = None
    timed_out: bool = False
    confidence: Mapping[int, float] = field(default_factory=dict, repr=False)
    scores: Mapping[Node, float] = field(default_factory=dict, repr=False)  # what ranked the candidates
    topics: list[set[int]] = field(default_factory=list, repr=False)  # the spots of each, if it finds any
    # For `linker explain`: what other nodes gave to a node's score; the rest of each score, by a readable
    # name; and a sentence on what decided a spot.
    support: Callable[[Node], Mapping[Node, float]] | None = field(default=None, repr=False, compare=False)
    parts: Mapping[str, Mapping[Node, Any]] = field(default_factory=dict, repr=False)
    rule: Callable[[int], str] | None = field(default=None, repr=False, compare=False)

    @property
    def gap(self) -> float | None:
        """How much better than `objective` the optimum can be. It is 0 when that is proved optimal."""
        return None if self.bound is None or self.objective is None else max(self.bound - self.objective, 0.0)
