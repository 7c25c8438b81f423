"""Make the shipped tagger and the default method's networks again, from a graph with no models of its own.

python benchmarks/ship_default.py GRAPH LABELLED.jsonl...     # the files that teacher.py makes
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from linker import Linker
from linker.candidates.models import SHIPPED, Content, shipped_content, to_json
from linker.candidates.names.tagger import NAME_TYPES, Tagger
from linker.candidates.occurrences import covered
from linker.core.records import PERSON, PLACE
from linker.fitting import learned
from linker.fitting.demonyms import demonyms
from linker.fitting.names.descent import fitted
from linker.fitting.names.labels import NameLabels
from linker.fitting.names.samples import Samples, samples_of
from linker.fitting.tagger import Passage, ordinary_words, wiki_samples, with_antecedents
from linker.text.prose import prose_tokens

# Each time in another disguise. The wiki has far more names, but says little of what is no name.
TEACHER_REPEATS = 14
ARTICLES = 6_000
SURE = 0.8


def teacher_samples(graph, files: list[Path], tagger: Tagger) -> Samples:
    random, parts = np.random.default_rng(0), []
    for row in (json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()):
        tokens = prose_tokens(graph, [row["text"]])
        first, length = tokens.touching(*np.array([name[:2] for name in row["names"]], int).reshape(-1, 2).T)
        sure = np.array([name[3] >= SURE for name in row["names"]], bool) & (length > 0)
        types = np.array([[kind == name[2] for kind in NAME_TYPES] for name in row["names"]], bool)
        types = types.reshape(-1, len(NAME_TYPES))
        types[~types.any(axis=1)] = np.arange(len(NAME_TYPES)) != PERSON
        passage = Passage.of(graph, tokens)
        types[(length == 1) & np.isin(first, demonyms(graph, tokens)[0])] = (
            np.arange(len(NAME_TYPES)) == PLACE
        )
        outside = ~covered(len(tokens.start), first, length)
        labels = NameLabels(first[sure], length[sure], types[sure], np.zeros_like(outside), outside)
        parts += [samples_of(*passage, labels, tagger, random) for _ in range(TEACHER_REPEATS)]
    return Samples.joined(parts)


def ship(name: str, content: Content) -> None:
    (SHIPPED / f"{name}.json").write_text(to_json(content) + "\n")


def main(location: str, files: list[Path]) -> None:
    with Linker(location) as linker:
        graph = linker.graph
        old = replace(Tagger.of_json(shipped_content("tagger")), ordinary=ordinary_words(graph))
        samples = Samples.joined([wiki_samples(graph, old, ARTICLES), teacher_samples(graph, files, old)])
        ship("tagger", with_antecedents(fitted(old, samples, epochs=2, tuning=False), graph).to_json())
    with Linker(location) as linker:
        ship("learned", learned.train(linker.engine(), None))


if __name__ == "__main__":
    main(sys.argv[1], [Path(file) for file in sys.argv[2:]])
