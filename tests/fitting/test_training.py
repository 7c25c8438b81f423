from functools import partial

import numpy as np
import pytest

from linker import Linker
from linker.candidates.models import shipped_content, to_json
from linker.candidates.models.network import Network
from linker.core.records import GoldDocument, GoldMention
from linker.evaluation.gold import read_gold
from linker.fitting import learned, training
from linker.fitting.examples import examples_of
from tests.fitting.test_fitting import scored


def test_a_large_wiki_learns_the_default_from_scratch(shard, shared, monkeypatch):
    monkeypatch.setattr(learned, "ENOUGH_ALONE", 0)
    monkeypatch.setattr(learned, "examples_of", partial(examples_of, articles=500))
    monkeypatch.setattr(learned, "_SPOTTER_ARTICLES", 200)
    with Linker(shard) as linker:
        content = training.train("learned", linker.engine(), None)
    first, shipped = (
        Network.of_json(one["ranker"]).weights[0] for one in (content, shipped_content("learned"))
    )
    assert abs(np.corrcoef(first.ravel(), shipped.ravel())[0, 1]) < 0.9
    gold = read_gold(shared / "gold" / "wiki-fragments.jsonl")
    with Linker(shard, models={"learned": content}) as linker:
        trained, prior = (scored(linker, gold, method, given_spans=True) for method in ("learned", "prior"))
        links = linker.annotate("Germany borders France and Poland.").mentions
    assert trained["precision"] > prior["precision"] + 0.01
    assert [mention.title for mention in links] == ["Germany", "France", "Poland"]


@pytest.mark.parametrize("model", ["learned", "node-score"])
def test_gold_teaches_by_wikidata_ids_as_by_titles(old_wiki, model):
    with Linker(old_wiki) as linker:
        engine = linker.engine()
        texts = [
            f"{example.text} Note {number}." for example in linker.graph.examples() for number in range(3)
        ]
        found = [(text, [m for m in linker.annotate(text).mentions if m.wikidata]) for text in texts]
        assert any(links for _, links in found)

        def trained(name):
            gold = [
                GoldDocument(
                    None, text, [GoldMention(m.start, m.end, frozenset([getattr(m, name)])) for m in links]
                )
                for text, links in found
            ]
            return to_json(training.train(model, engine, gold))

        assert trained("wikidata") == trained("title")
