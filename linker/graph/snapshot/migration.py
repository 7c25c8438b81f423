"""From format 1 to 2 in a snapshot: the articles get their types. No file but the manifest changes."""

import shutil
from pathlib import Path
from typing import Any

from linker.core.arrays import Array
from linker.graph.snapshot.files import DTYPES, ArrayWriter
from linker.graph.tables import ARTICLES, FORMAT, TYPE_COLUMNS


def add_types(arrays: Path, manifest: dict[str, Any], types: Array) -> dict[str, Any]:
    """Write the new files, and return the manifest that makes them part of the snapshot."""
    files = dict(manifest["files"])
    for column in TYPE_COLUMNS:
        path = arrays / f"{ARTICLES.name}.{column}"
        path.unlink(missing_ok=True)  # of a migration that was killed
        file = ArrayWriter(path, DTYPES["type"])
        file.append(types)
        copy_access(arrays, path)
        files[path.name] = file.finish()
    return manifest | {"info": manifest["info"] | {"format": FORMAT}, "files": files}


def copy_access(arrays: Path, new: Path) -> None:
    """Whoever could read the snapshot still can, whatever the umask of the user who opened it first."""
    shutil.copymode(arrays / f"{ARTICLES.name}.title", new)
