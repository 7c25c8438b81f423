import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker.core.arrays import Ragged
from linker.graph.inlinks import InLinks


@pytest.mark.parametrize("hub_degree", [1, 5, 1000])
@given(
    lists=st.lists(st.sets(st.integers(0, 69)), min_size=8, max_size=8),
    newer=st.dictionaries(st.integers(0, 9), st.sets(st.integers(0, 69))),
    groups=st.lists(st.lists(st.integers(0, 9), unique=True), max_size=4),
)
def test_shared_inlinks_are_set_intersections(hub_degree, lists, newer, groups):
    def ragged(rows):
        return Ragged.of([sorted(row) for row in rows], np.int32)

    renewed = np.array(sorted(newer), np.int64), ragged(newer[article] for article in sorted(newer))
    inlinks = InLinks(ragged(lists), 70, newer=renewed, hub_degree=hub_degree)
    lists = dict(enumerate([*lists, set(), set()])) | newer
    assert inlinks.lists(np.arange(10)).values.tolist() == ragged(lists.values()).values.tolist()
    for _ in range(2):
        matrices = inlinks.shared(Ragged.of(groups, np.int64))
        for number, group in enumerate(groups):
            assert matrices.row(number).tolist() == [len(lists[a] & lists[b]) for a in group for b in group]
