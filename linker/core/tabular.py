"""Mentions as the rows of a table, for files and for pandas."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from linker.core.drawing import safe
from linker.core.extras import require_extra
from linker.core.records import Annotation, DescribedMention

if TYPE_CHECKING:
    import pandas as pd

_LINK = {
    "start": int,
    "end": int,
    "text": str,
    "title": str,
    "url": str,
    "page_id": int,
    "wikidata": str,
    "confidence": float,
}
_DESCRIPTION = {"description": str, "categories": list}
_ENTITY = {"type": str, "entity": str, "kb_id": str}
_DTYPES = {int: "Int64", float: "float64", str: "string", list: "object"}


def columns_of(*, describe: bool = False, pages: bool = False, entities: bool = False) -> dict[str, type]:
    """The columns after the document's id."""
    last: dict[str, type] = {"page": int} if pages else {}
    return (
        _LINK
        | (_DESCRIPTION if describe else {})
        | _ENTITY
        | last
        | ({"salience": float} if entities else {})
    )


def cells_of(annotation: Annotation, columns: Mapping[str, type]) -> Iterator[list[Any]]:
    """A row for each mention. Its `salience` is its entity's."""
    salience = annotation.salience()
    for mention in annotation.mentions:
        yield [
            salience.get(mention.entity) if name == "salience" else getattr(mention, name, None)
            for name in columns
        ]


def safe_cell(cell: Any) -> Any:
    """Without what Excel or Arrow refuses, in a list's items too."""
    if isinstance(cell, list):
        return list(map(safe_cell, cell))
    return safe(cell) if isinstance(cell, str) else cell


def to_pandas(annotations: Annotation | Iterable[Annotation]) -> "pd.DataFrame":
    """A row for each mention, with the columns of a CSV output. A document with no `id` has its number.

    >>> from linker import Linker
    >>> with Linker("sample") as linker:
    ...     table = to_pandas(linker.annotate_many(["Venus is a planet.", "NASA"]))
    >>> table.loc[table["type"] == "organisation", ["id", "title"]].to_dict("records")
    [{'id': 1, 'title': 'NASA'}]
    """
    require_extra("pandas")
    import pandas as pd

    several = [annotations] if isinstance(annotations, Annotation) else list(annotations)
    columns = columns_of(
        describe=any(isinstance(first, DescribedMention) for one in several for first in one.mentions[:1]),
        pages=any(one.document.pages for one in several),
        entities=any(one.entities is not None for one in several),
    )
    rows = [
        [number if one.document.id is None else one.document.id, *cells]
        for number, one in enumerate(several)
        for cells in cells_of(one, columns)
    ]
    table = pd.DataFrame(safe_cell(rows), columns=["id", *columns])
    return table.astype({name: _DTYPES[kind] for name, kind in columns.items()})
