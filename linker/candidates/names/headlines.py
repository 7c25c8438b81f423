"""Take the capitals off a headline's ordinary words, so that the tagger reads it as running text."""

import numpy as np

from linker.candidates.casing import in_headlines, lines_of
from linker.candidates.names.gazetteer import share_in_lower_case
from linker.candidates.names.words import short_keys, widened
from linker.candidates.occurrences import covered
from linker.core.arrays import owners_of
from linker.graph.interface import Anchors, Graph
from linker.text.index import KeyIndex, first_equal
from linker.text.matching import Matches
from linker.text.tokens import CAPITAL, COMMA, LOWER, Tokens

# A line with fewer may be one long name.
_FEWEST_WORDS, _FEWEST_ORDINARY = 5, 2
_OFTEN_A_NAME = 0.6  # at most this share of the articles that have the phrase have it in lower case


def as_running_text(
    graph: Graph, tokens: Tokens, ordinary: KeyIndex, matches: Matches, anchors: Anchors
) -> Tokens:
    headline = in_headlines(tokens)
    if not headline.any():
        return tokens
    line, capital = lines_of(tokens), (tokens.shape == CAPITAL) & (tokens.gap <= COMMA)
    plain = headline & capital & (ordinary.find(widened(short_keys(tokens.plain))).anchor >= 0)
    named = (share_in_lower_case(anchors) < _OFTEN_A_NAME) & (anchors.linked > anchors.linked_lower)
    plain &= ~covered(len(line), matches.first[named], matches.length[named])
    word = first_equal(tokens.key, owners_of(tokens.bounds))
    plain &= ~np.isin(word, word[capital & ~headline])
    # In "we met Zorb Trading Company", the small words show that the capitals are a name's.
    telling = (tokens.shape == LOWER) & ~graph.vocabulary().everywhere(tokens.term)
    sure = (np.bincount(line) >= _FEWEST_WORDS) & (np.bincount(line, plain) >= _FEWEST_ORDINARY)
    sure &= np.bincount(line, telling) == 0
    return tokens._replace(shape=np.where(plain & sure[line], np.uint8(LOWER), tokens.shape))
