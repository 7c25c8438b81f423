"""How prominent each entity is in its text: where and how often it stands, and how it is written."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import link_probability
from linker.core.arrays import Array, bounds_of, owners_of
from linker.core.records import CONCEPT, ORGANISATION, PERSON, PLACE, TYPES, Annotation
from linker.graph.interface import Graph
from linker.graph.titles import split_qualifier
from linker.methods.salience.entities import Columns, Entities, PerMention, name_of
from linker.text.index import first_equal
from linker.text.passages import prose_of
from linker.text.phrases import MAX_PHRASE_TOKENS, Phrases
from linker.text.tokens import BREAK, SPACE, STOP, UPPER, Tokens, tokenise

_LONGEST_HEADLINE = 30  # tokens
_NEVER = 1e9  # as the place of what is not there
_COMMON_TYPES = [TYPES[kind] for kind in (PERSON, ORGANISATION, PLACE, CONCEPT)]


class _Mentions(NamedTuple):
    """`first` and `after` are tokens of the batch, and `word` counts from the start of its own text."""

    text: PerMention
    first: PerMention
    after: PerMention
    word: PerMention
    confidence: PerMention


def prominence(graph: Graph, annotations: Sequence[Annotation], entities: Entities) -> Columns:
    tokens = tokenise([prose_of(annotation.document) for annotation in annotations])
    titles = tokenise([split_qualifier(name_of(head))[0] for head in entities.heads])
    text = entities.text[entities.owner]
    first, length = tokens.touching(
        tokens.char_bounds[text] + np.array([mention.start for mention in entities.mentions]),
        tokens.char_bounds[text] + np.array([mention.end for mention in entities.mentions]),
    )
    confidence = np.array([mention.confidence for mention in entities.mentions])
    mentions = _Mentions(text, first, first + length, first - tokens.bounds[text], confidence)
    return (
        _repeats(entities, mentions, tokens)
        | _layout(entities, mentions, tokens)
        | _writing(entities, mentions, tokens)
        | _linking(graph, entities, mentions, tokens, titles)
        | {"shared_words": _shared_words(entities, titles)}
    )


def _repeats(entities: Entities, mentions: _Mentions, tokens: Tokens) -> Columns:
    words, earliness = np.diff(tokens.bounds)[entities.text], 1 / np.sqrt(1 + mentions.word / 10)
    earliest, latest = entities.minima(mentions.word), entities.maxima(mentions.word)
    return {
        "mentions": entities.counts,
        "early_mentions": entities.sums(earliness),
        "confidence": entities.maxima(mentions.confidence),
        "early_confidence": entities.maxima(mentions.confidence * earliness),
        "mean_confidence": entities.means(mentions.confidence),
        "total_confidence": entities.sums(mentions.confidence),
        "first_word": earliest,
        "spread": (latest - earliest) / np.maximum(words, 1),
        "words": words,
    }


def _layout(entities: Entities, mentions: _Mentions, tokens: Tokens) -> Columns:
    """A short first paragraph that others follow is a headline, and the body starts after it."""
    starts, ends = tokens.bounds[:-1][mentions.text], tokens.bounds[1:][mentions.text]
    paragraphs, sentences = bounds_of(tokens.gap == BREAK), bounds_of(tokens.gap >= STOP)
    second = np.searchsorted(paragraphs, paragraphs[starts] + 2) - 1
    body = np.where((second - starts <= _LONGEST_HEADLINE) & (second < ends), second, starts)
    in_body, reached = mentions.first >= body, np.minimum(mentions.first + 1, ends)
    paragraph = paragraphs[reached] - paragraphs[body]

    def first_in_body(places: PerMention) -> Array:
        return entities.minima(np.where(in_body, places, _NEVER))

    word = first_in_body(mentions.first - body)
    leads = mentions.first - body == word[entities.owner]
    spanned = np.bincount(np.unique(entities.owner << 32 | paragraph) >> 32)
    return {
        "in_headline": entities.sums(~in_body),
        "first_in_body": word,
        "order_in_body": entities.ranks(-word),
        "confidence_in_body": entities.maxima(mentions.confidence * leads),
        "first_sentence": first_in_body(sentences[reached] - sentences[body]),
        "first_paragraph": first_in_body(paragraph),
        "paragraph_share": spanned / np.maximum(entities.maxima(paragraphs[ends] - paragraphs[starts]), 1),
    }


def _writing(entities: Entities, mentions: _Mentions, tokens: Tokens) -> Columns:
    def share_of_words(flags: Array) -> Array:
        counts = bounds_of(flags)
        lengths = np.maximum(mentions.after - mentions.first, 1)
        return entities.means((counts[mentions.after] - counts[mentions.first]) / lengths)

    capitalised = tokens.capitalised()
    capitals, types = share_of_words(capitalised), np.array([head.type or "" for head in entities.heads])
    return {
        "capitals": capitals,
        "acronyms": share_of_words(tokens.shape == UPPER),
        "quoted": share_of_words(_quoted(tokens)),
        # As "President" is before a name.
        "before_capital": entities.means(
            np.append(capitalised & (tokens.gap == SPACE), False)[mentions.after]
        ),
        "names": np.bincount(entities.text, capitals)[entities.text],
        "unknown": np.array([head.title is None for head in entities.heads]),
        **{name: types == name for name in _COMMON_TYPES},
    }


def _quoted(tokens: Tokens) -> Array:
    """Whether an odd number of double quotes stands before each token, since its paragraph's first."""
    quotes = np.flatnonzero(np.isin(tokens.chars, list(map(ord, '"“”'))))
    opens = tokens.gap == BREAK
    firsts = tokens.start[opens]
    # A paragraph's opening quote is the character before its first token, if that is in the same text.
    edges = np.maximum(firsts - 1, tokens.char_bounds[tokens.text_number(np.flatnonzero(opens))])
    before = np.searchsorted(quotes, tokens.start) - np.searchsorted(quotes, edges)[np.cumsum(opens) - 1]
    odd: Array = before % 2 == 1
    return odd


