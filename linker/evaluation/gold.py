"""Gold files: JSON Lines, the IITB set's own format, and NIF."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

from linker.core.console import notice
from linker.core.errors import InputError
from linker.core.files import check_length, content_suffix, decoded, located, read_whole
from linker.core.records import CONCEPT, TYPES, Document, GoldDocument, GoldMention, Span
from linker.documents.nif import read_nif, title_of
from linker.documents.rows import read_rows
from linker.documents.spans import checked_span, mentions_of
from linker.documents.tables import Row
from linker.graph.interface import Graph

_IITB_TEXTS = "crawledDocs"
_SHIFTED_SHARE = 0.02


@dataclass
class UnfinishedDocument(GoldDocument):
    """Nobody has checked the text outside its mentions, so a link there is neither right nor wrong."""


def read_gold(path: str | Path, *, encoding: str = "utf-8") -> list[GoldDocument]:
    """Read a gold set. Mentions come in text order, one for each span, with every title given for it."""
    path = Path(path)
    suffix = content_suffix(path.name)
    if path.is_dir():
        documents = _read_iitb(_iitb_annotations(path), encoding)
    elif suffix == ".xml":
        documents = _read_iitb(path, encoding)
    elif suffix in (".ttl", ".nif", ".nt"):
        turtle = _read_text(path, encoding)
        with located(path):
            documents = read_nif(turtle)
    else:
        documents = []
        rows = read_rows(path, required=["text", "mentions"], optional=["id", "finished"], encoding=encoding)
        for line, row in rows:
            with located(path, line):
                documents.append(_document_of(row, line))
    if not any(document.mentions for document in documents):
        raise InputError(f"{path}: holds no labelled mention. Gold is JSON Lines, IITB or NIF.")
    if not has_links(documents):
        raise InputError(
            f"{path}: no mention has a link, so there is nothing to score or learn. "
            "A link is a title, or a URI of DBpedia, Wikidata or a wiki."
        )
    _doubt_offsets(path, documents)
    if unfinished := len(documents) - len(finished_among(documents)):
        notice(
            f"{path}: {unfinished:,} of {len(documents):,} documents are unfinished: only their labels count."
        )
    return documents


def finished_among(gold: Sequence[GoldDocument]) -> list[GoldDocument]:
    """Only these show where linking should stop."""
    return [document for document in gold if not isinstance(document, UnfinishedDocument)]


def has_links(gold: Iterable[GoldDocument]) -> bool:
    return any(mention.titles for document in gold for mention in document.mentions)


def documents_of(gold: Iterable[GoldDocument], *, given_spans: bool) -> list[Document]:
    """What the linker may see of a gold set."""
    return [
        Document(
            document.text,
            document.id,
            [(mention.start, mention.end) for mention in document.mentions] if given_spans else None,
        )
        for document in gold
    ]


def selected(
    gold: Sequence[GoldDocument], graph: Graph, admits: Callable[[str | None], bool]
) -> list[GoldDocument]:
    """With only the mentions of the types that `admits` takes. A type is None for a name with no article."""
    titles = sorted({title for document in gold for mention in document.mentions for title in mention.titles})
    ids = graph.resolve(titles)
    types = dict(
        zip(compress(titles, ids >= 0), (one.type for one in graph.articles(ids[ids >= 0])), strict=True)
    )

    def is_wanted(text: str, mention: GoldMention) -> bool:
        guess = None if text[mention.start].isupper() else TYPES[CONCEPT]
        known = [types[title] for title in mention.titles if title in types]
        return any(map(admits, known)) if known else admits(guess)

    return [replace(one, mentions=[m for m in one.mentions if is_wanted(one.text, m)]) for one in gold]


def _doubt_offsets(path: Path, documents: list[GoldDocument]) -> None:
    """A text that was edited after labelling still parses, and would only score badly."""
    phrases = [document.text[one.start : one.end] for document in documents for one in document.mentions]
    odd = [phrase for phrase in phrases if phrase != phrase.strip()]
    if len(odd) > _SHIFTED_SHARE * len(phrases):
        notice(
            f"{path}: {len(odd):,} of {len(phrases):,} spans begin or end in a space, as in {odd[0]!r:.60}. "
            "Check that the offsets count code points in the text as it is now."
        )


def _document_of(row: Row, line: int) -> GoldDocument:
    text = row["text"]
    if not isinstance(text, str):
        raise InputError(f"'text' must be a string, not {text!r:.60}.")
    check_length(text)
    labels = []
    for span, mention in mentions_of(row, text):
        if "title" not in mention:
            raise InputError(f"the mention at {span[0]} has no 'title'. Write null for no link.")
        title = mention["title"]
        if not isinstance(title, str | None):
            raise InputError(f"the 'title' at {span[0]} must be a string or null, not {title!r:.60}.")
        labels.append((span, title))
    kind = GoldDocument if _is_finished(row.get("finished")) else UnfinishedDocument
    return kind(row.get("id", line), text, _merged(labels))


def _is_finished(value: object) -> bool:
    """In a table it is a word."""
    word = "" if value is None else str(value).strip().lower()
    if word not in ("", "true", "1", "false", "0"):
        raise InputError(f"'finished' must be true or false, not {value!r:.60}.")
    return word not in ("false", "0")


def _merged(labels: Iterable[tuple[Span, str | None]]) -> list[GoldMention]:
    titles: dict[Span, set[str]] = defaultdict(set)
    for span, title in labels:
        if title and title.startswith(("http://", "https://")):
            title = title_of(title)
        titles[span].add(" ".join((title or "").replace("_", " ").split()))
    return [GoldMention(*span, frozenset(titles[span] - {""})) for span in sorted(titles)]


def _iitb_annotations(folder: Path) -> Path:
    files = [path for path in folder.glob("*.[xX][mM][lL]") if not path.name.startswith(".")]
    if len(files) != 1:
        raise InputError(
            f"{folder}: an IITB folder has one XML file beside {_IITB_TEXTS}/, and this has {len(files)}. "
            "Name the gold file itself."
        )
    return files[0]


def _read_iitb(path: Path, encoding: str) -> list[GoldDocument]:
    from lxml import etree

    try:
        root = etree.fromstring(path.read_bytes().lstrip(), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}: not valid XML ({error.msg}).") from error

    folder = path.parent / _IITB_TEXTS if (path.parent / _IITB_TEXTS).is_dir() else path.parent
    files = {file.name: file for file in folder.iterdir()}
    texts: dict[str, str] = {}
    labels: dict[str, list[tuple[Span, str | None]]] = defaultdict(list)
    for element in root.iter("{*}annotation"):
        with located(path, element.sourceline):
            name = element.findtext("{*}docName", "").strip()
            if name not in files:
                raise InputError(f"the document {name!r} is not in {folder}.")
            if name not in texts:
                texts[name] = _read_text(files[name], encoding)
            try:
                start, length = (int(element.findtext(tag, "")) for tag in ("{*}offset", "{*}length"))
            except ValueError as error:
                raise InputError("<offset> and <length> must be whole numbers.") from error
            span = checked_span(start, start + length, texts[name])
            labels[name].append((span, element.findtext("{*}wikiName")))
    return [GoldDocument(name, text, _merged(labels[name])) for name, text in texts.items()]


def _read_text(path: Path, encoding: str) -> str:
    with path.open("rb") as binary, decoded(binary, str(path), encoding=encoding) as stream, located(path):
        return read_whole(stream)
