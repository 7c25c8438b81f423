"""A bulk run whose batches come back as annotations, for a command that counts them and writes none."""

import pickle
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from typing import Any

from linker.api import Linker
from linker.cli.bulk import Job, annotate_batches, annotate_on_workers, batches_of
from linker.core.console import notice
from linker.core.records import Annotation
from linker.documents.formats import Format
from linker.documents.sources import InputOptions, Record


class _Unformatted(Job):
    def writer(self) -> Format:
        return Format(b"", pickle.dumps)


def annotations_of(
    linker: Linker,
    records: Iterable[Record],
    reading: InputOptions,
    options: Mapping[str, Any],
    report: Callable[[str], None],
) -> Generator[list[Annotation]]:
    """With their entities. `options` are the command's, and `report` is told of each bad record."""
    linking = {name: options[name] for name in ("method", "threshold", "names", "types", "own")}
    linker.annotate_many((), **linking)  # which refuses bad options before any worker starts
    job = _Unformatted(
        graph=linker.home.name,
        reading=reading,
        entities=True,
        describe=False,
        together=False,
        format="",
        with_ids=True,
        output_suffix="",
        **linking,
    )
    workers, batches = {name: options[name] for name in ("jobs", "scheduler")}, batches_of(records)
    alone = workers == {"jobs": 1, "scheduler": None}
    results = (
        annotate_batches(linker, job, batches) if alone else annotate_on_workers(job, batches, **workers)
    )
    with closing(results):
        for finished in results:
            for problem in finished.problems:
                report(problem)
            for warning in finished.warnings:
                notice(warning)
            yield pickle.loads(finished.output)
