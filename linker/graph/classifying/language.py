"""Whether a wiki is in English, which the shipped weights are for."""

import numpy as np

from linker.graph.tables import ARTICLES, TableSource, WikiInfo
from linker.text.bags import BESIDE_TERMS, COUNTS, terms_beside
from linker.text.tokens import tokenise

# In English about one link in eight follows "the", and in other languages next to none does.
_LEAST_SHARE = 0.01
_FEWEST_LINKS = 100  # to overrule what the wiki says


def claims_english(info: WikiInfo) -> bool:
    return info.language.lower().partition("-")[0] in ("en", "simple")


def is_english(tables: TableSource) -> bool:
    """A wiki says that it is unless someone has set its language, so its links must bear that out.

    A catalogue is taken at its word: its links are often in lists, or in no text at all.
    """
    if tables.info.catalogue or not claims_english(tables.info):
        return claims_english(tables.info)
    the = terms_beside(tokenise(["the link"]), first=np.array([1]), length=np.array([1]))[0, 0]
    links = after_the = 0.0
    for batch in tables.batches(ARTICLES):
        entries = batch["beside"].flatten().to_numpy()
        counts = COUNTS[entries & 255]
        links += counts.sum() / BESIDE_TERMS
        after_the += counts[entries >> 8 == the].sum()
    return bool(links < _FEWEST_LINKS or after_the >= _LEAST_SHARE * links)
