"""The mentions in an article whose meaning is known: its links, repeats of its names, and demonyms."""

import re
from typing import NamedTuple

import numpy as np

from linker.candidates.occurrences import overlapped
from linker.core.arrays import Array, bounds_of, rows_of
from linker.core.records import CONCEPT, OTHER, PERSON, PLACE, TYPES
from linker.fitting.demonyms import demonyms
from linker.graph.interface import Example, Graph
from linker.text.index import KeyIndex
from linker.text.matching import find_matches
from linker.text.tokens import LOWER, SPACE, STOP, Tokens

_QUALIFIER = re.compile(r" \(.*\)$")
_WORD_OF_A_NAME = re.compile(r"[^\W\d_]{3,}(?:[-'’][^\W\d_]+)*|[^\W\d_]['’][^\W\d_]+")


class WikiMentions(NamedTuple):
    """Ordered by first token. They do not overlap."""

    first: Array
    length: Array
    article: Array
    type: Array  # of the article
    is_link: Array
    is_bare: Array  # its article has no page, and the very words for a title


def wiki_mentions(graph: Graph, example: Example, tokens: Tokens) -> WikiMentions:
    """`tokens` are those of the example's text."""
    articles = graph.resolve([*(link[2] for link in example.links), example.title])
    described = graph.articles(articles)
    types = np.array([TYPES.index(article.type) for article in described])
    first, length = tokens.touching(
        *np.array([link[:2] for link in example.links], np.int64).reshape(-1, 2).T
    )
    bare = [
        not article.page_id and article.title == example.text[start:end]
        for (start, end, _), article in zip(example.links, described, strict=False)
    ]
    links = WikiMentions(
        first, length, articles[:-1], types[:-1], np.ones(len(first), np.bool_), np.array(bare, np.bool_)
    )

    names = [*(example.text[start:end] for start, end, _ in example.links), _QUALIFIER.sub("", example.title)]
    # Where no article is typed as a person, as in a wiki of another language, any name may be one.
    typed = (types < OTHER).any()
    people = types == (PERSON if typed else OTHER)
    # "Spanish" may be linked once to the country or the language, and then mean the other.
    steady = [
        kind != CONCEPT
        and (" " in name or name.isupper() or (name in article.title and not (typed and kind == OTHER)))
        for name, article, kind in zip(names, described, types.tolist(), strict=True)
    ]
    forms = _forms(names, articles.tolist(), steady, people.tolist())
    found = find_matches(tokens, KeyIndex.of_anchors([list(forms)]).find_anchors)
    found = found.take(np.flatnonzero(_stand_alone(graph, tokens, found.first, found.length)))
    source = np.array(list(forms.values()), np.int64)[found.anchor]
    repeats = _unlinked(found.first, found.length, articles[source], types[source])
    words, places = demonyms(graph, tokens)
    one = np.ones_like(words)
    adjectives = rows_of(_unlinked(words, one, places, one * PLACE), _stand_alone(graph, tokens, words, one))

    both = WikiMentions(
        *map(np.concatenate, zip(rows_of(links, length > 0), repeats, adjectives, strict=True))
    )
    kept = np.flatnonzero(~overlapped(both.first, both.length, np.lexsort((-both.length, ~both.is_link))))
    return rows_of(both, kept[np.argsort(both.first[kept])])


def _unlinked(first: Array, length: Array, article: Array, kind: Array) -> WikiMentions:
    no = np.zeros(len(first), np.bool_)
    return WikiMentions(first, length, article, kind, is_link=no, is_bare=no)


def _forms(names: list[str], articles: list[int], steady: list[bool], people: list[bool]) -> dict[str, int]:
    """Each way to write a name that fits only one article, with a name that it comes from."""
    sources: dict[str, dict[int, int]] = {}
    for number, name in enumerate(names):
        if not (steady[number] and name[:1].isupper()):
            continue
        words, forms = name.split(), [name]
        if people[number] and len(words) > 1 and all(word[0].isupper() for word in words):
            forms += filter(_WORD_OF_A_NAME.fullmatch, words[-1:] if len(words) > 2 else words)
        for form in forms:
            sources.setdefault(form.casefold(), {})[articles[number]] = number
    return {form: next(iter(found.values())) for form, found in sources.items() if len(found) == 1}


def _stand_alone(graph: Graph, tokens: Tokens, first: Array, length: Array) -> Array:
    """Whether each phrase has a capital that marks a name, and is no part of a longer one."""
    capital = np.append(tokens.capitalised(), False)
    joined, end = np.append(tokens.gap <= SPACE, False), first + length
    ordinary = np.isin(tokens.key, tokens.key[tokens.shape == LOWER]) | (
        graph.vocabulary().idf(tokens.term) == 0
    )
    only_opens = ordinary & (tokens.gap >= STOP)
    stops = bounds_of(tokens.gap >= STOP)
    alone: Array = capital[first] & ~(only_opens[first] & (length == 1)) & (stops[end] == stops[first + 1])
    alone &= ~(joined[first] & capital[first - 1] & ~only_opens[first - 1]) & ~(joined[end] & capital[end])
    return alone
