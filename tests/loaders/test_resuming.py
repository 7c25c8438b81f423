import shutil
from itertools import count

import pytest

from linker.core import console
from linker.core.errors import InputError, LinkerError
from linker.graph.homes import home_of
from linker.loaders import budget, build, clock, forecast, scanning
from linker.loaders.journal import Journal
from linker.sample.building import sample_tables
from tests.loaders.dumps import loaded, random_pages, rows_in_order, write_dump

PAGES = random_pages(40) | {"Élan": "[[Élan (band)|élan]] and élan, or elan", "Élan (band)": "[[Élan]]"}


@pytest.fixture
def dump(tmp_path, monkeypatch):
    monkeypatch.setenv("LINKER_HOME", str(tmp_path / "home"))  # so no graph becomes other tests' default
    return write_dump(tmp_path, PAGES)


@pytest.fixture
def stop(monkeypatch):
    """Call it with an entry's name to make loads stop at it, or with None to let them run."""
    write, names = Journal.write, []

    def write_or_stop(journal, name, value):
        if name in names:
            raise KeyboardInterrupt
        write(journal, name, value)

    monkeypatch.setattr(build, "_WORTH_KEEPING_SECONDS", 0)
    monkeypatch.setattr(Journal, "write", write_or_stop)
    return lambda name: names.__setitem__(slice(None), [name])


@pytest.mark.parametrize("recorded", [False, True])
def test_a_load_that_is_stopped_at_every_step_gives_the_same_tables(dump, tmp_path, monkeypatch, recorded):
    monkeypatch.setattr(budget, "_FEWEST_LINKS", 600)
    monkeypatch.setattr(scanning, "SAMPLE_BYTES", 1)
    monkeypatch.setattr(build, "_WORTH_KEEPING_SECONDS", 0)
    options = {"jobs": 1, "piece_bytes": 15_000, "top": 30, "work_dir": tmp_path / "work"}
    expected = rows_in_order(dump, hold_out=tmp_path / "gold", **options)
    write, steps = Journal.write, []

    def write_and_stop(journal, name, value):
        """Either just before each entry, and then not again at that one, or just after it."""
        steps.append(name)
        if recorded or len(steps) % 2 == 0:
            write(journal, name, value)
        if recorded or len(steps) % 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(Journal, "write", write_and_stop)
    for stops in count():
        assert stops < 60
        try:
            tables = rows_in_order(dump, hold_out=tmp_path / "again", **options)
            break
        except KeyboardInterrupt:
            continue
    assert tables == expected and stops > 15
    assert (tmp_path / "again/articles.jsonl").read_text() == (tmp_path / "gold/articles.jsonl").read_text()
    assert not list((tmp_path / "work").iterdir())


def test_finished_stages_are_not_run_again_unless_the_source_has_changed(run, dump, tmp_path, stop):
    def load():
        return run("load", dump, "--graph", tmp_path / "graph", "--jobs=1", "--work-dir", tmp_path / "work")

    stop("Counting names")
    assert "will carry on" in load().stderr
    again = load().stderr
    assert "Carrying on" in again and "Counting names" in again
    assert not any(stage in again for stage in ("Reading", "Resolving", "Collecting", "Counting links"))
    write_dump(tmp_path, PAGES | {"Newer": "[[Élan]]"})
    stop(None)
    assert "Reading pages" in load().stderr
    assert home_of(tmp_path / "graph").counts()["articles"] == len(PAGES) + 1
    assert not list((tmp_path / "work").iterdir())


def test_a_bad_row_is_not_forgotten_by_a_load_that_carries_on(tmp_path, stop):
    (rows := tmp_path / "rows.jsonl").write_text('{"title": "Anvil"}\n{"title": [1]}\n')
    stop("forecast")
    with pytest.raises(KeyboardInterrupt):
        loaded(rows, work_dir=tmp_path / "work")
    stop(None)
    with pytest.raises(InputError, match=r"rows\.jsonl"):
        loaded(rows, work_dir=tmp_path / "work")


def test_two_loads_of_one_dump_keep_apart(dump, tmp_path):
    with build.build_tables([dump], jobs=1, work_dir=tmp_path / "work", quiet=True):
        assert len(loaded(dump, work_dir=tmp_path / "work")["articles"]) == len(PAGES)
        assert len(list((tmp_path / "work").glob("*/articles"))) == 1


