"""Hashtags read as their words. A handle is prose only if all of it is an anchor, as "@BarackObama" is."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, pairwise

from linker.text.characters import BLOCK_END, PAD, visible
from linker.text.draft import IN_WORD, UNSPACED, Draft, Edit
from linker.text.lexicon import Lexicon
from linker.text.phrases import Phrases
from linker.text.search import Search
from linker.text.spellings import Spelling, Support, support_for
from linker.text.tokens import tokenise

Words = tuple[str, ...]

# The bounds of the search for words in a tag that is all in one case.
_LONGEST_RUN, _SHORTEST_WORD, _MOST_WORDS = 30, 2, 5
_SHORTEST_BY_DIGITS = 3  # letters. "#G20" and "#ff0000" are one word each.

_PART = rf"(?:[^\W{UNSPACED}]|[{IN_WORD}])++"
_HANDLE = rf"(?<=@) {_PART} (?: [-@]{_PART} | \.(?=[a-z0-9]){_PART} )*+"
_TAG = Search("#@", rf"(?<![^\W{UNSPACED}].) {PAD}*+ (?P<body> {_HANDLE} | {_PART} )")
# Where a word starts, in a tag whose capitals are written A, its small letters a, and its digits 0.
_WORD_START = re.compile(
    rf"""(?<=a)(?=A) | (?<=A)(?=Aaa|Aa[^a0]|Aa0*+A) | (?<=[^Aa0])(?=[Aa0])
    | (?<=[Aa]{{{_SHORTEST_BY_DIGITS}}})(?=0) | (?<=0)(?=[Aa]{{{_SHORTEST_BY_DIGITS}}})""",
    re.VERBOSE,
)


def tags(draft: Draft, lexicon: Lexicon) -> Iterator[Edit]:
    found = [tag for tag in _TAG.finditer(draft.text) if any(map(str.isalpha, tag["body"]))]
    readings = _readings(lexicon, {tag["body"] for tag in found})
    done = -2
    for tag in found:
        words, support = readings[tag["body"]]
        if tag[0].startswith("@") and not support.links:
            yield draft.blank(*tag.span())
            continue
        starts = list(accumulate(map(len, words[:-1]), initial=tag.start("body")))
        draft.cuts += starts[1:]
        if support.is_name and tag["body"].islower():
            draft.capitals += starts
        # Tags in a row are a list, and no phrase.
        sign = BLOCK_END if tag.start() <= done + 1 else " "
        yield tag.start(), sign + tag[0][1:].replace("_", " ")
        done = tag.end()


def _readings(lexicon: Lexicon, bodies: set[str]) -> dict[str, tuple[Words, Support]]:
    """The words of each tag: those that make the likeliest anchor, or else those that its case shows."""
    shown = {body: _words_by_case(body) for body in bodies}
    one_case = {body for body in bodies if body[1:].islower() or body.isupper()}
    spelled = anchors_spelled(lexicon, {run for body in one_case for run in (body, *shown[body])})
    pairs = {pair for words in shown.values() for pair in pairwise(words)}
    asked = chain(pairs, shown.values(), *spelled.values(), ((body,) for body in bodies))
    support = support_for(lexicon, map(_spelling, chain(asked, (("".join(pair),) for pair in pairs))))

    def links(words: Words) -> int:
        return support[_spelling(words)].links

    readings = {}
    for body in bodies:
        best = max([shown[body], (body,), *spelled.get(body, ())], key=links)
        if links(best):
            readings[body] = best, support[_spelling(best)]
            continue
        words = [shown[body][0]]
        for pair in pairwise(shown[body]):  # "#YouTubeDown" has two words
            words.append(words.pop() + pair[1] if links(("".join(pair),)) > links(pair) else pair[1])
        if body in one_case:  # "#newzealand2020" has three
            words = [word for run in words for word in max(spelled.get(run, ()), key=links, default=(run,))]
        readings[body] = tuple(words), Support()
    return readings


def _spelling(words: Words) -> Spelling:
    return Spelling(" ".join(words))


def _words_by_case(body: str) -> Words:
    """
    >>> _words_by_case("NASAMars2020"), _words_by_case("G20_summit"), _words_by_case("NGOs")
    (('NASA', 'Mars', '2020'), ('G20_', 'summit'), ('NGOs',))
    """
    places = [place for place, c in enumerate(body) if visible(c) and not "\u0300" <= c <= "\u036f"]
    looks = "".join(_look(body[place]) for place in places)
    starts = [places[start.start()] for start in _WORD_START.finditer(looks)]
    return tuple(body[start:end] for start, end in pairwise([0, *starts, len(body)]))


def _look(character: str) -> str:
    return "A" if character.isupper() else "a" if character.isalpha() else "0" if character.isdigit() else "_"


def anchors_spelled(lexicon: Lexicon, runs: Iterable[str]) -> dict[str, list[Words]]:
    """The ways to cut each run of letters so that it is an anchor, a word more at each look-up."""
    spelled: dict[str, list[Words]] = {}
    begun: list[tuple[Words, str]] = [((), run) for run in runs if len(run) <= _LONGEST_RUN and run.isalnum()]
    for _ in range(_MOST_WORDS):
        longer = [
            ((*words, rest[:size]), rest[size:])
            for words, rest in begun
            for size in range(min(_SHORTEST_WORD, len(rest)), len(rest) + 1)
        ]
        if not longer:
            break
        found = lexicon.find_anchors(Phrases.whole(tokenise([" ".join(words) for words, _ in longer])))
        begun = []
        for (words, rest), anchor, continues in zip(longer, *(c.tolist() for c in found), strict=True):
            if rest and continues:
                begun.append((words, rest))
            elif not rest and anchor >= 0:
                spelled.setdefault("".join(words), []).append(words)
    return spelled
