"""The id of a document that brings none."""

import re
from pathlib import PurePath
from typing import Self


class Place(str):
    """`path:line`, or the path of a whole file. It is spelled as the user typed it, so it is no identity."""

    __slots__ = ("line", "path")
    path: str
    line: int

    @classmethod
    def of(cls, path: str, line: int) -> Self:
        place = cls(f"{path}:{line}" if line else path)
        place.path, place.line = path, line
        return place

    @classmethod
    def in_id(cls, identifier: object, file_name: str) -> Self | None:
        """The place that a stored id is, if it is one in a file of this name.

        >>> Place.in_id("../posts.csv:7", "posts.csv").line
        7
        """
        found = re.fullmatch(r"(.*?)(?::([0-9]{1,18}))?", str(identifier), re.DOTALL)
        return (
            cls.of(found[1], int(found[2] or 0)) if found and PurePath(found[1]).name == file_name else None
        )
