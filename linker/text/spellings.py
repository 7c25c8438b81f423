"""What a wiki knows of each way to read a doubtful word."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from linker.text.lexicon import Lexicon
from linker.text.matching import find_matches
from linker.text.pauses import crosses_boundary
from linker.text.tokens import tokenise

_CONTEXT = 30  # characters on each side, for a word that is an anchor only with its neighbours


class Spelling(NamedTuple):
    """One way to read some words, with the text on each side."""

    words: str
    before: str = ""
    after: str = ""

    @staticmethod
    def at(text: str, start: int, end: int, words: str) -> "Spelling":
        """`words` in the place of `text[start:end]`."""
        return Spelling(words, text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT])


class Support(NamedTuple):
    """Of the anchors that cover all the words of a spelling, the one that is linked most."""

    links: int = 0  # one more than the articles that link it, or 0 if there is no such anchor
    is_name: bool = False  # the wiki seldom gives it a small first letter
    in_phrase: bool = False  # it, or another that covers them, takes in a neighbour


def support_for(lexicon: Lexicon, spellings: Iterable[Spelling]) -> dict[Spelling, Support]:
    support = dict.fromkeys(spellings, Support())
    if not (asked := list(support)):
        return support
    tokens = tokenise([before + words + after for words, before, after in asked])
    starts = tokens.char_bounds[:-1] + [len(spelling.before) for spelling in asked]
    first, length = tokens.touching(starts, starts + [len(spelling.words) for spelling in asked])
    matches = find_matches(tokens, lexicon.find_anchors, endings=lexicon.info.endings)
    owner = tokens.text_number(matches.first)
    covers = (matches.first <= first[owner]) & (matches.first + matches.length >= (first + length)[owner])
    matches, owner = matches.take(covers), owner[covers]
    counts = lexicon.anchors(matches.anchor)
    fits = ~crosses_boundary(lexicon, tokens, matches, counts.punctuated)
    is_name = 2 * counts.seen_lower < np.maximum(counts.seen, 1)
    in_phrase = np.isin(owner, owner[fits & (matches.length > length[owner])])
    columns = owner, counts.linked + 1, is_name, in_phrase
    for row, *found in zip(*(column[fits].tolist() for column in columns), strict=True):
        support[asked[row]] = max(support[asked[row]], Support(*found))
    return support


def shares_of_articles(lexicon: Lexicon, words: Iterable[str]) -> dict[str, float]:
    """The share of the articles that hold each word, or one with the same TERM_LETTERS first letters."""
    shares = dict.fromkeys(words, 0.0)
    if asked := list(shares):
        tokens = tokenise(asked)
        articles = lexicon.vocabulary().frequencies(tokens.term)
        for row, count in zip(tokens.text_number(np.arange(len(articles))), articles.tolist(), strict=True):
            shares[asked[row]] = count / max(lexicon.info.pages, 1)
    return shares
