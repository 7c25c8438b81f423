"""A Linker in the other processes of a pool."""

import multiprocessing
import pickle

import pytest

from linker import Linker
from linker.core.errors import GraphError, UsageError
from linker.graph.homes import home_of

TEXTS = [f"{name} is near the Sun and Venus." for name in ("Mercury", "Mars", "Java", "Paris")] * 5
SECONDS = 60

pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
inherited = {}


def annotate_with_the_parents(text):
    return inherited["linker"].annotate(text)


def in_a_forked_pool(function, items):
    with multiprocessing.get_context("fork").Pool(2) as pool:
        return pool.map_async(function, items, chunksize=1).get(SECONDS)


def test_a_linker_on_neo4j_works_in_forks_and_goes_on_in_the_parent(neo4j_sample, monkeypatch):
    with Linker("local") as linker:
        expected = list(map(linker.annotate, TEXTS))
        monkeypatch.setitem(inherited, "linker", linker)
        with linker.graph._lock, linker.graph.connection._lock:  # as while another thread annotates
            assert in_a_forked_pool(annotate_with_the_parents, TEXTS) == expected
        assert in_a_forked_pool(linker.annotate, TEXTS) == expected
        assert list(map(linker.annotate, TEXTS)) == expected
        assert neo4j_sample.server.password.encode() not in pickle.dumps(linker)


def test_a_pickle_keeps_the_graph_and_the_models_in_memory(sample_copy, monkeypatch):
    monkeypatch.chdir(sample_copy.parent)
    pickled = pickle.dumps(Linker(sample_copy.name, models={"fit-hill": {"max_candidates": 1}}))
    monkeypatch.chdir("/")
    with pickle.loads(pickled) as linker:
        assert linker.graph.name == str(sample_copy)
        assert linker.engine().plan("hill").settings.max_candidates == 1
        assert pickle.loads(pickled).graph is linker.graph


def test_a_graph_that_is_gone_fails_the_task_and_does_not_hang_the_pool(sample_copy):
    linker = Linker(sample_copy)
    home_of(sample_copy).unload()
    with pytest.raises(GraphError, match="no whole snapshot"):
        in_a_forked_pool(linker.annotate, TEXTS[:1])


def test_a_callers_driver_stays_in_its_process(neo4j_sample, monkeypatch):
    with neo4j_sample.driver() as driver, Linker(driver) as linker:
        monkeypatch.setitem(inherited, "linker", linker)
        with pytest.raises(UsageError, match="does not survive a fork"):
            in_a_forked_pool(annotate_with_the_parents, TEXTS[:1])
        with pytest.raises(UsageError, match="cannot be pickled"):
            pickle.dumps(linker)
        assert linker.senses("Mercury")
