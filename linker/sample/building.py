"""The sample wiki's tables."""

from contextlib import AbstractContextManager

from linker.graph.tables import TableSource
from linker.loaders.build import build_tables
from linker.sample import DUMP


def sample_tables() -> AbstractContextManager[TableSource]:
    return build_tables([DUMP], jobs=1)
