import io
import re
import sys

import pytest

from linker.core.console import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def last_line(monkeypatch):
    def shown(*arguments, **options):
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(sys, "stderr", terminal := Terminal())
        with progress("Sorting", *arguments, **options):
            pass
        return re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", terminal.getvalue()).split("Sorting")[-1]

    return shown


def test_a_step_with_nothing_to_count_shows_no_count(last_line):
    assert "/" not in last_line() and "0/4" in last_line(4)


def test_a_bar_with_a_note_has_no_countdown_of_its_own(last_line):
    assert "-:--:--" in last_line(4) and "0:00:0" in last_line(4, note=lambda: "an hour left")
