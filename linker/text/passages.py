"""Documents into batches of bounded size: a very long one is cut up, and short ones may be joined."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from operator import index

from linker.core.errors import InputError
from linker.core.records import MAX_TEXT_LENGTH, Annotation, Document, Mention, Span
from linker.core.sizes import batched_by_size

BATCH_LENGTH = 200_000
# What a text costs whatever its length, so that a stream of empty ones is batched too.
OVERHEAD = 20
_SEPARATOR = "\n\n"


def checked(document: str | Document) -> Document:
    if isinstance(document, str):
        document = Document(document)
    elif not isinstance(document, Document) or not isinstance(document.text, str):
        given = document.text if isinstance(document, Document) else document
        raise InputError(f"A text must be a str, not {type(given).__name__}.")
    length = len(document.text)
    if length > MAX_TEXT_LENGTH:
        raise InputError(
            f"The text has {length:,} characters, and the limit is {MAX_TEXT_LENGTH:,}. Split it."
        )
    if document.prose is not None and len(document.prose) != length:
        raise InputError("A document's prose must be as long as its text.")
    for start, end in map(_offsets, document.spans or ()):
        if not 0 <= start < end <= length:
            raise InputError(f"The span {start}-{end} is empty or outside the text, of {length} characters.")
    return document


def _offsets(span: Span) -> Span:
    try:
        start, end = map(index, span)
    except (TypeError, ValueError):
        raise InputError(f"A span is a pair of whole numbers, (start, end), not {span!r:.60}.") from None
    return start, end


def batches_of(documents: Iterable[str | Document]) -> Iterator[list[Document]]:
    """A document longer than BATCH_LENGTH comes alone."""
    return batched_by_size(map(checked, documents), lambda one: len(one.text) + OVERHEAD, BATCH_LENGTH)


def prose_of(document: Document) -> str:
    return document.text if document.prose is None else document.prose


def split(document: Document) -> Iterator[tuple[int, Document]]:
    """Parts of at most about BATCH_LENGTH, cut at the strongest pause near, each with its offset."""
    prose, spans = prose_of(document), sorted(document.spans or ())
    cuts = [0]
    while len(prose) - cuts[-1] > BATCH_LENGTH:
        low, high = cuts[-1] + BATCH_LENGTH // 2, cuts[-1] + BATCH_LENGTH
        pauses = (prose.rfind(pause, low, high) for pause in ("\n\n", "\n\r\n", "\u2029", "\n", "。", " "))
        cut = next((place + 1 for place in pauses if place >= 0), high)
        for start, end in spans:
            if start < cut < end:
                cut = end
        cuts.append(cut)
    for start, end in pairwise([*cuts, len(prose)]):
        inside = [(a - start, b - start) for a, b in spans if start <= a < end]
        part = Document(document.text[start:end], spans=None if document.spans is None else inside)
        yield start, replace(part, prose=prose[start:end])


def parts_of(documents: Iterable[tuple[int, Document]]) -> Iterator[Document]:
    """Numbered documents, `split`. Each part has (its document's number, its offset there) as its id."""
    return (
        replace(part, id=(number, offset))
        for number, document in documents
        for offset, part in split(document)
    )


def rejoin(document: Document, parts: Iterable[tuple[int, Annotation]]) -> Annotation:
    mentions: list[Mention] = []
    warnings: tuple[str, ...] = ()
    for offset, part in parts:
        mentions += (_moved(mention, offset) for mention in part.mentions)
        warnings += part.warnings
    return paged(Annotation(document, mentions, warnings))


def join(documents: list[Document]) -> tuple[Document, list[int]]:
    """The documents as the paragraphs of one, and where each starts."""
    if len({document.spans is None for document in documents}) > 1:
        raise InputError("Texts that are linked together must all have spans, or none of them.")
    offsets = [0, *accumulate(len(document.text) + len(_SEPARATOR) for document in documents[:-1])]
    spans: list[Span] = [
        (start + offset, end + offset)
        for document, offset in zip(documents, offsets, strict=True)
        for start, end in document.spans or ()
    ]
    text = _SEPARATOR.join(document.text for document in documents)
    prose = _SEPARATOR.join(map(prose_of, documents))
    return Document(text, spans=None if documents[0].spans is None else spans, prose=prose), offsets


def unjoin(joined: Annotation, documents: list[Document], offsets: list[int]) -> list[Annotation]:
    annotations = [Annotation(document, [], joined.warnings) for document in documents]
    for mention in joined.mentions:
        number = bisect_right(offsets, mention.start) - 1
        annotations[number].mentions.append(_moved(mention, -offsets[number]))
    return list(map(paged, annotations))


def paged(annotation: Annotation) -> Annotation:
    """Give each mention its page, if the document has pages."""
    if pages := annotation.document.pages:
        for mention in annotation.mentions:
            mention.page = bisect_right(pages, mention.start)
    return annotation


def _moved(mention: Mention, offset: int) -> Mention:
    mention.start += offset
    mention.end += offset
    return mention


def as_document(text: str | Document, spans: Iterable[Span] | None = None) -> Document:
    document = checked(text)
    return document if spans is None else checked(replace(document, spans=list(spans)))
