"""What is known of the names in a text. A wiki links only some, so the rest of it is left open."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from linker.candidates.names.gazetteer import Gazetteer
from linker.candidates.names.spans import Spans
from linker.candidates.names.tagger import NAME_TYPES
from linker.candidates.occurrences import clear_of, covered, rows_at
from linker.core.arrays import Array, PerToken, bounds_of
from linker.core.records import CONCEPT, PERSON
from linker.fitting.wiki_mentions import WikiMentions
from linker.text.tokens import COMMA, JOINER, LOWER, NUMBER, SPACE, Tokens

_SMALL_WORD = 4  # letters: such a word may join the parts of a name that nobody linked
_INITIALS = 2  # letters
_MOSTLY = 0.8
_RARE = 30  # articles


class NameLabels(NamedTuple):
    first: Array
    length: Array
    types: Array  # for each name, which of NAME_TYPES it may have
    inside: PerToken  # known to be in some other name, of unknown ends and type
    outside: PerToken  # known to be in no name


@dataclass(frozen=True)
class _Words:
    """What an article's tokens look like, and how the wiki uses them. Each property is a flag for each."""

    tokens: Tokens
    gazetteer: Gazetteer

    def longer_than(self, letters: int) -> PerToken:
        flags: PerToken = self.tokens.end - self.tokens.start > letters
        return flags

    def follows(self, flags: PerToken) -> PerToken:
        """Stands right after a flagged token, with no pause between."""
        following: PerToken = np.append(False, flags[:-1]) & (self.tokens.gap <= SPACE)
        return following

    def precedes(self, flags: PerToken) -> PerToken:
        return np.append((flags & (self.tokens.gap <= SPACE))[1:], False)

    @cached_property
    def mid_sentence(self) -> PerToken:
        return self.tokens.gap <= COMMA

    @cached_property
    def in_lower_case_here(self) -> PerToken:
        return np.isin(self.tokens.key, self.tokens.key[self.tokens.shape == LOWER])

    @cached_property
    def ordinary(self) -> PerToken:
        flags: PerToken = self.in_lower_case_here | (self.gazetteer.lower_share > _MOSTLY)
        return flags

    @cached_property
    def usually_a_concept(self) -> PerToken:
        flags: PerToken = np.append(self.gazetteer.types[:, CONCEPT], 0)[self.gazetteer.word] > _MOSTLY
        return flags

    @cached_property
    def rare_and_capitalised(self) -> PerToken:
        gazetteer = self.gazetteer
        always = gazetteer.capital & ~self.in_lower_case_here & (gazetteer.lower_share < 1 - _MOSTLY)
        flags: PerToken = always & (np.append(gazetteer.anchors.seen, 0)[gazetteer.word] < _RARE)
        return flags & self.longer_than(_INITIALS)


def labels_of_wiki(tokens: Tokens, mentions: WikiMentions, gazetteer: Gazetteer) -> NameLabels:
    words, capital, number = _Words(tokens, gazetteer), gazetteer.capital, tokens.shape == NUMBER
    first, length, last = mentions.first, mentions.length, mentions.first + mentions.length - 1

    def tokens_of(rows: Array) -> PerToken:
        return covered(len(capital), first[rows], length[rows])

    # A link may be part of a name, as "Amazon" is of "Amazon Prime Video". A full name may follow a title.
    unlinked = capital & ~covered(len(capital), first, length)
    full_name = (mentions.type == PERSON) & (length > 1)
    whole = (full_name | ~words.follows(unlinked & words.mid_sentence)[first]) & ~words.precedes(unlinked)[
        last
    ]
    # Nor does "the Netherlands" or "Byzantine army" say where its name ends.
    proper, dated = mentions.type != CONCEPT, number[first] | number[last]
    names = proper & whole & capital[first] & (capital | number)[last]
    # "Italian cuisine" is a concept with a name in it, so only a date or a concept of one word is ruled out.
    concepts = ~proper & whole & ((length == 1) | dated)

    # Unless all nouns have capitals, they mark a rare word or a run of words as a name, whatever its type.
    nouns = first[~proper & ~dated & words.mid_sentence[first]]
    capitals_tell = 2 * capital[nouns].sum() <= len(nouns)
    rare = words.rare_and_capitalised & capitals_tell
    run_first, run_length = _runs(words, unlinked & capitals_tell)

    in_name, types = tokens_of(names), mentions.type[names, None] == np.arange(len(NAME_TYPES))
    return NameLabels(
        np.append(first[names], run_first),
        np.append(length[names], run_length),
        np.vstack([types, np.ones((len(run_first), len(NAME_TYPES)), np.bool_)]),
        inside=rare & words.mid_sentence & ~in_name,
        outside=(_plain(words, capital & ~in_name) | tokens_of(concepts)) & ~tokens_of(proper) & ~rare,
    )


def _plain(words: _Words, unexplained: PerToken) -> PerToken:
    """The words that are surely in no name. Beside an `unexplained` capital, a small word may be in one."""
    alone = ~words.follows(unexplained) & ~words.precedes(unexplained)
    needs_no_name = words.usually_a_concept | (words.ordinary & ~words.mid_sentence)
    return np.where(words.gazetteer.capital, alone & needs_no_name, alone | words.longer_than(_SMALL_WORD))


def _runs(words: _Words, unlinked: PerToken) -> tuple[Array, Array]:
    """The runs of unlinked capitalised words that are clear of other capitals, and open with no title."""
    capital, concept = words.gazetteer.capital, words.usually_a_concept
    first = np.flatnonzero(unlinked & ~words.follows(unlinked))
    last = np.flatnonzero(unlinked & ~words.precedes(unlinked))
    crowded_before = np.append(False, (capital | words.follows(capital))[:-1])
    hyphen_after = words.precedes(words.tokens.gap <= JOINER)
    crowded_after = words.precedes(capital | words.precedes(capital)) | hyphen_after
    clear = words.mid_sentence[first] & ~crowded_before[first] & ~crowded_after[last]

    # "General Smith", "Prime Minister" and the "John F" of "John F. Smith" are none.
    titled = concept[first] & (~words.ordinary[last] | (concept[last] & (last == first + 1)))
    spelled_out = words.longer_than(_INITIALS)[first] & words.longer_than(_INITIALS)[last]
    rows = np.flatnonzero(clear & (last > first) & ~titled & spelled_out & ~words.gazetteer.headline[first])
    return first[rows], (last - first + 1)[rows]


def constraints(labels: NameLabels, spans: Spans) -> tuple[Array, Array]:
    """The types that each span may have, none if it is no name; and how much of what is known it covers."""
    rows = rows_at(spans.first, spans.length, labels.first, labels.length)
    span, name = rows[rows >= 0], np.flatnonzero(rows >= 0)
    taken = labels.outside | covered(len(labels.outside), labels.first[name], labels.length[name])
    free = clear_of(taken, spans.first, spans.length)
    inside = bounds_of(labels.inside)
    allowed = np.repeat(free[:, None], len(NAME_TYPES), axis=1)
    required = (inside[spans.first + spans.length] - inside[spans.first]).astype(np.uint8)
    allowed[span], required[span] = labels.types[name], 1
    return allowed, required
