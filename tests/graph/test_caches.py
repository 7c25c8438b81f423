import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from linker.core.arrays import Ragged
from linker.graph.neo4j.cache import Cache, RowCache


def test_the_cache_is_bounded_and_keeps_what_is_in_use():
    cache, fetched = Cache(room=10), []

    def fetch(keys):
        fetched.extend(keys)
        return [-key for key in keys]

    for key in range(1, 100):
        assert cache.get([0, key, key], fetch) == [0, -key, -key]
    assert fetched == list(range(100))
    cache.get([1], fetch)
    assert fetched[-1] == 1


def rows_from(cache, keys, fetched):
    def fetch(places):
        fetched.extend(keys[place] for place in places)
        return Ragged.of([[keys[place]] * (keys[place] % 4) for place in places], np.int32)

    found = cache.get(np.array(keys, np.int64), fetch)
    assert found.values.dtype == np.int32
    return [found.row(row).tolist() for row in range(len(keys))]


@given(st.lists(st.lists(st.integers(0, 20), max_size=12), max_size=10))
def test_rows_are_those_fetched_whatever_has_overflowed(batches):
    cache = RowCache(np.int32, rows=6, values=8)
    for keys in batches:
        assert rows_from(cache, keys, []) == [[key] * (key % 4) for key in keys]


def test_rows_are_bounded_and_those_in_use_stay():
    cache, fetched = RowCache(np.int32, rows=10, values=100), []
    for key in range(2, 100):
        rows_from(cache, [1, key, key], fetched)
    rows_from(cache, [95, 2], fetched)
    assert fetched == [*range(1, 100), 2]
