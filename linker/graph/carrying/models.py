"""A model is true only of the wiki that it was trained or fitted on.

Under any other it is set aside, with the name `learned@thatwiki`, which no method asks for.
"""

from collections.abc import Iterable, Mapping
from urllib.parse import quote, unquote

_AT = "@"
_LONGEST_WIKI = 100  # a model's name is also a file's


def with_wikis(models: Mapping[str, str], wiki: str) -> dict[str, str]:
    """The models of a graph of this wiki, each with its own wiki in its name.

    >>> with_wikis({"learned": "{}", "learned@dewiki": "{}"}, "enwiki")
    {'learned@enwiki': '{}', 'learned@dewiki': '{}'}
    """
    return {name if _AT in name else name + _suffix(wiki): model for name, model in models.items()}


def stored_under(wiki: str, models: Mapping[str, str]) -> dict[str, str]:
    """The inverse of `with_wikis`."""
    return {name.removesuffix(_suffix(wiki)): model for name, model in models.items()}


def set_aside(names: Iterable[str]) -> list[str]:
    """Those of a graph's models that it does not use, in words."""
    return [in_words(name) for name in sorted(names) if _AT in name]


def in_words(name: str) -> str:
    model, _, wiki = name.partition(_AT)
    return f"'{model}' of {unquote(wiki)}"


def _suffix(wiki: str) -> str:
    return _AT + quote(wiki, safe="")[:_LONGEST_WIKI]
