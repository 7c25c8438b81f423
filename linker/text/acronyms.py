"""An acronym with an ending reads as the acronym: a wiki links "ISP" far more often than "ISPs"."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from linker.text.characters import PAD
from linker.text.draft import Draft, Edit
from linker.text.lexicon import Lexicon
from linker.text.phrases import Phrases
from linker.text.search import Search
from linker.text.spellings import Spelling, support_for
from linker.text.tokens import tokenise

_ACRONYM = re.compile(r"(?<!\w)[A-Z]{2}[A-Z0-9]*+\Z")
_LONGEST, _SENSES = 10, 16


def inflected_acronyms(draft: Draft, lexicon: Lexicon) -> Iterator[Edit]:
    """The ending stays if it is part of a longer anchor, or if the word means what the acronym never does."""
    text, endings = draft.text, lexicon.info.endings
    initials = "".join({ending[:1] for ending in endings if ending.islower()})
    found = [
        (ending, stem[0], Spelling.at(text, stem.start(), ending.end(), stem[0] + ending[0]))
        for ending in Search(initials, r"(?<=[A-Z0-9]{2}.) \w*+").finditer(text)
        if ending[0] in endings
        and (stem := _ACRONYM.search(text, max(ending.start() - _LONGEST, 0), ending.start()))
    ]
    if not found:
        return
    support = support_for(lexicon, (spelling for *_, spelling in found))
    senses = _senses_of(
        lexicon, list({w for _, acronym, spelling in found for w in (acronym, spelling.words)})
    )
    for ending, acronym, spelling in found:
        whole, bare = senses.get(spelling.words), senses.get(acronym)
        if bare and not support[spelling].in_phrase and (whole is None or (whole and whole[0] in bare)):
            yield ending.start(), PAD * len(ending[0])


def _senses_of(lexicon: Lexicon, words: list[str]) -> dict[str, list[int]]:
    """The articles of each word that is an anchor, the commonest first."""
    anchors = lexicon.find_anchors(Phrases.whole(tokenise(words))).anchor
    known = np.flatnonzero(anchors >= 0)
    senses = lexicon.senses(anchors[known], _SENSES)
    rows = zip(known.tolist(), pairwise(senses.bounds.tolist()), strict=True)
    return {words[row]: senses.article[start:end].tolist() for row, (start, end) in rows}
