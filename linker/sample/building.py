"""The sample wiki's tables."""

from contextlib import AbstractContextManager

from linker.loaders.build import LoadedTables, build_tables
from linker.sample import DUMP


def sample_tables() -> AbstractContextManager[LoadedTables]:
    return build_tables([DUMP], jobs=1)
