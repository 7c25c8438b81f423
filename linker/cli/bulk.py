"""From records to output, a batch at a time. Workers parse and format too, or they would stand idle."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from linker.api import Linker
from linker.core.errors import InputError
from linker.core.files import packed
from linker.core.garbage import collect_rarely
from linker.core.records import Annotation, Document
from linker.core.sizes import batched_by_size
from linker.documents.formats import Format, output_format
from linker.documents.sources import STDIN_NAME, InputOptions, Record, parse_record
from linker.text.passages import BATCH_LENGTH, OVERHEAD


class Saving(NamedTuple):
    """`folder` is where relative inputs are, and `run` is the same for all batches of one command."""

    folder: Path
    run: str


@dataclass(frozen=True, kw_only=True)
class Job:
    """All that decides the output, but for the inputs."""

    graph: str
    reading: InputOptions
    method: str
    threshold: float | None
    names: bool
    types: str | None
    own: bool
    entities: bool = False
    describe: bool
    together: bool
    format: str
    with_ids: bool
    output_suffix: str
    pages: bool = False  # whether an input has them
    saving: Saving | None = None

    def writer(self) -> Format:
        plain = output_format(
            self.format,
            describe=self.describe,
            pages=self.pages,
            entities=self.entities,
            with_ids=self.with_ids,
        )
        pack = partial(packed, suffix=self.output_suffix)
        return Format(
            pack(plain.head), lambda batch: pack(plain.body(batch)), pack(plain.tail), plain.convert
        )


class Finished(NamedTuple):
    """A batch's output, and a line for each of its bad records and warnings."""

    output: bytes
    records: int
    problems: list[str]
    warnings: list[str]


class _Parsed(NamedTuple):
    documents: list[Document]
    sources: list[str]
    problems: list[str]


def fit_one_batch(size: int) -> bool:
    return size < BATCH_LENGTH


def batches_of(records: Iterable[Record]) -> Iterator[list[Record]]:
    return batched_by_size(records, lambda record: len(str(record[-1])) + OVERHEAD, BATCH_LENGTH)


def annotate_batches(linker: Linker, job: Job, batches: Iterable[list[Record]]) -> Generator[Finished]:
    """Finish each batch in this process. The linker sees one stream, which it may read ahead."""
    render = job.writer().body
    waiting: deque[_Parsed] = deque()
    annotations: list[Annotation] = []

    def documents() -> Iterator[Document]:
        for batch in batches:
            waiting.append(_parsed(batch, job.reading))
            yield from waiting[-1].documents

    def finished() -> Iterator[Finished]:
        while waiting and len(annotations) == len(waiting[0].documents):
            good, sources, problems = waiting.popleft()
            if job.saving:
                _save(linker, annotations, sources, job.method, job.saving)
            warnings = [
                warning if one.document.id is None else f"{one.document.id}: {warning}"
                for one in annotations
                for warning in one.warnings
            ]
            output = render(annotations)
            annotations.clear()
            yield Finished(output, len(good) + len(problems), problems, warnings)

    for annotation in linker.annotate_many(
        documents(),
        method=job.method,
        threshold=job.threshold,
        names=job.names,
        types=job.types,
        own=job.own,
        entities=job.entities,
        describe=job.describe,
        together=job.together,
    ):
        if len(annotations) == len(waiting[0].documents):
            yield from finished()
        annotations.append(annotation)
    yield from finished()


def annotate_on_workers(
    job: Job, batches: Iterable[list[Record]], *, jobs: int, scheduler: str | None
) -> Generator[Finished]:
    from linker.core.cluster import start_workers

    with start_workers(jobs=jobs, scheduler=scheduler) as workers:
        yield from workers.map(partial(_annotate_batch, job, uuid4().hex), batches)


def _annotate_batch(job: Job, run: str, batch: list[Record]) -> Finished:
    [finished] = annotate_batches(_linker_of(job.graph, run), job, [batch])
    return finished


@lru_cache(maxsize=2)
def _linker_of(graph: str, _run: str) -> Linker:
    """A cluster's workers outlive a run, and the graph may be replaced before the next."""
    collect_rarely()
    return Linker(graph)


def _parsed(batch: list[Record], reading: InputOptions) -> _Parsed:
    documents, sources, problems = [], [], []
    for record in batch:
        try:
            documents.append(parse_record(record, reading))
            sources.append(record[0])
        except InputError as error:
            problems.append(str(error))
    return _Parsed(documents, sources, problems)


def _save(
    linker: Linker, annotations: list[Annotation], sources: list[str], method: str, saving: Saving
) -> None:
    from linker.userdata.saving import save_annotations

    for name, group in groupby(zip(sources, annotations, strict=True), itemgetter(0)):
        source = None if name in ("", STDIN_NAME) else str((saving.folder / name).resolve())
        save_annotations(
            linker.graph, map(itemgetter(1), group), source=source, method=method, run=saving.run
        )
