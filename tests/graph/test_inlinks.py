import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker.core.arrays import Ragged
from linker.graph.inlinks import InLinks


@pytest.mark.parametrize("hub_degree", [1, 5, 1000])
@given(
    lists=st.lists(st.sets(st.integers(0, 69)), min_size=8, max_size=8),
    groups=st.lists(st.lists(st.integers(0, 7), unique=True), max_size=4),
)
def test_shared_inlinks_are_set_intersections(hub_degree, lists, groups):
    inlinks = InLinks(Ragged.of([sorted(row) for row in lists], np.int32), 70, hub_degree=hub_degree)
    for _ in range(2):
        matrices = inlinks.shared(Ragged.of(groups, np.int64))
        for number, group in enumerate(groups):
            assert matrices.row(number).tolist() == [len(lists[a] & lists[b]) for a in group for b in group]
