"""Texts in which one phrase has two senses, each made of a sentence from each of two articles.

An article seldom has both. Without these, a model learns to give a phrase one sense through its whole text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, cast

import numpy as np

from linker.core.records import Document, Span
from linker.fitting.examples import WikiExamples
from linker.fitting.left_out import LeftOut
from linker.graph.interface import Example, Graph

_SENTENCE_END = re.compile(r"(?<=[^\W\d_]{3}[.!?]) |[。\n]")
_SHORTEST, _LONGEST = 40, 300  # characters of a sentence
_PAIRS_A_PHRASE = 2


class _Use(NamedTuple):
    example: Example
    sentence: str
    span: Span  # in the sentence


def two_senses(graph: Graph, limit: int) -> Iterator[WikiExamples]:
    uses: dict[str, dict[str, list[_Use]]] = defaultdict(lambda: defaultdict(list))
    for example in graph.examples():
        bounds = np.array(
            [0, *(end.end() for end in _SENTENCE_END.finditer(example.text)), len(example.text)]
        )
        following = np.searchsorted(bounds, [link[0] for link in example.links], side="right")
        places = zip(example.links, bounds[following - 1].tolist(), bounds[following].tolist(), strict=True)
        for (start, end, title), low, high in places:
            found = uses[example.text[start:end].casefold()][title] if end <= high else None
            if found is not None and _SHORTEST <= high - low <= _LONGEST and len(found) < _PAIRS_A_PHRASE:
                found.append(_Use(example, example.text[low:high].rstrip(), (start - low, end - low)))

    pairs = []
    for phrase, senses in uses.items():
        # Titles that differ only by a qualifier are surely two things. Others may be two names of one.
        apart = [title for title in senses if senses[title] and _bare(title) == phrase]
        for one, other in zip(apart[::2], apart[1::2], strict=False):
            pairs += [(one, other, *both) for both in zip(senses[one], senses[other], strict=False)]
    for row in np.random.default_rng(0).permutation(len(pairs))[:limit].tolist():
        one, other, first, second = pairs[row]
        if first.example.title != second.example.title:
            shift, targets = len(first.sentence) + 1, graph.resolve([one, other])
            view = LeftOut(cast(Graph, LeftOut(graph, first.example)), second.example)
            spans = [first.span, (second.span[0] + shift, second.span[1] + shift)]
            text = Document(f"{first.sentence} {second.sentence}")
            yield WikiExamples(cast(Graph, view), [text], [spans], targets, targets)


def _bare(title: str) -> str:
    return re.split(r" \(|, ", title)[0].casefold()
