"""Patterns that cost clean text next to nothing."""

import re
from collections.abc import Iterator


class Search:
    """One of the characters in `signs`, then the verbose pattern `rest`.

    `re` finds one fixed character some twenty times faster than any of a set, so each sign gets its own scan.
    Of two matches that overlap, the later is dropped. Nothing is compiled until a text has its sign.

    >>> [found[0] for found in Search("#@", "[a-z]+").finditer("@one #two # three")]
    ['@one', '#two']
    """

    def __init__(self, signs: str, rest: str) -> None:
        self._signs, self._rest = signs, rest

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        found: list[re.Match[str]] = []
        for sign in self._signs:
            if sign in text:
                found += re.finditer(re.escape(sign) + self._rest, text, re.VERBOSE)
        done = 0
        for match in sorted(found, key=re.Match.start):
            if match.start() >= done:
                done = match.end()
                yield match
