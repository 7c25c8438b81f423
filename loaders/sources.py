"""Which kind of source the user's paths are, checked before the long work starts."""

from collections.abc import Sequence
from pathlib import Path

from linker.core.errors import UsageError

from .catalogues.entries import Catalogue, Options
from .catalogues.reading import open_catalogue
from .catalogues.source import CatalogueSource
from .dump import is_dump
from .source import Source
from .wiki import is_named_like_a_dump, open_wiki


def find_source(paths: Sequence[Path], options: Options | None = None) -> Source:
    paths, options = list(map(Path, paths)), options or Options()
    for path in paths:
        if not path.exists():
            raise UsageError(
                f"{path} does not exist. Give a dump, a catalogue, a folder, or a name like simplewiki."
            )
        if not (path.is_dir() or path.is_file()):
            raise UsageError(f"{path} is no regular file. Save it to a file first; it may stay compressed.")
    distinct = {path.resolve(): path for path in reversed(paths)}
    catalogues = {path: _catalogue(path, options) for path in paths if distinct[path.resolve()] == path}
    if not any(catalogues.values()):
        if options != Options():
            raise UsageError("--language, --encoding and --base-url are for catalogues. A dump says its own.")
        return open_wiki(paths)
    if others := [path for path, catalogue in catalogues.items() if not catalogue]:
        raise UsageError(
            f"{others[0]} is no catalogue, as the other sources are. To have a catalogue beside a wiki, "
            "load the wiki and then run 'linker add'."
        )
    return CatalogueSource(list(filter(None, catalogues.values())), options)


def _catalogue(path: Path, options: Options) -> Catalogue | None:
    """A dump may have any name, and a README beside it."""
    files = [path]
    if path.is_dir():
        files = [file for file in path.iterdir() if is_named_like_a_dump(file)]
    return None if any(map(is_dump, files)) else open_catalogue(path, options)
