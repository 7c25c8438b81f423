"""What each character is to the tokeniser, and how it folds.

The tables fill as characters are met, because classifying all of Unicode would slow every start.
"""

import sys
import unicodedata
from functools import lru_cache

import numpy as np

from linker.core.arrays import Array

# The kinds up to MARK make words.
UNKNOWN, SMALL, BIG, DIGIT, CASELESS, KATAKANA, SYLLABLE, MARK = range(8)
INVISIBLE, SPACE, NEWLINE, PARAGRAPH, JOINER, APOSTROPHE, SUFFIX, BRACKET, COMMA, STOP = range(8, 18)
PADDING = 18

# What cleaning writes over a text, which keeps its length. A word reads on across SKIP. It does across PAD
# too, which is the rest of the character before it, so a word that ends in "&eacute;" ends at the semicolon.
SKIP, PAD, BLOCK_END = "\u2060", "\u2064", "\u2029"

FOLD_BITS = 21
KINDS = np.zeros(sys.maxunicode + 1, np.uint8)
# Up to three code points each, packed from the low end.
FOLDS = np.zeros(sys.maxunicode + 1, np.int64)

_PUNCTUATION = {
    character: kind
    for kind, characters in {
        INVISIBLE: "\ufe0e\ufe0f\r",  # and Unicode's format characters, such as the soft hyphen
        PADDING: PAD,
        NEWLINE: "\n\x85\u2028",
        PARAGRAPH: "\u2029\f",
        JOINER: "-‐‑–/&_・·=＝",
        APOSTROPHE: "'’ʼ‘`´",
        SUFFIX: "+#",
        COMMA: ",;:—|\t、，；：،",
        STOP: ".!?…。！？।؟",
    }.items()
    for character in characters
}
# These scripts put no space after a name, so each of their characters is a token.
_UNSPACED = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "HANGUL SYLLABLE", "THAI", "LAO", "KHMER", "MYANMAR")


def code_points(text: str) -> Array:
    """The text as a read-only uint32 array."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def text_of(points: Array) -> str:
    return points.tobytes().decode("utf-32-le", "surrogatepass")


def as_shown(points: Array) -> str:
    """Cleaned text for a reader: its visible characters, with one space between words."""
    return " ".join(visible(text_of(points)).split())


def visible(text: str) -> str:
    """The text without the characters that a word reads on across."""
    if text.isprintable():
        return text
    return "".join(character for character in text if _kind(character) not in (INVISIBLE, PADDING))


def learn(points: Array) -> None:
    """Enter these characters in the tables."""
    for point in set(points[KINDS[points] == UNKNOWN].tolist()):
        character = chr(point)
        kind = _kind(character)
        folded = "" if kind in (INVISIBLE, PADDING) else _fold(character)
        FOLDS[point] = sum(ord(part) << FOLD_BITS * place for place, part in enumerate(folded))
        KINDS[point] = kind


def _fold(character: str) -> str:
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    if folded == "i\u0307":  # İ is the capital of plain i
        return "i"
    whole = len(folded) <= 3 and all(unicodedata.category(part)[0] in "LMN" for part in folded)
    return folded if whole else character


@lru_cache(4096)
def _kind(character: str) -> int:
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    category = unicodedata.category(character)
    if category[0] == "M" or character in "ﾞﾟ":
        return MARK
    if category == "Cf":
        return INVISIBLE
    if category == "Nd":
        return DIGIT
    if category[0] != "L" and category != "Nl":
        return SPACE if category[0] == "Z" or category == "Cc" else BRACKET
    name = unicodedata.name(character, "")
    if "KATAKANA" in name:
        return KATAKANA
    if name.startswith(_UNSPACED):
        return SYLLABLE
    return SMALL if character.islower() else CASELESS if character.lower() == character else BIG


learn(np.arange(128))
