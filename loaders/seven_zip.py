"""The dump in a 7z archive, as a stream. py7zr only writes, so a thread has it write into a pipe."""

import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from io import BufferedReader, FileIO
from typing import IO, TYPE_CHECKING, BinaryIO, cast

import py7zr
from py7zr.io import NullIO, Py7zIO, WriterFactory

from linker.core.errors import InputError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


@contextmanager
def unpacked_7z(file: IO[bytes]) -> Iterator[IO[bytes]]:
    """Reading raises OSError where the archive is damaged. Nothing is unpacked to disk."""
    source, sink = os.pipe()
    # The reader closes first, which ends a writer that has more to write.
    with (
        ThreadPoolExecutor(1) as thread,
        BufferedReader(_Source(source, thread.submit(_unpack, file, sink))) as xml,
    ):
        yield xml


def _unpack(file: IO[bytes], sink: int) -> None:
    try:
        with open(sink, "wb") as pipe, py7zr.SevenZipFile(cast(BinaryIO, file)) as archive:
            names = [member.filename for member in archive.list() if not member.is_directory]
            dumps = [name for name in names if name.lower().endswith(".xml")] or names
            if len(dumps) != 1:
                raise InputError(f"{file.name} holds {len(dumps)} files that could be the dump. Unpack it.")
            archive.extract(targets=dumps, factory=_Sink(pipe))
    except py7zr.PasswordRequired:
        raise InputError(f"{file.name} needs a password. Unpack it.") from None
    except py7zr.UnsupportedCompressionMethodError:
        raise InputError(f"{file.name} is packed by a method that Linker cannot read. Unpack it.") from None
    except (InputError, OSError, MemoryError):
        raise
    except Exception as error:  # each of its decoders has errors of its own
        raise OSError("its 7z data is cut short or fails a check") from error


class _Source(FileIO):
    """The pipe's reading end. Where the data ends, it raises what stopped the writer."""

    def __init__(self, descriptor: int, writing: Future[None]) -> None:
        super().__init__(descriptor)
        self._writing = writing

    def readinto(self, buffer: "WriteableBuffer") -> int:
        size = super().readinto(buffer)
        if not size:
            self._writing.result()
        return size or 0


class _Sink(NullIO, WriterFactory):
    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe = pipe

    def create(self, filename: str) -> Py7zIO:
        return self

    def write(self, data: bytes | bytearray) -> int:
        return self._pipe.write(data)
