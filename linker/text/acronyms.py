"""An acronym with an ending reads as the acronym: a wiki links "ISP" far more often than "ISPs"."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from linker.text.characters import PAD
from linker.text.draft import Draft, Edit
from linker.text.lexicon import Lexicon
from linker.text.phrases import Phrases
from linker.text.spellings import Spelling, support_for
from linker.text.tokens import tokenise

_INFLECTED = re.compile(r"(?P<stem>[A-Z](?<!\w.)[A-Z][A-Z0-9]{0,8}+)(?P<ending>[a-z]{1,3}+)(?!\w)")
_SENSES = 16


def inflected_acronyms(draft: Draft, lexicon: Lexicon) -> Iterator[Edit]:
    """The ending stays if it is part of a longer anchor, or if the word means what the acronym never does."""
    found = [word for word in _INFLECTED.finditer(draft.text) if word["ending"] in lexicon.info.endings]
    if not found:
        return
    spellings = [Spelling.at(draft.text, *word.span(), word[0]) for word in found]
    support = support_for(lexicon, spellings)
    senses = _senses_of(lexicon, list({text for word in found for text in (word[0], word["stem"])}))
    for word, spelling in zip(found, spellings, strict=True):
        whole, stem = senses.get(word[0]), senses.get(word["stem"])
        if stem and not support[spelling].in_phrase and (whole is None or (whole and whole[0] in stem)):
            yield word.start("ending"), PAD * len(word["ending"])


def _senses_of(lexicon: Lexicon, words: list[str]) -> dict[str, list[int]]:
    """The articles of each word that is an anchor, the commonest first."""
    anchors = lexicon.find_anchors(Phrases.whole(tokenise(words))).anchor
    known = np.flatnonzero(anchors >= 0)
    senses = lexicon.senses(anchors[known], _SENSES)
    rows = zip(known.tolist(), pairwise(senses.bounds.tolist()), strict=True)
    return {words[row]: senses.article[start:end].tolist() for row, (start, end) in rows}
