"""The array files of a snapshot, each with a size and checksum that its manifest records."""

import mmap
import os
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import DTypeLike

from linker.core.arrays import Array
from linker.core.errors import GraphError

DTYPES = {"int": "<i4", "bool": "?", "text": "u1", "bag": "<u4", "type": "u1"}
Stamp = dict[str, int]


class ArrayWriter:
    def __init__(self, path: Path, dtype: DTypeLike) -> None:
        self.path, self.dtype = path, np.dtype(dtype)
        self._checksum = 0
        self.length = 0
        path.touch(exist_ok=False)

    def append(self, values: Array) -> None:
        content = np.ascontiguousarray(values, self.dtype).data
        with self.path.open("ab") as file:
            file.write(content)
        self._checksum = zlib.crc32(content, self._checksum)
        self.length += len(values)

    def finish(self) -> Stamp:
        with self.path.open("ab") as file:
            os.fsync(file.fileno())
        status = self.path.stat()
        return {"size": status.st_size, "modified": status.st_mtime_ns, "crc32": self._checksum}


def map_file(path: Path, stamp: Stamp) -> Array:
    """The file's bytes. Reading them all is slow, so only a file touched since its writing is checked."""
    damaged = GraphError(
        f"The snapshot's file {path} is missing or damaged. Load or copy it again with --replace."
    )
    if not path.is_file() or (status := path.stat()).st_size != stamp["size"]:
        raise damaged
    with path.open("rb") as file:
        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if status.st_size else b""
    if status.st_mtime_ns != stamp["modified"]:
        if zlib.crc32(content) != stamp["crc32"]:
            raise damaged
        with suppress(OSError):  # a copy in a read-only place is checked each time
            os.utime(path, ns=(status.st_atime_ns, stamp["modified"]))
    return np.frombuffer(content, np.uint8)
