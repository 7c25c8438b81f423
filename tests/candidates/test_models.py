import json
import lzma

import lightgbm
import numpy as np
import pytest

from linker import Linker
from linker.candidates.models import shipped_content, to_json
from linker.candidates.models.network import Network
from linker.candidates.models.trees import Forest
from linker.core.errors import GraphError
from linker.evaluation.gold import read_gold
from linker.fitting.descent import TrainingSet, descend
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.sample import GOLD
from linker.sample.building import sample_tables
from linker.text import bags
from tests.support import ROOT

TEXTS = [document.text for document in read_gold(GOLD)]


def test_a_network_learns_and_predicts_as_its_matrices_do():
    rows = np.random.default_rng(0).normal(size=(4003, 5)).astype(np.float32)
    right = rows[:, 0] * rows[:, 1] > 0
    data = TrainingSet(rows, np.arange(len(rows) + 1), right)
    network = descend(Network.untrained(tuple("abcde"), rows, (16,), seed=0), data, epochs=40, step=0.02)
    hidden, last = network.weights
    expected = np.maximum(network.standardised(rows) @ hidden[:-1] + hidden[-1], 0) @ last[:-1] + last[-1]
    scores = network.predict(rows)
    assert scores == pytest.approx(expected[:, 0], abs=1e-4)
    assert ((scores > 0) == right).mean() > 0.9
    assert network.predict(rows[5:6])[0] == scores[5]
    assert Network.of_json(network.to_json()).predict(rows) == pytest.approx(scores, abs=0.05)


@pytest.mark.parametrize(
    "options",
    [
        {"objective": "cross_entropy"},
        {"boosting": "rf", "bagging_fraction": 0.6, "bagging_freq": 1},
        {"min_data_in_leaf": 5000},
    ],
    ids=["boosted", "bagged", "no split"],
)
def test_a_forest_predicts_as_lightgbm_does(options):
    random = np.random.default_rng(0)
    rows = np.column_stack([random.normal(size=(2001, 3)), random.integers(0, 3, 2001)]).astype(np.float32)
    right = (rows[:, 0] * rows[:, 1] + rows[:, 3] > 1) * 1.0
    booster = lightgbm.train(
        options | {"verbose": -1}, lightgbm.Dataset(rows[:1500], right[:1500], feature_name=list("abcd")), 20
    )
    forest = Forest.of_json(json.loads(to_json(Forest.of_booster(booster).to_json())))
    assert forest.inputs == tuple("abcd")
    assert forest.predict(rows) == pytest.approx(
        booster.predict(rows, raw_score="objective" in options), abs=1e-5
    )


def test_a_new_input_has_no_weight():
    rows = np.random.default_rng(0).normal(size=(50, 3)).astype(np.float32)
    network = Network.untrained(("a", "b"), rows[:, :2], (4,), seed=0)
    wide = network.widened(("b", "new", "a"), rows[:, [1, 2, 0]])
    assert wide.predict(rows[:, [1, 2, 0]]) == pytest.approx(network.predict(rows[:, :2]), abs=1e-6)


def mentions(linker, method):
    annotations = linker.annotate_many(TEXTS, method=method, threshold=0)
    return {
        f"{n} {m.start} {m.end} {m.title}": m.confidence
        for n, one in enumerate(annotations)
        for m in one.mentions
    }


def test_a_model_reads_its_inputs_by_name_whatever_their_order(sample):
    def reversed_inputs(content):
        network = Network.of_json(content)
        first = np.vstack([network.weights[0][-2::-1], network.weights[0][-1]])
        return Network(*(part[::-1] for part in network[:5]), [first, *network.weights[1:]]).to_json()

    shuffled = {name: reversed_inputs(network) for name, network in shipped_content("learned").items()}
    with Linker("sample", models={"learned": shuffled}) as linker:
        assert mentions(linker, "learned") == pytest.approx(mentions(sample, "learned"), abs=2e-4)


def test_a_model_that_reads_an_unknown_feature_is_refused():
    with (
        Linker("sample", models={"node-score": {"weights": {"luck": 1}}}) as linker,
        pytest.raises(GraphError, match="node-score"),
    ):
        linker.annotate("Mercury", method="local")


@pytest.fixture
def sample_with_long_bags(tmp_path, monkeypatch):
    """The bags that graphs of format 1 have, and that their models were trained on."""
    for column, terms in {"body": 256, "around": 1024, "beside": 256}.items():
        monkeypatch.setitem(bags.LIMITS, column, bags.Limits(terms))
    monkeypatch.setattr(bags, "SENSE_LIMITS", bags.Limits(256))
    home = home_of(tmp_path / "sample")
    with home.reserve(replace=False), sample_tables() as tables:
        home.write(tables, UserData())
    return home.name


@pytest.mark.parametrize("training", ["wiki", "gold"])
def test_models_of_format_1_give_the_answers_that_they_gave(sample_with_long_bags, training):
    released = json.loads(lzma.decompress((ROOT / "tests" / "released" / "models.json.xz").read_bytes()))[
        training
    ]
    with Linker(sample_with_long_bags) as linker:
        for name, model in released["models"].items():
            linker.graph.store_model(name, model)
        assert len(released["mentions"]) == 4
        for method, expected in released["mentions"].items():
            found = mentions(linker, method)
            if (training, method) == ("wiki", "learned"):
                # The same links. How much a name is worth one is now the tagger's to say.
                titles = [[key.split(" ", 3)[::3] for key in keys] for keys in (found, expected)]
                assert titles[0] == titles[1]
                places = {key: list(map(int, key.split()[:3])) for key in expected}
                plain = [key for key, (n, start, end) in places.items() if TEXTS[n][start:end].islower()]
                expected = {key: expected[key] for key in plain}
                found = {key: found[key] for key in expected}
                assert len(found) > 20
            assert found == pytest.approx(expected, abs=2e-4), method
