"""A hash table that gives compiled code the meaning of a tag, an entity, a link's prefix or a template."""

import unicodedata
from functools import cache
from html.entities import name2codepoint

import numpy as np
from numpy.typing import NDArray

from linker.core.jit import jit

from .. import vocabulary
from ..site import Site

Codes = NDArray[np.uint32]
Table = NDArray[np.int64]

# Each kind of name has meanings of its own. An entity means its code point, an inline template the first
# step of its patterns, and an unknown name 0.
TAG, ENTITY, PREFIX, EXTENSION, TEMPLATE, FIRST_WORD, INLINE_TEMPLATE, VARIANT, WORD = range(1, 10)
INLINE, BLOCK, TABLE, HIDDEN, GALLERY, NOWIKI, REFERENCE = range(1, 8)
FILE, CATEGORY, LANGUAGE, ELSEWHERE, SPECIAL, HERE = range(1, 7)
DISAMBIGUATION, NAMESAKES, DESCRIPTION = range(1, 4)
INFOBOX, OTHER_BOX = range(1, 3)

LONGEST_NAME = 64
_CASED_LETTERS_END = 0x2000
UNSPACED_SCRIPTS_START = 0x2E80
_LOWER = np.array([ord(chr(code).lower()[0]) for code in range(_CASED_LETTERS_END)], np.uint32)


def codes_of(text: str, zeros: int = 0) -> Codes:
    return np.array([text], f"U{len(text) + zeros}").view(np.uint32)


def key_of(word: str, kind: int = WORD) -> int:
    return hash_of(codes_of(word), 0, len(word), kind)


def name_table(site: Site, inline_templates: dict[str, int]) -> Table:
    """Rows of a name's hash and its meaning, with open addressing."""
    special = {
        vocabulary.FILE_NAMESPACE: FILE,
        vocabulary.CATEGORY_NAMESPACE: CATEGORY,
        vocabulary.SPECIAL_NAMESPACE: SPECIAL,
    }
    meanings = {
        TAG: dict.fromkeys(vocabulary.INLINE_TAGS, INLINE)
        | dict.fromkeys(vocabulary.BLOCK_TAGS, BLOCK)
        | dict.fromkeys(vocabulary.HIDDEN_TAGS, HIDDEN)
        | dict.fromkeys(vocabulary.GALLERY_TAGS, GALLERY)
        | {"table": TABLE, "nowiki": NOWIKI, "ref": REFERENCE},
        ENTITY: name2codepoint | {"apos": ord("'")},
        PREFIX: dict.fromkeys(vocabulary.LANGUAGES, LANGUAGE)
        | dict.fromkeys(vocabulary.OTHER_WIKIS, ELSEWHERE)
        | {name: special.get(number, ELSEWHERE) for name, number in site.namespaces}
        | dict.fromkeys(site.own_prefixes, HERE),
        EXTENSION: dict.fromkeys(vocabulary.FILE_EXTENSIONS, FILE),
        TEMPLATE: dict.fromkeys(vocabulary.DISAMBIGUATION_TEMPLATES, DISAMBIGUATION)
        | dict.fromkeys(vocabulary.SET_INDEX_TEMPLATES, DISAMBIGUATION)
        | dict.fromkeys(vocabulary.NAMESAKE_TEMPLATES, NAMESAKES)
        | dict.fromkeys(vocabulary.DESCRIPTION_TEMPLATES, DESCRIPTION),
        FIRST_WORD: dict.fromkeys(vocabulary.INFOBOX_WORDS, INFOBOX)
        | dict.fromkeys(vocabulary.OTHER_BOX_WORDS, OTHER_BOX),
        INLINE_TEMPLATE: inline_templates,
        VARIANT: dict.fromkeys(vocabulary.LANGUAGES_WITH_VARIANTS, LANGUAGE),
        WORD: {"mylanguage": HERE},
    }
    table = np.zeros((4 << sum(map(len, meanings.values())).bit_length(), 2), np.int64)
    for kind, names in meanings.items():
        for name, value in names.items():
            key = key_of(name, kind)
            table[_slot(table, key)] = key, value
    return table


@cache
def trail_letters(language: str) -> NDArray[np.bool_]:
    """Which code points join the link before them, as in `[[bus]]es`."""
    letters = np.zeros(UNSPACED_SCRIPTS_START, np.bool_)
    language = language.partition("-")[0]
    if language == "en":
        letters[ord("a") : ord("z") + 1] = True
    elif language not in vocabulary.LANGUAGES_WITHOUT_TRAILS:
        letters[:] = [
            unicodedata.category(chr(code)) in ("Ll", "Lo", "Mn", "Mc") for code in range(len(letters))
        ]
    return letters


@jit
def meaning(table: Table, text: Codes, start: int, end: int, kind: int) -> int:
    if end - start > LONGEST_NAME:
        return 0
    return int(table[_slot(table, hash_of(text, start, end, kind)), 1])


@jit
def hash_of(text: Codes, start: int, end: int, kind: int) -> int:
    """FNV-1a. Spaces and underscores do not count, nor does case, but in an entity."""
    key = kind << 32
    for at in range(start, end):
        code = text[at]
        if code > 32 and code != 95:
            if kind != ENTITY and code < _CASED_LETTERS_END:
                code = _LOWER[code]
            key = (key ^ int(code)) * 0x100000001B3
    return key


@jit
def _slot(table: Table, key: int) -> int:
    slot = (key ^ key >> 40) & (len(table) - 1)
    while table[slot, 1] and table[slot, 0] != key:
        slot = (slot + 1) & (len(table) - 1)
    return slot