def _linking(
    graph: Graph, entities: Entities, mentions: _Mentions, tokens: Tokens, titles: Tokens
) -> Columns:
    """How readily the wiki links the phrases that stand for each entity, and its title as a phrase."""
    phrases = Phrases.of(
        tokens, mentions.first, np.minimum(mentions.after - mentions.first, MAX_PHRASE_TOKENS)
    )
    whole = Phrases.whole(titles)
    (chance, _), (title_chance, title_lower) = _anchor_shares(graph, phrases), _anchor_shares(graph, whole)
    by_title = phrases.key == whole.key[entities.owner]
    return {
        "link_probability": entities.maxima(chance),
        "mean_link_probability": entities.means(chance),
        "title_link_probability": title_chance,
        "title_in_lower_case": title_lower,
        "first_by_title": entities.minima(np.where(by_title, mentions.word, _NEVER)),
    }


def _anchor_shares(graph: Graph, phrases: Phrases) -> Array:
    """How often the wiki links each phrase, and writes it in lower case. Both are 0 if it is no anchor."""
    ids = graph.find_anchors(phrases).anchor
    anchors, shares = graph.anchors(ids[ids >= 0]), np.zeros((2, len(ids)))
    shares[:, ids >= 0] = link_probability(anchors), anchors.seen_lower / np.maximum(anchors.seen, 1)
    return shares


def _shared_words(entities: Entities, titles: Tokens) -> Array:
    """The share of each title's words that its text's titles have more than once."""
    entity = owners_of(titles.bounds)
    firsts = first_equal(titles.key, entities.text[entity])
    repeated = np.bincount(entity, np.bincount(firsts)[firsts] > 1, len(entities.heads))
    shares: Array = repeated / np.maximum(np.diff(titles.bounds), 1)
    return shares
