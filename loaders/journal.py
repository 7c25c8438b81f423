"""What a load has finished, kept in its work folder so that a killed load carries on."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import orjson

from linker.core.folders import write_atomically


class Journal:
    """JSON by name. Write an entry only after the files that it speaks of."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "journal"

    def read(self, name: str, default: Any = None) -> Any:
        file = self._folder / name
        return orjson.loads(file.read_bytes()) if file.exists() else default

    def write(self, name: str, value: Any) -> None:
        content = orjson.dumps(value, default=list, option=orjson.OPT_SERIALIZE_NUMPY)
        write_atomically(self._folder / name, content)

    def once(self, name: str, work: Callable[[], Any]) -> Any:
        """What `work` gives, as JSON. It is not called if an earlier run finished it."""
        if not (self._folder / name).exists():
            self.write(name, work())
        return self.read(name)


def stamp_of(files: Iterable[Path], *options: object) -> str:
    """Alike for two loads only if one may use the other's work: the same files, options and code."""
    code = sorted(Path(__file__).parent.rglob("*.py"))
    stamps = [(file, (status := file.stat()).st_size, status.st_mtime_ns) for file in (*files, *code)]
    return hashlib.sha256(ascii((stamps, options)).encode()).hexdigest()[:32]
