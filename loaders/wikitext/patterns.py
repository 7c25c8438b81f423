"""Read `inline_templates.txt`, and turn its patterns into steps that compiled code can follow."""

import html
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .marks import LITERAL, PIPE
from .names import key_of

# A step is an action, a code or a parameter's key, and the key of the value that EXPECT asks for.
Steps = NDArray[np.int64]
WRITE, INSERT, EXPECT, BEGIN_LINK, END_LINK, END_PATTERN, END_TEMPLATE = range(7)

_PIECE = re.compile(r"\{(\w+)(?:=([^{}]+))?\}|\[\[|\]\]|&#?\w+;|.")
_MARKUP = {"[[": (BEGIN_LINK, 0, 0), "]]": (END_LINK, 0, 0), "|": (WRITE, PIPE, 0)}


class Patterns(NamedTuple):
    steps: Steps
    first_steps: dict[str, int]  # by a template's name; never 0


@cache
def read_patterns() -> Patterns:
    steps = [(END_TEMPLATE, 0, 0)]
    first_steps: dict[str, int] = {}
    text = files(__package__).joinpath("inline_templates.txt").read_text(encoding="utf-8")
    for heading, patterns in re.findall(r"^([^#\s].*)\n((?: .*\n)*)", text, re.MULTILINE):
        names = heading.split(", ")
        for group in [[name] for name in names] if "{NAME}" in patterns else [names]:
            first_steps |= dict.fromkeys(group, len(steps))
            for pattern in patterns.replace("{NAME}", group[0]).splitlines() or [""]:
                steps += [*_steps_of(pattern.strip()), (END_PATTERN, 0, 0)]
            steps.append((END_TEMPLATE, 0, 0))
    return Patterns(np.array(steps, np.int64), first_steps)


def _steps_of(pattern: str) -> Iterator[tuple[int, int, int]]:
    for piece in _PIECE.finditer(pattern):
        if name := piece[1]:
            key = int(name) if name.isdecimal() else key_of(name)
            yield (EXPECT, key, key_of(piece[2])) if piece[2] else (INSERT, key, 0)
        else:
            yield _MARKUP.get(piece[0]) or (WRITE, ord(html.unescape(piece[0])) | LITERAL, 0)
