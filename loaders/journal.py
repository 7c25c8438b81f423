"""What a load has finished, kept in its work folder so that a killed load carries on."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import orjson

from linker import text
from linker.core.folders import write_atomically


class Journal:
    """JSON by name. Write an entry only after the files that it speaks of."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "journal"
        self.resumed = self._folder.exists()
        self.added = False  # whether this run has written an entry

    def has(self, name: str) -> bool:
        return (self._folder / name).exists()

    def read(self, name: str, default: Any = None) -> Any:
        return orjson.loads((self._folder / name).read_bytes()) if self.has(name) else default

    def write(self, name: str, value: Any) -> None:
        content = orjson.dumps(value, default=list, option=orjson.OPT_SERIALIZE_NUMPY)
        write_atomically(self._folder / name, content)
        self.added = True

    def once(self, name: str, work: Callable[[], Any]) -> Any:
        """What `work` gives, as JSON. It is not called if an earlier run finished it."""
        if not self.has(name):
            self.write(name, work())
        return self.read(name)


def stamp_of(files: Iterable[Path], *options: object) -> str:
    """Alike for two loads only if one may use the other's work: the same files, options and code."""
    packages = Path(__file__).parent, Path(text.__file__).parent
    code = sorted(
        file for package in packages for kind in ("py", "txt") for file in package.rglob(f"*.{kind}")
    )
    stamps = [(file, (status := file.stat()).st_size, status.st_mtime_ns) for file in (*files, *code)]
    return hashlib.sha256(ascii((stamps, options)).encode()).hexdigest()[:32]
