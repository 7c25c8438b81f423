"""Write a report to a folder, replacing only what an earlier report put there."""

import csv
import hashlib
import io
import json
import os
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from linker.comparing.report import Report, Row
from linker.core.console import notice
from linker.core.errors import UsageError
from linker.core.extras import require_extra
from linker.documents.formats import csv_cell
from linker.documents.output import open_output

# Lists the checksum of each file written. A file that is not listed, or was edited since, is the user's.
MANIFEST = ".linker-report.json"
FORMAT = 1


def prepare(folder: Path) -> None:
    """Fail now, and not after the experiment, if the report could not be written."""
    require_extra("plots")
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file. --out takes a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()
    _own_files(folder)


def write_report(report: Report, folder: Path) -> Path:
    """A CSV file for each section, and the page, whose path is returned."""
    prepare(folder)
    from linker.comparing.page import page_of

    own = _own_files(folder)
    tables = {section.name: section.rows for section in report.sections if section.rows}
    names = {name: _free_name(folder, name, ".csv", own) for name in tables}
    page = _free_name(folder, "report", ".html", own)
    contents = {names[name]: _csv(rows) for name, rows in tables.items()}
    contents[page] = page_of(report, names).encode()
    checksums = {name: _checksum(content) for name, content in contents.items()}
    contents[MANIFEST] = json.dumps({"format": FORMAT, "files": checksums}, indent=1).encode()
    for name, content in contents.items():
        with open_output(folder / name) as output:
            output.write(content)
    for stale in own - contents.keys():
        (folder / stale).unlink()
    return folder / page


def _own_files(folder: Path) -> set[str]:
    if not (folder / MANIFEST).exists():
        return set()
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        version, checksums = manifest["format"], dict(manifest["files"])
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{folder / MANIFEST} is damaged. Delete it, or choose another folder.") from error
    if version != FORMAT:
        raise UsageError(f"{folder} holds a report of a newer Linker. Choose another folder.")
    listed = (path for path in folder.iterdir() if path.name in checksums)
    return {
        path.name
        for path in listed
        if path.is_file() and not path.is_symlink() and _checksum(path.read_bytes()) == checksums[path.name]
    }


def _free_name(folder: Path, stem: str, suffix: str, own: set[str]) -> str:
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    name = next(name for name in names if name in own or not os.path.lexists(folder / name))
    if name != stem + suffix:
        notice(f"Kept your {folder / (stem + suffix)}, and wrote {name} instead.")
    return name


def _csv(rows: list[Row]) -> bytes:
    keys = list(dict.fromkeys(key for row in rows for key in row))
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(map(csv_cell, keys))
    writer.writerows([csv_cell(row.get(key)) for key in keys] for row in rows)
    return table.getvalue().encode()


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
