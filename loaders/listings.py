"""The senses that disambiguation pages, pages of namesakes and other set indexes list."""

import re
import unicodedata
from pathlib import Path

import numpy as np

from linker.core.arrays import Array
from linker.text.tokens import BREAK

from . import titles
from .texts import Texts

_AROUND_NAME = re.compile(r"^List of .+? (?:named|called|with (?:the )?(?:sur|given )?name) | \([^()]*\)$")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST_ENTRY = 300


def listed_senses(folder: Path, texts: Texts) -> tuple[list[str], Array]:
    """Names, and for each an article that it may mean.

    A sense is a link whose text holds the page's name, or that opens a line: so the band in "Mercury, a song
    by [[Bloc Party]]" is none. A page of namesakes also lists related names, and the name in other languages,
    so there the link's target or the line that it opens must hold the name.
    """
    links = texts.links.take(texts.role[texts.links.text] == titles.DISAMBIGUATION)
    opens_line = links.length > 0
    opens_line[opens_line] = texts.tokens.gap[links.first[opens_line]] == BREAK
    targets = titles.titles_of(folder, links.target)
    senses: dict[tuple[int, int], str] = {}
    for row in np.unique(links.text).tolist():
        title, text, namesakes = (
            texts.pages[column][row].as_py() for column in ("title", "text", "namesakes")
        )
        name = _AROUND_NAME.sub("", title)
        folded = _folded(name)
        for link in range(*np.searchsorted(links.text, [row, row + 1])):
            start, end = links.start[link], links.end[link]
            if namesakes:
                is_entry = opens_line[link] and not text.startswith(":", end)
                shown = text[start : end + _LONGEST_ENTRY * is_entry].partition("\n")[0]
                is_sense = _has_word(_folded(f"{shown} {targets[link]}"), folded)
            else:
                is_sense = opens_line[link] or folded in _folded(text[start:end])
            if is_sense:
                senses[row, links.target[link]] = name
    return list(senses.values()), np.array([article for _, article in senses], np.int32)


def _folded(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))


def _has_word(text: str, word: str) -> bool:
    """With one letter more at most, so that Ivanova is an Ivanov, and the German language no Germ."""
    return re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z]{{2}})", text) is not None
