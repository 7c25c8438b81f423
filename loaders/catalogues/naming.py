"""The names that a page's heading or file name holds."""

import re
from collections.abc import Iterable

from .entries import MAX_NAME_LENGTH

SECTION_NUMBER = re.compile(r"(?:\d{1,2}\.)+\d{0,2} (?=\w)")
# "01-lists" and "202401051200 Lists", and the id that Notion appends.
_AROUND_NAME = re.compile(r"^(?:0\d[-_ ]+(?=\D)|\d{12,14}[-_ ]+)| [0-9a-f]{32}$")
_BEFORE_COLON = re.compile(r"^(\S+): ")
_DASH = re.compile(" [—–] | -{2,3} ")


def names_in(title: str, *headings: str, also: Iterable[str] = ()) -> list[str]:
    """The other names of a page. What a dash sets off is one too, and a word before a colon.

    >>> names_in("7.2. json — Encoding", "json")
    ['json — Encoding', 'json', 'Encoding']
    """
    names = []
    for heading in (title, *headings):
        bare = _AROUND_NAME.sub("", unnumbered(heading))
        names += [heading, bare, *_DASH.split(bare, maxsplit=1), *_BEFORE_COLON.findall(bare)]
    distinct = dict.fromkeys(name.strip() for name in (*names, *also))
    return [name for name in distinct if name != title and 0 < len(name) <= MAX_NAME_LENGTH]


def unnumbered(heading: str) -> str:
    number = SECTION_NUMBER.match(heading)
    return heading[number.end() :] if number else heading


def shortened(title: str) -> str:
    return title if len(title) <= MAX_NAME_LENGTH else f"{title[: MAX_NAME_LENGTH - 1]}…"
