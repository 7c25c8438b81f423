"""Learn when a name is short for a fuller one, from the links that say it is not.

Editors leave short forms unlinked. So "Africa" beside "South Africa" shows that it means something else
only when it is linked, and each such link stands for the others that nobody made (Elkan and Noto, 2008).
"""

import numpy as np

from linker.candidates.names.short_forms import INITIALS, pair_features, possible_pairs
from linker.candidates.names.tagger import Names
from linker.core.arrays import Array
from linker.core.records import CONCEPT, PERSON
from linker.fitting.descent import TrainingSet
from linker.fitting.wiki_mentions import WikiMentions
from linker.text.phrases import Phrases
from linker.text.tokens import Tokens

# The share of an article's names that it links at least once, among those that have an article.
_LINKED_SHARE = 0.5
# A biography repeats one surname, which should not count as so many cases.
_MOST_REPEATS = 8


def labelled_pairs(
    tokens: Tokens, names: Names, mentions: WikiMentions, inputs: tuple[str, ...]
) -> TrainingSet:
    """The mean of `right` over like pairs is the share of them that are true short forms."""
    pairs = possible_pairs(tokens, names)
    keys = Phrases.of(tokens, mentions.first, mentions.length).key

    def mention_like(spans: Array, known: Array) -> Array:
        rows = dict(zip(keys[known].tolist(), np.flatnonzero(known).tolist(), strict=True))
        return np.array([rows.get(key, -1) for key in names.spans.key[spans].tolist()], np.int64)

    link, full = mention_like(pairs.short, mentions.is_link), mention_like(pairs.full, mentions.length > 1)
    article, kind = np.append(mentions.article, -1), np.append(mentions.type, -1)
    # A bare surname or acronym as a title is mostly a redirect to the full name, which a dump may lack.
    redirect = np.append(mentions.is_bare, False)[link] & ((kind[link] == PERSON) | (pairs.kind == INITIALS))
    otherwise = (link >= 0) & (article[link] != article[full]) & ~redirect
    right = np.where(otherwise, 1 - 1 / _LINKED_SHARE, 1).astype(np.float32)
    # A link to the town of Washington says nothing of "Washington said".
    unrelated = otherwise & (names.types[pairs.short].argmax(axis=1) != kind[link]) & (kind[link] != CONCEPT)
    both = names.spans.key[pairs.short] ^ (names.spans.key[pairs.full] >> np.uint64(1))
    order = np.argsort(both, kind="stable")
    early = np.arange(len(order)) - np.searchsorted(both[order], both[order]) < _MOST_REPEATS
    rows = order[early & ((full >= 0) & ~unrelated)[order]]
    features = pair_features(tokens, names, pairs)
    laid = np.stack([features[name][rows] for name in inputs], axis=1).astype(np.float32)
    return TrainingSet(laid, np.arange(len(rows) + 1), right[rows])
