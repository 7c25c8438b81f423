"""Decompression. The blocks of a bz2 file can be read from any place in it, and so in parallel.

A block starts with a 48-bit marker, at any bit, and so does the end of a stream. Cut out and wrapped
as a stream of its own, a block is read by indexed_bzip2, which verifies its checksum and is
several times as fast as Python's own decoder.
"""

import bz2
import gzip
import io
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import takewhile
from pathlib import Path
from typing import IO, cast

import indexed_bzip2
import numpy as np
from numpy.typing import NDArray

from linker.core.jit import jit

_BLOCK = 0x314159265359
_STREAM_END = 0x177245385090
_MARKER_BITS = 48
_CHECKSUM_BITS = 32
_HEADER = b"BZh9"
_GZIP, _SEVEN_ZIP = b"\x1f\x8b", b"7z\xbc\xaf\x27\x1c"
_LONGEST_BLOCK = 1 << 21
_SEARCH_BYTES = 1 << 19

# The two bytes that can come just before a marker's last byte.
_IN_MARKER = np.zeros(1 << 16, np.bool_)
_IN_MARKER[[kind << shift >> 8 & 0xFFFF for kind in (_BLOCK, _STREAM_END) for shift in range(8)]] = True


def is_bz2(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(3) == _HEADER[:3]


def decompressed(file: IO[bytes]) -> AbstractContextManager[IO[bytes]]:
    """The content of a plain, bz2, gzip or 7z file, whatever its name. The file stays open."""
    magic = file.read(len(_SEVEN_ZIP))
    file.seek(0)
    if magic == _SEVEN_ZIP:
        from .seven_zip import unpacked_7z

        return unpacked_7z(file)
    if magic.startswith(_HEADER[:3]):
        return bz2.BZ2File(file)
    return cast(IO[bytes], gzip.GzipFile(fileobj=file)) if magic.startswith(_GZIP) else nullcontext(file)


def bz2_is_finished(file: IO[bytes]) -> bool:
    """Whether the last block is followed by the end of a stream, as it is in no broken download."""
    tail = list(_markers(file, max(0, file.seek(0, 2) - _LONGEST_BLOCK)))
    return bool(tail) and tail[-1][1] == _STREAM_END


def bz2_blocks(file: IO[bytes], start: int) -> Iterator[tuple[int, bytes]]:
    """Yield the byte offset and the content of each block that begins at or after the byte `start`.

    Raises EOFError if the file is cut short, and OSError if it is damaged.
    """
    size = file.seek(0, 2)
    markers = _markers(file, start)
    bit, kind = next(markers, (8 * size, _STREAM_END))
    if start == 0 and bit != 8 * len(_HEADER):
        raise OSError("its first block is missing")
    first = start > 0
    while bit < 8 * size:
        end, next_kind = next(markers, (8 * size, 0))
        if kind == _STREAM_END:
            # Whatever lay between two streams would be lost unnoticed.
            gap = (end + 7) // 8 - (bit + _MARKER_BITS + _CHECKSUM_BITS + 7) // 8
            if next_kind and gap != len(_HEADER):
                raise OSError("a stream has no beginning")
        elif not next_kind:
            raise EOFError
        elif (content := _block(file, bit, end)) is not None:
            yield bit // 8, content
        elif not (first and _inside_block(file, bit, end)):
            # Once in a thousand dumps the size of Wikipedia's, a block's data holds a marker by chance.
            end, next_kind = next(markers, (8 * size, 0))
            if (content := _block(file, bit, end)) is None:
                raise OSError(f"the block at byte {bit // 8:,} fails its checksum")
            yield bit // 8, content
        bit, kind, first = end, next_kind, False


def _inside_block(file: IO[bytes], bit: int, end: int) -> bool:
    """Whether the marker at `bit` is only data of the block before it."""
    earlier = takewhile(lambda marker: marker[0] < bit, _markers(file, max(0, bit // 8 - _LONGEST_BLOCK)))
    return _block(file, max(earlier, default=(bit, _BLOCK))[0], end) is not None


def _block(file: IO[bytes], start: int, end: int) -> bytes | None:
    """The content of the block between two bit offsets, or None if that is no sound block."""
    length = end - start
    if not _MARKER_BITS + _CHECKSUM_BITS < length < 8 * _LONGEST_BLOCK:
        return None
    file.seek(start // 8)
    bits = int.from_bytes(file.read((end + 7) // 8 - start // 8)) >> (-end % 8) & ((1 << length) - 1)
    checksum = bits >> (length - _MARKER_BITS - _CHECKSUM_BITS) & ((1 << _CHECKSUM_BITS) - 1)
    stream = bits << (_MARKER_BITS + _CHECKSUM_BITS) | _STREAM_END << _CHECKSUM_BITS | checksum
    length += _MARKER_BITS + _CHECKSUM_BITS
    whole = io.BytesIO(_HEADER + (stream << (-length % 8)).to_bytes((length + 7) // 8))
    try:
        with indexed_bzip2.open(whole, parallelization=1) as content:
            return cast(bytes, content.read())
    except (OSError, ValueError, RuntimeError, EOFError):
        return None


def _markers(file: IO[bytes], start: int) -> Iterator[tuple[int, int]]:
    """Yield the bit offset and the kind of each marker that begins at or after the byte `start`."""
    while True:
        file.seek(start)
        window = np.frombuffer(file.read(_SEARCH_BYTES + _MARKER_BITS // 8), np.uint8)
        if not len(window):
            return
        bit, kind = _find_marker(window, 0)
        while kind and bit < 8 * _SEARCH_BYTES:
            yield 8 * start + bit, kind
            bit, kind = _find_marker(window, bit + 1)
        start += _SEARCH_BYTES


@jit
def _find_marker(data: NDArray[np.uint8], first_bit: int) -> tuple[int, int]:
    recent = 0
    for at in range(first_bit // 8, len(data)):
        recent = recent << 8 | int(data[at])
        if _IN_MARKER[recent >> 8 & 0xFFFF]:
            for shift in range(7, -1, -1):
                kind = recent >> shift & ((1 << _MARKER_BITS) - 1)
                bit = 8 * (at + 1) - shift - _MARKER_BITS
                if kind in (_BLOCK, _STREAM_END) and bit >= first_bit:
                    return bit, kind
    return 0, 0
