"""Texts about a stranger: a person in an article is given the name of someone else whom the wiki has.

A wiki writes of few people who have no article, and other texts write of many.
"""

from collections.abc import Iterator
from itertools import islice
from typing import cast

import numpy as np

from linker.core.records import PERSON, TYPES, Document
from linker.fitting.examples import WikiExamples
from linker.fitting.left_out import LeftOut
from linker.graph.interface import Example, Graph

_STRANGERS_AN_ARTICLE = 3
_REACHES = (60, 200, 800)  # characters kept on each side


def strangers(graph: Graph, articles: int) -> Iterator[WikiExamples]:
    random = np.random.default_rng(0)
    people = [(example, _people_in(graph, example)) for example in islice(graph.examples(), articles)]
    # Each name once, since a stranger shares a famous name no more often than an obscure one.
    names = sorted({example.text[start:end] for example, spans in people for start, end in spans})
    for example, spans in people:
        texts, mentions = [], []
        for row in random.permutation(len(spans))[:_STRANGERS_AN_ARTICLE].tolist():
            (start, end), reach, name = (
                spans[row],
                random.choice(_REACHES),
                names[random.integers(len(names))],
            )
            before = example.text[max(start - reach, 0) : start].partition(" ")[2]
            after = example.text[end : end + reach].rpartition(" ")[0]
            if name not in example.text:
                texts.append(Document(before + name + after))
                mentions.append([(len(before), len(before) + len(name))])
        if texts:
            view = LeftOut(graph, example)
            # No sense of the name is the article that it stands in.
            nobody = np.full(len(texts), view.article)
            yield WikiExamples(
                cast(Graph, view), texts, mentions, nobody, np.append(view.targets, view.article)
            )


def _people_in(graph: Graph, example: Example) -> list[tuple[int, int]]:
    """The links that give a person's full name."""
    links = [link for link in example.links if " " in example.text[link[0] : link[1]]]
    articles = graph.articles(graph.resolve([link[2] for link in links]))
    return [link[:2] for link, article in zip(links, articles, strict=True) if article.type == TYPES[PERSON]]
