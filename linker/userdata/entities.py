"""An entity of the user's own, and the anchors by which the linker knows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from linker.core.arrays import Array
from linker.core.errors import InputError
from linker.core.records import TYPES, type_index
from linker.graph.carrying.records import Record
from linker.graph.tables import REDIRECT, TITLE
from linker.loaders.catalogues.entries import MAX_NAME_LENGTH, MAX_URL_LENGTH, NOT_TEXT, WEB_URL
from linker.text.edges import QUALIFIER
from linker.text.phrases import MAX_PHRASE_TOKENS, Phrases, writing_of
from linker.text.tokens import tokenise

MAX_DESCRIPTION_LENGTH = 20_000
MAX_LIST_LENGTH = 1_000

LISTS = ("aliases", "related", "categories")


@dataclass(frozen=True)
class Entity:
    """Something that the wiki has no article for. Its title and `aliases` are the phrases that can mean it.

    The words of `description` and the `related` articles, by title or id, tell in which contexts they do.
    `type` is one of TYPES, and is inferred if it is not given. `id` is your identifier for it, which its
    mentions give as `kb_id`, and by which it is known when its title changes.
    """

    title: str
    aliases: Sequence[str] = ()
    description: str = ""
    url: str = ""
    related: Sequence[str] = ()
    categories: Sequence[str] = ()
    type: str = field(default="", kw_only=True)
    id: str = field(default="", kw_only=True)
    place: str = field(default="", compare=False, repr=False)  # where it was read, for error messages

    def __post_init__(self) -> None:
        _check_text("the title", self.title, MAX_NAME_LENGTH)
        if not self.title.strip():
            raise InputError("the title is empty.")
        if type(given := cast(object, self.id)) is int:
            object.__setattr__(self, "id", str(given))
        _check_text("the id", self.id, MAX_URL_LENGTH)
        _check_text("the description", self.description, MAX_DESCRIPTION_LENGTH)
        _check_text("the url", self.url, MAX_URL_LENGTH)
        if self.url and not WEB_URL.fullmatch(self.url):
            raise InputError(f"the url {self.url!r} must start with https:// or http://, and hold no space.")
        if self.type != "":
            if (index := type_index(self.type)) is None:
                raise InputError(f"the type must be one of {', '.join(TYPES)}, not {self.type!r:.40}.")
            object.__setattr__(self, "type", TYPES[index])
        for name in LISTS:
            values = getattr(self, name)
            if not isinstance(values, list | tuple) or len(values) > MAX_LIST_LENGTH:
                raise InputError(f"{name} must be a list of at most {MAX_LIST_LENGTH:,} texts.")
            for value in values:
                _check_text(
                    f"each of {name}", value, MAX_URL_LENGTH if name == "related" else MAX_NAME_LENGTH
                )
                if not value.strip():
                    raise InputError(f"one of {name} is empty.")


def _check_text(what: str, value: object, limit: int) -> None:
    if not isinstance(value, str):
        raise InputError(f"{what} must be a text, not {value!r:.40}.")
    if len(value) > limit:
        raise InputError(f"{what} may have {limit:,} characters, and {value[:30]!r}… has {len(value):,}.")
    if NOT_TEXT.search(value):
        raise InputError(f"{what} holds a character that is not text: {value[:60]!r}.")


def spottable(names: Sequence[str]) -> list[str]:
    return [
        name for name, can in zip(names, _can_be_spotted(Phrases.whole(tokenise(names))), strict=True) if can
    ]


def _can_be_spotted(phrases: Phrases) -> Array:
    flags: Array = (phrases.length > 0) & (phrases.length <= MAX_PHRASE_TOKENS)
    return flags


def senses_of(title: str, aliases: Sequence[str]) -> list[Record]:
    """A sense for the title, for it without its "(qualifier)", for each alias, and for their plain forms."""
    names = [" ".join(name.split()) for name in (title, QUALIFIER.sub("", title), *aliases)]
    tokens = tokenise(names)
    whole = Phrases.whole(tokens)
    usable = _can_be_spotted(whole)
    # A title that cannot be spotted will do if an alias can.
    for row in np.flatnonzero(~usable):
        if row >= 2 or not usable.any():
            raise InputError(f"{names[row]!r} cannot be spotted. A name has 1 to {MAX_PHRASE_TOKENS} words.")
    rows = np.flatnonzero(usable)
    punctuated = writing_of(tokens, whole.first[rows], whole.length[rows]).punctuated.tolist()
    senses: dict[str, Record] = {}
    for phrases in (whole, Phrases.whole(tokens, plain=True)):
        for row, text, paused in zip(rows, phrases.take(rows).texts(), punctuated, strict=True):
            new = {"text": text, "count": 0, "named": REDIRECT if row else TITLE, "punctuated": False}
            senses.setdefault(text, new)["punctuated"] |= paused
    return [senses[text] for text in sorted(senses)]
