"""RDF/XML abbreviates URIs with entities. Nested ones can swell a small file until rdflib never ends."""

import re
from contextlib import suppress
from pathlib import Path
from xml.parsers import expat

from linker.core.errors import InputError
from linker.core.files import place_of, unpacked

from .entries import MAX_URL_LENGTH

_REFERENCE = re.compile(r"&([^&;#]+);")
_PREDEFINED = ("amp", "lt", "gt", "quot", "apos")


class _RootReachedError(Exception):
    """No entity is declared after it."""


def check_entities(path: Path) -> None:
    parser, lengths = expat.ParserCreate(), dict.fromkeys(_PREDEFINED, 1)

    def declare(name: str, _is_parameter: bool, value: str | None, *_ids: str | None) -> None:
        inner = (lengths.get(other, MAX_URL_LENGTH) for other in _REFERENCE.findall(value or ""))
        lengths[name] = len(value or "") + sum(inner)
        if lengths[name] > MAX_URL_LENGTH:
            raise InputError(
                f"{place_of(path, parser.CurrentLineNumber)}: the entity '{name:.40}' stands for over "
                f"{MAX_URL_LENGTH:,} characters, or uses one that is declared later. Write it out."
            )

    def stop(*_element: object) -> None:
        raise _RootReachedError

    parser.EntityDeclHandler, parser.StartElementHandler = declare, stop
    # rdflib reports what else is wrong.
    with (
        path.open("rb") as file,
        unpacked(file, str(path)) as xml,
        suppress(_RootReachedError, expat.ExpatError),
    ):
        parser.ParseFile(xml)
