"""What is plain from the characters alone: HTML escapes, line ends and the items of lists."""

import re
from collections.abc import Iterator
from html import unescape
from html.entities import html5

from linker.text.characters import BLOCK_END, PAD, SKIP
from linker.text.draft import Draft, Edit
from linker.text.search import Search

# Text that was escaped twice has "&amp;eacute;". The commonest escapes are also seen without their semicolon.
_ESCAPE = re.compile(
    r"&(?:amp;){0,3}([a-zA-Z][a-zA-Z0-9]{1,31};|#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|(?:amp|[lg]t|quot|nbsp)\b)"
)
_LONE_RETURN = re.compile(rf"\r(?!{PAD}*+\r?\n)")
_AFTER_SOFT_HYPHEN = re.compile(rf"\u00ad{PAD}*+([ \t]*+\r?\n[ \t>]*+| )(?=\w)")
_BULLETS = "•‣⁃∙\u25a0-\u25ff"
_PICTURES = "\u2190-\u21ff\u2600-\u27bf\u2b00-\u2bff\uf000-\uf8ff\U0001f300-\U0001faff"
_ITEM = Search(
    "\n" + BLOCK_END,
    rf"""[ \t\u00a0]*+
    (?: (?P<bullet> [-–—*+·{_BULLETS}{_PICTURES}] | \#++[ ] | \(?[a-z]\)[ \t] )
      | (?P<label> [(\[]? (?P<number>[0-9]{{1,3}}) [.)\]] ) (?=[ \t\u00a0]|[^\W\d]) )""",
)


def unescaped(draft: Draft) -> Iterator[Edit]:
    """Each escape as its character."""
    for escape in _ESCAPE.finditer(draft.text):
        if escape[1] in html5 or escape[1].startswith("#"):
            yield escape.start(), unescape(f"&{escape[1]}").ljust(len(escape[0]), PAD)
        elif escape.start(1) > escape.start() + 1:  # "AT&amp;T;"
            yield escape.start(), "&".ljust(escape.start(1) - escape.start(), PAD)


def line_ends(draft: Draft) -> Iterator[Edit]:
    """A carriage return is invisible before a line feed. Alone, it ends a line."""
    return ((found.start(), "\n") for found in _LONE_RETURN.finditer(draft.text))


def soft_hyphens(draft: Draft) -> Iterator[Edit]:
    """A word that a soft hyphen breaks goes on in the next line."""
    return ((found.start(1), SKIP * len(found[1])) for found in _AFTER_SOFT_HYPHEN.finditer(draft.text))


def list_items(draft: Draft) -> Iterator[Edit]:
    """A break before each item. A number labels one only in a sequence, for "Apollo\\n11." may be prose."""
    items = list(_ITEM.finditer(draft.text))
    numbered = {
        item: (draft.text_number(item.start()), int(item["number"])) for item in items if item["label"]
    }
    labels = set(numbered.values())
    for item in items:
        if item["bullet"]:
            yield item.start(), BLOCK_END
        else:
            text, number = numbered[item]
            if (text, number - 1) in labels or (text, number + 1) in labels:
                yield draft.blank(*item.span("label"))
