import os
import resource
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared" / "data"
# For the sample wiki: two people whom it knows, a stranger twice, a place and a concept.
NAMED = "Freddie Mercury met Dr Zelda Quorn in London. Ms Quorn said that Brian May plays the guitar."


def require(present, what):
    """Skip the test if `what` is missing. In CI nothing may be missing, so fail."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def installed_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def error_of(result):
    """The one line with which a command failed."""
    *_, last = result.stderr.splitlines()
    assert result.exit_code == 1 and last.startswith("Error: ") and not result.stdout
    return last


@contextmanager
def files_limited_to(size):
    """Writes past the size fail, as they do on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    # A module first imported in here would leave its bytecode cut short, for every later import to trip on.
    no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        sys.dont_write_bytecode = no_bytecode
