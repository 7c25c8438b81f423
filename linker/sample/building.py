"""The sample wiki's tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from linker.graph.tables import TableSource
from linker.loaders.build import build_tables
from linker.sample import DUMP


@contextmanager
def sample_tables() -> Iterator[TableSource]:
    """In the usual work folder it would remove what a stopped load has left there to carry on with."""
    with TemporaryDirectory() as work, build_tables([DUMP], jobs=1, work_dir=Path(work)) as tables:
        yield tables
