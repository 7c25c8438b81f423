"""Small catalogues, and the graphs that they load to."""

from linker.graph.homes import home_of
from linker.graph.tables import TABLES
from linker.graph.transfer import store
from linker.loaders.build import build_tables
from linker.loaders.catalogues.entries import Options
from linker.loaders.catalogues.reading import catalogue_at, read_entries


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def entries_in(path, **options):
    return {entry.id: entry for entry in read_entries(catalogue_at(path, Options(**options)))}


def links_of(entry):
    return [(link.target, entry.text[link.start : link.end]) for link in entry.links]


def tables_of(source, **options):
    with build_tables([source], jobs=1, quiet=True, **options) as tables:
        return {
            name: [row for batch in tables.batches(table) for row in batch.to_pylist()]
            for name, table in TABLES.items()
        }


def snapshot_of(source, path, **options):
    home = home_of(str(path))
    with home.reserve(replace=False), build_tables([source], jobs=1, quiet=True, **options) as tables:
        store(tables, home)
    return str(path)
