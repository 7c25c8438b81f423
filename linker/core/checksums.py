"""JSON objects that end in their own checksum, since compiled code trusts the numbers in them."""

import zlib
from typing import Any

import orjson


def with_checksum(json: bytes) -> bytes:
    """`json` is an object with at least one entry."""
    body = json.removesuffix(b"}").rstrip()
    return body + b',"crc32":%d}' % zlib.crc32(body)


def parse_checked(json: bytes) -> dict[str, Any]:
    """Raises ValueError if it is damaged. An object written by hand needs no checksum."""
    content = orjson.loads(json)
    if not isinstance(content, dict):
        raise ValueError("not a JSON object")
    if "crc32" in content and content.pop("crc32") != zlib.crc32(json.rpartition(b',"crc32"')[0]):
        raise ValueError("wrong checksum")
    return content
