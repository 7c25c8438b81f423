"""Styled lines, wrapped to a terminal's width. Rich's tables take a millisecond a row."""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

Line = list[tuple[str, str]]  # pieces of text, each with its style

# Nearly all text is in these characters, which take one cell each.
_OF_OTHER_WIDTH = re.compile("[^ -¬®-˿‐-‧→✓]")


def width_of(text: str) -> int:
    return cell_len(text) if _OF_OTHER_WIDTH.search(text) else len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def cropped(text: str, width: int) -> str:
    """
    >>> cropped("the innermost planet", 14), cropped("the Sun", 14)
    ('the innermost…', 'the Sun')
    """
    return text if width_of(text) <= width else set_cell_size(text, width - 1) + "…" if width > 0 else ""


def wrapped(line: Line, width: int, *, label: Line | None = None, indent: int = 0) -> Iterator[Line]:
    """Lines that start at `indent`. The first has its `label` there, which must be as wide."""
    margin = [(" " * indent, "")]
    for start, end in breaks("".join([text for text, _ in line]), max(width - indent, 2)):
        pieces, offset = list(label or margin), 0
        for text, style in line:
            if offset < end and start < offset + len(text):
                pieces.append((text[max(start - offset, 0) : end - offset], style))
            offset += len(text)
        label = None
        yield pieces


def breaks(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends: at a space, or inside a word that is longer than a line.

    >>> list(breaks("to 東京都庁舎 now", 6))
    [(0, 2), (3, 6), (6, 8), (9, 12)]
    """
    start, is_narrow = 0, not _OF_OTHER_WIDTH.search(text)
    while True:
        end = start + width
        while not is_narrow and cell_len(text[start:end]) > width:
            end -= 1
        if end >= len(text):
            yield start, len(text)
            return
        if (space := text.rfind(" ", start + 1, end + 1)) >= 0:
            end = space
        yield start, end
        start = end
        while text[start : start + 1] == " ":
            start += 1
        if start == len(text):
            return


def rendered(lines: Iterable[Line], console: Console) -> str:
    """With as much style as the console takes."""
    if console.color_system is None:
        return "\n".join("".join([text for text, _ in line]).rstrip() for line in lines).rstrip()
    segments = (Segment(text, Style.parse(style)) for line in lines for text, style in [*line, ("\n", "")])
    with console.capture() as captured:
        console.print(Segments(segments), crop=False)
    return captured.get().rstrip()
