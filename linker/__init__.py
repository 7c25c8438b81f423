"""Linker: link the phrases of a text to the articles of a wiki."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from linker.core.errors import LinkerError
from linker.core.records import Annotation, Document, Mention, SalientEntity
from linker.core.tabular import to_pandas

if TYPE_CHECKING:
    from linker import methods
    from linker.api import Linker
    from linker.documents.sources import read_documents
    from linker.userdata.entities import Entity

__all__ = [
    "Annotation",
    "Document",
    "Entity",
    "Linker",
    "LinkerError",
    "Mention",
    "SalientEntity",
    "methods",
    "read_documents",
    "to_pandas",
]


def __getattr__(name: str) -> Any:
    # These import Numba, which `linker --help` and shell completion should not wait for.
    if name == "Linker":
        return import_module("linker.api").Linker
    if name == "Entity":
        return import_module("linker.userdata.entities").Entity
    if name == "read_documents":
        return import_module("linker.documents.sources").read_documents
    if name == "methods":
        return import_module("linker.methods")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
