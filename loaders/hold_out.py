"""Gold files from the articles that a load leaves out: short fragments, and the articles whole."""

import hashlib
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson

from linker.core.console import notice
from linker.core.errors import UsageError
from linker.core.folders import write_atomically
from linker.graph.tables import SENSES, TableSource
from linker.text.phrases import Phrases

from . import titles
from .anchors import AnchorIndex
from .spill import numpy_of
from .texts import read_pages, read_texts, roles_in

FRAGMENTS, ARTICLES = "fragments.jsonl", "articles.jsonl"
FRAGMENT_WORDS = 30
FRAGMENTS_PER_ARTICLE = 10

_DIGESTS = ".linker-hold-out"  # of the files that loads have written to a folder
_FEWEST_WORDS = 20
_ID_PREFIX = "held-out:"
# In scripts without spaces, two characters count as a word.
_WORD = re.compile(r"[\u2e80-\u9fff]{1,2}|[^\s\u2e80-\u9fff]+")
_PARAGRAPH = re.compile(r"[^\n]+(?:\n[^\n]+)*")


class HeldLink(NamedTuple):
    start: int
    end: int
    title: str
    anchor: int
    article: int


class HeldArticle(NamedTuple):
    title: str  # or its id in a catalogue, where titles may repeat
    prose: str
    links: list[HeldLink]


def prepare_folder(folder: Path) -> None:
    """Refuse now a folder that cannot be made, or whose files may hold someone's work."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in (folder / FRAGMENTS, folder / ARTICLES):
        if not _is_replaceable(path):
            raise UsageError(
                f"{path} exists, and may hold your edits. Move it, or give --hold-out another folder."
            )


def read_held_out(folder: Path, piece: int) -> list[HeldArticle]:
    if titles.HELD_OUT not in numpy_of(roles_in(folder, piece)["role"]):
        return []
    texts = read_texts(folder, piece, (titles.HELD_OUT,))
    columns = ["title", "kb_id", "text", "prose_length"]
    pages = read_pages(folder, piece, (titles.HELD_OUT,), columns)[1].to_pylist()
    held = [
        HeldArticle(page["kb_id"] or page["title"], page["text"][: page["prose_length"]], [])
        for page in pages
    ]
    links = texts.links.with_anchors()
    anchors = AnchorIndex(folder).find(Phrases.of(texts.tokens, links.first, links.length).key).anchor
    numbers = np.stack([links.text, links.start, links.end, anchors, links.target], axis=1).tolist()
    for (text, start, end, anchor, article), title in zip(
        numbers, titles.titles_of(folder, links.target), strict=True
    ):
        if end <= len(held[text].prose):
            held[text].links.append(HeldLink(start, end, title, anchor, article))
    return held


def write_gold(held: list[HeldArticle], tables: TableSource, folder: Path) -> int:
    """Return the number of fragments."""
    held = sorted(held, key=lambda article: article.title)
    senses = _linked_senses(tables, {link.anchor for article in held for link in article.links})
    fragments = []
    for article in held:
        known = [link for link in article.links if link.article in senses.get(link.anchor, ())]
        found = list(_fragments(article.prose, [link for link in known if len(senses[link.anchor]) > 1]))
        kept = min(len(found), FRAGMENTS_PER_ARTICLE)
        for number in range(kept):
            fragments.append(_document(f"{article.title}#{number}", *found[number * len(found) // kept]))
    _write(folder / FRAGMENTS, fragments)
    _write(folder / ARTICLES, (_document(*article) for article in held if article.links))
    return len(fragments)


def _linked_senses(tables: TableSource, anchors: set[int]) -> dict[int, set[int]]:
    senses: dict[int, set[int]] = {}
    wanted = np.array(sorted(anchors), np.int32)
    for batch in tables.batches(SENSES):
        anchor, article = numpy_of(batch["anchor"]), numpy_of(batch["article"])
        for row in np.flatnonzero(np.isin(anchor, wanted) & (numpy_of(batch["count"]) > 0)):
            senses.setdefault(int(anchor[row]), set()).add(int(article[row]))
    return senses


def _fragments(prose: str, links: list[HeldLink]) -> Iterator[tuple[str, list[HeldLink]]]:
    """Runs of words around the links, each inside one paragraph, and no two overlapping."""
    starts = [link.start for link in links]
    for paragraph in _PARAGRAPH.finditer(prose):
        words = [word.span() for word in _WORD.finditer(prose, *paragraph.span())]
        inside = links[bisect_left(starts, paragraph.start()) : bisect_left(starts, paragraph.end())]
        used = 0
        for link in inside:
            word = bisect_right(words, link.start, key=lambda span: span[0]) - 1
            first = max(used, min(word - FRAGMENT_WORDS // 2, len(words) - FRAGMENT_WORDS))
            window = words[first : first + FRAGMENT_WORDS]
            if word < used or len(window) < _FEWEST_WORDS or link.end > window[-1][1]:
                continue
            start, end, used = window[0][0], window[-1][1], first + len(window)
            within = links[bisect_left(starts, start) : bisect_left(starts, end)]
            moved = [
                each._replace(start=each.start - start, end=each.end - start)
                for each in within
                if each.end <= end
            ]
            yield prose[start:end], moved


def _document(name: str, text: str, links: list[HeldLink]) -> dict[str, Any]:
    mentions = [{"start": link.start, "end": link.end, "title": link.title} for link in links]
    return {"id": _ID_PREFIX + name, "text": text, "mentions": mentions}


def _write(path: Path, documents: Iterable[dict[str, Any]]) -> None:
    content = b"".join(orjson.dumps(document) + b"\n" for document in documents)
    if not _is_replaceable(path):
        edited = path.rename(path.with_stem(f"{path.stem}-edited-{_digest(path.read_bytes())[:8]}"))
        notice(f"{path} was edited during the load. Your version is now {edited}.")
    with path.with_name(_DIGESTS).open("a", encoding="ascii") as digests:
        print(_digest(content), file=digests)
    write_atomically(path, content)


def _is_replaceable(path: Path) -> bool:
    """Whether it is missing, or just as some load wrote it."""
    digests = path.with_name(_DIGESTS)
    return not path.exists() or (
        digests.exists() and _digest(path.read_bytes()) in digests.read_text("ascii")
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