def test_top_keeps_what_the_whole_graph_says_of_the_most_linked(dump):
    whole, top = loaded(dump), loaded(dump, top=12)
    in_degree = {
        a["title"]: sum(link["target"] == a["title"] for link in whole["links"]) for a in whole["articles"]
    }
    kept = set(sorted(in_degree, key=lambda title: (-in_degree[title], title))[:12])
    assert [row | {"contexts": None} for row in top["articles"]] == [
        row | {"contexts": None} for row in whole["articles"] if row["title"] in kept
    ]
    assert top["links"] == [link for link in whole["links"] if {link["source"], link["target"]} <= kept]
    assert top["senses"] == [sense for sense in whole["senses"] if sense["article"] in kept]
    anchors = {anchor["text"]: anchor for anchor in whole["anchors"]}
    assert all(anchor["seen"] == anchors[anchor["text"]]["seen"] for anchor in top["anchors"])
    assert sum(a["linked"] for a in top["anchors"]) < sum(
        anchors[a["text"]]["linked"] for a in top["anchors"]
    )


def test_a_load_says_what_it_needs_and_is_refused_on_a_small_disk(run, dump, tmp_path, monkeypatch):
    load = ("load", dump, "--graph", tmp_path / "graph", "--jobs=1", "--work-dir", tmp_path / "work")
    usage = shutil.disk_usage(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage._replace(free=0))
    refused = run(*load)
    assert refused.exit_code == 1 and "--work-dir" in refused.stderr and "Reading" not in refused.stderr
    assert not (tmp_path / "graph").exists() and not list((tmp_path / "work").iterdir())
    said = run(*load, "--no-disk-check").stderr
    assert 0 <= said.index("This needs about 1 MB of disk") < said.index("Reading pages")


def test_the_disk_that_is_needed_grows_with_the_pages(tmp_path):
    (work := tmp_path / "work").mkdir()
    free, home = shutil.disk_usage(tmp_path).free, home_of(tmp_path / "graph")
    forecast.Forecast(free / 10, 1).check_room(work, home)
    with pytest.raises(LinkerError, match="is free"):
        forecast.Forecast(free, 1).check_room(work, home)


def test_the_time_left_follows_the_pace_and_not_the_forecast(monkeypatch, capsys):
    now = [0.0]
    for module in (clock, console):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    with clock.Clock(600, 0, quiet=False).stage("Reading pages", 10) as advance:
        for _ in range(10):
            now[0] += 6000 * clock.READING_SHARE / 10
            advance(1)
    lines = capsys.readouterr().err.splitlines()
    assert lines[0] == "Reading pages (about 10 minutes left)"
    assert int(lines[-1].split()[-3]) == pytest.approx(100 * (1 - clock.READING_SHARE), rel=0.1)


def test_work_outlasts_a_refusal_a_restart_and_the_sample(run, dump, tmp_path, monkeypatch, stop):
    load = ("load", dump, "--graph", tmp_path / "graph", "--jobs=1")
    stop("census")
    run(*load)
    stop(None)
    (work,) = (tmp_path / "home/work").iterdir()
    (spilled := work / "duckdb").mkdir(exist_ok=True)
    (spilled / "duckdb_temp_storage_DEFAULT-0.tmp").write_bytes(b"of a query that was killed")
    with monkeypatch.context() as patch:
        usage = shutil.disk_usage(tmp_path)
        patch.setattr(shutil, "disk_usage", lambda _folder: usage._replace(free=-(10**9)))
        assert "Make room" in run(*load).stderr
    with sample_tables():
        memory = budget.usable_memory()
    monkeypatch.setattr(budget, "usable_memory", lambda: memory + 4096)
    stop("vocabulary")
    again = run(*load).stderr
    assert "Carrying on" in again and "Reading pages" not in again and "This needs" not in again
    assert work.exists() and not spilled.exists()


def test_a_large_source_gets_fewer_jobs_with_larger_tasks():
    laptop = budget.Budget.of(memory=8 << 30, jobs=16)
    assert laptop.fitted_to(2 << 30) == laptop
    fitted = laptop.fitted_to(20 << 30)
    assert 2 < fitted.jobs < 16 and fitted.piece_bytes(20 << 30) > 2 * laptop.piece_bytes(20 << 30)
    assert [budget.Budget.of(memory=size << 30, jobs=2).fitted_to(20 << 30).jobs for size in (1, 2)] == [1, 2]
