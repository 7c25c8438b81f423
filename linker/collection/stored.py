"""What `linker annotate` wrote, read back as annotations."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import Any, Literal

from linker.core.console import notice
from linker.core.errors import InputError
from linker.core.files import located
from linker.core.records import TYPES, UNKNOWN, Annotation, Document, Mention, SalientEntity, Span, type_index
from linker.documents.formats import unescaped_cell
from linker.documents.rows import parse_row
from linker.documents.sources import KINDS_WITH_FIELDS, MARKUPS, InputOptions, Record, parse_record
from linker.documents.spans import mentions_of
from linker.documents.tables import Row

# A file holds texts, a row for each annotated document, or a row for each mention.
Content = Literal["texts", "documents", "mentions"]

_OF_A_MENTION = frozenset(["start", "end", "title", "confidence"])
_LOOK_AHEAD = 1_000  # rows


def by_content(records: Iterable[Record]) -> Iterator[tuple[Content, Iterator[Record]]]:
    """Runs of files that hold the same."""

    def labelled() -> Iterator[tuple[Content, Record]]:
        for _, file in groupby(records, itemgetter(0)):
            content, again = _looked_into(file)
            yield from ((content, record) for record in again)

    return ((content, map(itemgetter(1), run)) for content, run in groupby(labelled(), itemgetter(0)))


def _looked_into(file: Iterator[Record]) -> tuple[Content, Iterable[Record]]:
    """What a file holds, and still all its records. An empty `mentions` tells nothing: posts have those."""
    ahead, has_rows = [], False
    for record in islice(file, _LOOK_AHEAD):
        ahead.append(record)
        with suppress(InputError):  # it is reported when it is read
            if content := _content_of(parse_row(record[-1])) if record[1] in KINDS_WITH_FIELDS else "texts":
                return content, chain(ahead, file)
            has_rows = True
    if has_rows:
        notice(f"{ahead[0][0]} starts with empty 'mentions', and is read as the output of 'linker annotate'.")
    return "documents" if has_rows else "texts", chain(ahead, file)


def _content_of(row: Row) -> Content | None:
    if {name.lower() for name in row} >= _OF_A_MENTION:
        return "mentions"
    if (mentions := row.get("mentions")) == []:
        return "documents" if row.get("entities") == [] else None
    first = mentions[0] if isinstance(mentions, list) else None
    return "documents" if isinstance(first, dict) and first.keys() >= _OF_A_MENTION else "texts"


def annotations_in(
    records: Iterable[Record], content: Content, reading: InputOptions, report: Callable[[str], None]
) -> Iterator[Annotation]:
    """A bad record is reported and passed over. From a row for each mention, documents have only entities."""

    def parsed(parse: Callable[[Record], Any]) -> Iterator[Any]:
        for record in records:
            try:
                yield parse(record)
            except InputError as error:
                report(str(error))

    if content == "documents":
        yield from parsed(lambda record: _annotation_of(record, reading))
        return
    for (_, identifier), rows in groupby(parsed(_row_of_mention), itemgetter(0)):
        entities: dict[str, SalientEntity] = {}
        for _, entity in rows:
            if entity:
                entities.setdefault(entity.entity, replace(entity, mentions=0)).mentions += 1
        yield Annotation(Document("", identifier), [], entities=list(entities.values()))


def _annotation_of(record: Record, reading: InputOptions) -> Annotation:
    name, kind, line, raw = record
    with located(name, line):
        row = parse_row(raw)
    stored: Row = {field: row.pop(field) for field in ("mentions", "entities") if field in row}
    # A whole file's id is its path, which tells its markup.
    source = InputOptions().kind_of(str(row.get("id")))
    markup = reading.markup or (source if source in MARKUPS else None)
    document = parse_record((name, kind, line, row), InputOptions(markup=markup))
    with located(name, line):
        spans = sorted(mentions_of(stored, document.text), key=itemgetter(0))
        mentions = [_mention_of(span, fields) for span, fields in spans]
        return Annotation(document, mentions, entities=_entities_of(stored.get("entities")))


def _mention_of(span: Span, fields: Row) -> Mention:
    texts = text, title, url, kind, entity, kb_id = [
        fields.get(name) or None for name in ("text", "title", "url", "type", "entity", "kb_id")
    ]
    confidence: Any = fields.get("confidence")
    if (index := type_index(kind)) is not None:
        kind = TYPES[index]
    is_probability = isinstance(confidence, float | int) and 0 <= confidence <= 1
    if not (is_probability and _are_texts(texts) and kind in (None, *TYPES)):
        raise InputError(f"the mention from {span[0]} to {span[1]} is not as 'linker annotate' writes one.")
    return Mention(*span, text or "", title, url, None, None, confidence, kind, entity or title, kb_id)


def _entities_of(stored: Any) -> list[SalientEntity] | None:
    """None unless they are ours: a post may have a field of this name, which the output passes on."""
    try:
        entities = [SalientEntity(**one) for one in stored]
        are_sound = all(
            one.title
            and one.entity
            and _are_texts([one.title, one.type, one.entity, one.url, one.kb_id])
            and type(one.mentions) is int
            and one.mentions > 0
            and 0 <= one.salience <= 1
            for one in entities
        )
    except TypeError:
        return None
    return entities if entities and are_sound else None


def _are_texts(values: list[Any]) -> bool:
    return all(value is None or type(value) is str for value in values)


def _row_of_mention(record: Record) -> tuple[tuple[str, Any], SalientEntity | None]:
    """The row's document, and what it mentions. Only a table from `annotate --entities` has a salience."""
    name, _, line, raw = record
    with located(name, line):
        row = {column.lower(): unescaped_cell(cell) for column, cell in parse_row(raw).items()}
        try:
            span, row["confidence"] = (
                (int(_number(row["start"])), int(_number(row["end"]))),
                _number(row["confidence"]),
            )
            salience = math.nan if row.get("salience") in (None, "") else _number(row["salience"])
        except (KeyError, TypeError, ValueError, OverflowError):
            raise InputError("'start', 'end', 'confidence' and 'salience' must be numbers.") from None
        one, document = _mention_of(span, row), (name, row.get("id"))
    if one.entity is None:
        return document, None
    title = one.title or one.entity.removeprefix(UNKNOWN)
    return document, SalientEntity(title, one.type, 1, salience, one.entity, url=one.url, kb_id=one.kb_id)


def _number(cell: Any) -> float:
    """A spreadsheet may have saved it with a decimal comma."""
    return float(str(cell).replace(",", "."))
