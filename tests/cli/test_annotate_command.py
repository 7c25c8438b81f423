import gzip
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from linker import Entity
from linker.candidates.models import shipped_content, to_json
from linker.cli import bulk
from linker.cli.annotate import command
from linker.core.errors import UsageError
from linker.documents.formats import FORMATS
from linker.documents.output import Output
from linker.sample import GOLD

LINKER = [sys.executable, "-c", "from linker.cli import main; main()"]
OPTIONS = ["annotate", "--graph=sample", "--method=prior"]


@pytest.fixture
def annotate(run, sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *options, input=None: run(*OPTIONS, *options, input=input)


@pytest.fixture
def posts(tmp_path, monkeypatch):
    """Forty posts, of which the sixth is bad, in batches of about five."""
    monkeypatch.setattr(bulk, "BATCH_LENGTH", 400)
    names = ["Venus", "Jaguar", "Paris", "Mercury"] * 10
    lines = [json.dumps({"id": n, "text": f"{name} is far from the Sun."}) for n, name in enumerate(names)]
    lines[5] = "{"
    return save("posts.jsonl", "\n".join(lines), tmp_path)


def save(name, content, folder=Path()):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def rows(result):
    return [json.loads(line) for line in result.stdout_bytes.splitlines()]


def phrases(row):
    assert all(row["text"][m["start"] : m["end"]] == m["text"] for m in row["mentions"])
    return [mention["text"] for mention in row["mentions"]]


def test_a_text_or_stdin_gives_a_table(annotate):
    result = annotate("Venus and the Sun")
    assert [line.split()[:3] for line in result.stdout.splitlines()] == [
        ["span", "text", "title"],
        ["0-5", "Venus", "Venus"],
        ["14-17", "Sun", "Sun"],
    ]
    assert annotate(input="Venus and the Sun").stdout == result.stdout
    assert annotate("").stdout == "No links.\n"


def test_before_any_load_a_text_goes_to_the_sample_and_files_are_refused(run, sample, tmp_path):
    result = run("annotate", "Venus", "--method=prior")
    assert "sample wiki" in result.stderr and "Venus" in result.stdout
    assert run("annotate", "-i", save("a.txt", "Venus", tmp_path)).exit_code == 2


def test_offsets_count_the_file_as_it_is(annotate):
    text = "\ufeff 😀İ\0\r\n\r\nVenus\r\n"
    for result in (
        annotate("-i", save("a.txt", text), "--format=jsonl"),
        annotate("--format=jsonl", input=text.encode()),
    ):
        [row] = rows(result)
        assert (row["text"], phrases(row)) == (text, ["Venus"])


def test_a_folder_with_markup(annotate):
    save("notes/b.md", "[Venus](Mars.md) `Jupiter`")
    save("notes/a.html", '<a href="Mars">V&#101;<b>nus</b></a><script>Jupiter</script>')
    save("notes/.hidden.txt", "Mars")
    save("notes/photo.png", b"\x89PNG")
    result = annotate("-i", "notes", save("c.txt", "Sun"), "--format=jsonl")
    found = {row["id"]: phrases(row) for row in rows(result)}
    assert list(found.items()) == [
        ("notes/a.html", ["V&#101;<b>nus"]),
        ("notes/b.md", ["Venus"]),
        ("c.txt", ["Sun"]),
    ]
    assert "photo.png" in result.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "key;Body;text;mentions\nk;Venus;other;@sun\n"),
        ("a.jsonl", '{"key": "k", "body": "Venus", "text": "other", "mentions": "@sun"}'),
    ],
)
def test_other_field_names_lose_nothing(annotate, name, content):
    [row] = rows(annotate("-i", save(name, content), "--column=body", "--id-field=key", "--format=jsonl"))
    assert phrases(row) == ["Venus"]
    del row["mentions"]
    assert row == {"id": "k", "text": "Venus", "key": "k", "input_text": "other", "input_mentions": "@sun"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("column", ["body", "text"])
def test_excels_text_exports_read_like_its_csv(annotate, encoding, column):
    table = f'id,{column}\r\n1,"Zoë saw ""Venus""\nrise"\r\n2,Sun\r\n'
    save("a.csv", table)
    save("a.txt", table.replace(",", "\t").encode(encoding))
    of_csv, of_text = (
        annotate("-i", name, "--column", column, "--format=jsonl") for name in ("a.csv", "a.txt")
    )
    assert list(map(phrases, rows(of_text))) == [["Venus"], ["Sun"]]
    assert of_text.stdout == of_csv.stdout


def test_prose_beside_a_table_is_read_whole(annotate):
    result = annotate(
        "-i", save("a.csv", "body\nSun"), save("b.txt", "Venus"), "--column=body", "--format=jsonl"
    )
    assert [row["id"] for row in rows(result)] == ["a.csv:2", "b.txt"]
    assert "read whole: b.txt" in result.stderr


def test_a_bad_nif_phrase_spoils_at_most_its_context(annotate):
    annotate("-i", save("a.csv", "text\nVenus\nThe Sun"), "-o", "a.ttl")
    save("a.ttl", Path("a.ttl").read_text().replace('anchorOf "Venus"', 'anchorOf "Mars"'))
    whole, given = (annotate("-i", "a.ttl", "--format=jsonl", *more) for more in ([], ["--given-spans"]))
    assert (sorted(row["text"] for row in rows(whole)), whole.exit_code) == (["The Sun", "Venus"], 0)
    assert ([row["text"] for row in rows(given)], given.exit_code) == (["The Sun"], 1)
    assert "1 of 2 documents" in given.stderr


@pytest.mark.parametrize("kind", ["lines", "nif", "csv", "jsonl"])
def test_a_file_that_unpacks_past_the_limit_is_refused(annotate, monkeypatch, kind):
    monkeypatch.setattr("linker.core.files.MAX_ROW_LENGTH", 1_000)
    result = annotate("-i", save("a.gz", gzip.compress(b"a" * 2_000)), "--input-format", kind)
    assert result.exit_code == 1 and "longer than 1,000 characters" in result.stderr


def test_markup_and_colour_codes_in_a_column(annotate):
    save("a.csv", "text\n<a title=Mars>Sun</a>\n\x1b[32mVenus\x1b[0m")
    result = annotate("-i", "a.csv", "--markup=html", "--format=jsonl")
    assert list(map(phrases, rows(result))) == [["Sun"], ["Venus"]]


def test_one_document_a_line(annotate):
    result = annotate("--input-format=lines", "--format=jsonl", input=b"Venus\r\n\r\nSun")
    assert [(row["id"], row["text"]) for row in rows(result)] == [
        ("stdin:1", "Venus"),
        ("stdin:2", ""),
        ("stdin:3", "Sun"),
    ]


def test_piped_json_that_is_read_as_text_is_noticed(annotate):
    assert "--input-format jsonl" in annotate(input='{"text": "Sun"}').stderr


def test_given_spans_and_only_those(annotate):
    spans = [{"start": 0, "end": 5, "title": "Mars"}, {"start": 6, "end": 10}]
    post = json.dumps({"text": "Venus Zzyx Sun", "mentions": spans})
    [row] = rows(annotate("--given-spans", "--format=jsonl", input=post))
    assert [(m["text"], m["title"]) for m in row["mentions"]] == [("Venus", "Venus"), ("Zzyx", None)]


@pytest.mark.parametrize("name", ["out.jsonl", "out.ttl", "out.jsonl.gz", "out.ttl.xz"])
def test_it_reads_what_it_writes(annotate, name):
    annotate("Venus and the Sun", "-o", name)
    assert phrases(rows(annotate("-i", name, "--given-spans", "--format=jsonl"))[0]) == ["Venus", "Sun"]


def test_describe(annotate):
    [mention] = rows(annotate("Sun", "--describe", "--format=jsonl"))[0]["mentions"]
    assert "star" in mention["description"].lower() and mention["categories"]


def test_together_lets_one_post_settle_another(annotate):
    save("a.txt", "Mercury is small.\nThe Sun, Venus, Mars and Jupiter.\n")
    save("b.txt", "Mercury is small.\nFreddie Mercury sang in Queen.\n")
    alone, together = (
        [
            rows(
                annotate(
                    "-i",
                    name,
                    "--input-format=lines",
                    "--format=jsonl",
                    "--method=iterative",
                    "--threshold=0",
                    *more,
                )
            )[0]["mentions"]
            for name in ("a.txt", "b.txt")
        ]
        for more in ([], ["--together"])
    )
    assert alone[0] == alone[1]
    assert together[0] != together[1]


def test_bad_documents_are_reported_and_the_rest_written(annotate):
    save("a.jsonl", b'{"text": "Venus"}\n{"text": \n{"text": 1}\n{"text": "\xe9"}\n{}\n{"text": "Sun"}')
    result = annotate("-i", "a.jsonl", save("b.txt.gz", "Sun"), "--format=jsonl")
    assert [row["id"] for row in rows(result)] == ["a.jsonl:1", "a.jsonl:6"]
    places = [line.partition(":")[0] for line in result.stderr.splitlines()]
    assert places == [*(f"a.jsonl, line {n}" for n in (2, 3, 4, 5)), "b.txt.gz", "Error"]
    assert result.exit_code == 1


@pytest.mark.parametrize(
    "options",
    [
        ["two", "texts"],
        ["Sun", "--threshold=nan"],
        ["Sun", "--method=nosuch"],
        ["Sun", "--given-spans"],
        ["Sun", "--save"],
        ["Sun", "--encoding=hex"],
        ["Sun", "-o", "nowhere/out.jsonl"],
        ["Sun", "-o", "out.jsonl", "--resume"],
        ["-i", "a.txt", "--given-spans"],
        ["-i", "a.txt", "--resume"],
        ["-i", "a.txt", "--together", "--jobs=2"],
        ["-i", "a.odt"],
        ["-i", "a.txt", "--column=text"],
        ["-i", "a.txt", "--id-field=key"],
        ["-i", "a.txt", "--input-format=lines", "--column=body"],
        ["-i", "a.txt", "--input-format=html", "--markup=markdown"],
        ["-i", "a.txt", "--input-format=xlsx", "--encoding=cp1252"],
        ["Sun", "--column=body"],
        ["Sun", "--encoding=cp1252"],
        ["Sun", "--describe", "--format=nif"],
        ["Sun", "-o", "out.xls"],
        ["Sun", "-o", "out.XML"],
        ["Sun", "-o", "out.jsonl.zip", "--format=jsonl"],
        ["Sun", "-o", "out.xlsx", "--format=csv"],
        ["Sun", "-o", "out.parquet.gz"],
    ],
    ids=" ".join,
)
def test_bad_usage_is_one_line(annotate, options):
    save("a.txt", "Sun")
    save("a.odt", "PK")
    result = annotate(*options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_closed_standard_stream(monkeypatch, stream):
    monkeypatch.setattr(sys, stream, None)
    with pytest.raises(UsageError, match="is closed"):
        command.main([], standalone_mode=False)


def test_an_input_is_never_overwritten(annotate):
    save("notes/a.txt", "Sun")
    Path("link.txt").symlink_to("notes/a.txt")
    assert annotate("-i", "notes", "-o", "link.txt").exit_code == 2
    assert Path("notes/a.txt").read_text() == "Sun"


@pytest.mark.parametrize("options", [["--text-field=body"], ["--method=nosuch"], ["missing.txt"]])
def test_a_failure_keeps_the_old_output(annotate, posts, options):
    save("out.jsonl", "old")
    assert annotate("-i", posts, "-o", "out.jsonl", *options).exit_code
    assert Path("out.jsonl").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["out.jsonl", "posts.jsonl"]


@pytest.mark.parametrize("name", ["cut.jsonl.gz", "cut.json"])
def test_a_file_that_breaks_off_keeps_the_old_output(annotate, name):
    lines = [json.dumps({"text": f"Sun {number}"}) for number in range(300)]
    whole = gzip.compress("\n".join(lines).encode()) if name.endswith(".gz") else f"[{','.join(lines)}]"
    save(name, whole[:-30])
    save("out.jsonl", "old")
    result = annotate("-i", name, "-o", "out.jsonl")
    assert (result.exit_code, Path("out.jsonl").read_text()) == (1, "old")
    assert "out.jsonl is left as it was" in result.stderr
    assert annotate("-i", name, "-o", "new.jsonl").exit_code == 1
    assert json.loads(Path("new.jsonl").read_text().splitlines()[0])["text"] == "Sun 0"


def test_a_private_output_stays_private(annotate):
    save("out.jsonl", "old").chmod(0o600)
    annotate("Sun", "-o", "out.jsonl")
    assert Path("out.jsonl").stat().st_mode & 0o777 == 0o600


def test_two_runs_cannot_share_an_output(annotate):
    with FileLock(".out.jsonl.linker-lock"):
        assert "Another run" in annotate("Sun", "-o", "out.jsonl").stderr


def fill_the_disk_midway(annotate, *options):
    write = Output.write

    def failing(output, data, **counts):
        if output.tally.records > 10:
            output._stream.write(data[:30])
            raise OSError(28, "No space left on device")
        write(output, data, **counts)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Output, "write", failing)
        assert "No space left" in annotate(*options).stderr


@pytest.mark.parametrize("name", FORMATS)
def test_resuming_loses_and_doubles_nothing(annotate, posts, name):
    options = ["-i", posts, "--format", name]
    save("out", "old")
    fill_the_disk_midway(annotate, *options, "-o", "out")
    assert Path("out").read_text() == "old"
    result = annotate(*options, "-o", "out", "--resume")
    assert "Resuming after" in result.stderr and "1 of 40 documents" in result.stderr
    assert Path("out").read_bytes() == annotate(*options).stdout_bytes
    assert sorted(path.name for path in Path().iterdir()) == ["out", "posts.jsonl"]


def test_only_the_same_run_is_resumed(annotate, posts):
    fill_the_disk_midway(annotate, "-i", posts, "-o", "out")
    assert annotate("-i", posts, "-o", "out", "--resume", "--threshold=0.9").exit_code == 2
    save(posts, "\n" + posts.read_text())
    assert annotate("-i", posts, "-o", "out", "--resume").exit_code == 2


def test_resuming_a_format_that_is_written_whole(annotate, posts):
    fill_the_disk_midway(annotate, "-i", posts, "-o", "resumed.parquet")
    assert "Resuming after" in annotate("-i", posts, "-o", "resumed.parquet", "--resume").stderr
    annotate("-i", posts, "-o", "whole.parquet")
    assert Path("resumed.parquet").read_bytes() == Path("whole.parquet").read_bytes()
    assert not list(Path().glob(".*"))


def test_a_run_is_not_resumed_with_another_model(annotate, posts, sample_copy, run):
    options = ["-i", posts, "-o", "out", "--graph", sample_copy, "--method=tagme"]
    fill_the_disk_midway(annotate, *options)
    assert run("fit", GOLD, "--method=tagme", "--graph", sample_copy).exit_code == 0
    assert annotate(*options, "--resume").exit_code == 2
    run("fit", "--reset", "--method=tagme", "--graph", sample_copy)
    assert "Resuming after" in annotate(*options, "--resume").stderr


def test_a_run_is_not_resumed_after_an_edit_but_after_other_writes(annotate, posts, live, url):
    options = ["-i", posts, "-o", "out", "--graph", url, "--save"]
    live.add([Entity("Forge")])
    for edit in (
        lambda: live.add([Entity("Forge", description="Our own.")]),
        lambda: live.block("Mercury", "Mercury (element)"),
        lambda: live.graph.store_model("learned", to_json(shipped_content("learned"))),
    ):
        fill_the_disk_midway(annotate, *options)
        edit()
        assert annotate(*options, "--resume").exit_code == 2
    fill_the_disk_midway(annotate, *options)
    live.save(live.annotate("Venus"))
    assert "Resuming after" in annotate(*options, "--resume").stderr


def test_resuming_after_sigkill(annotate):
    save("a.txt", "".join(f"Venus {n} {'and so on ' * 20}\n" for n in range(3000)))
    options = ["-i", "a.txt", "--input-format=lines", "--format=jsonl"]
    killed_at_second_checkpoint = (
        "import os, sys; from linker.cli import main; renames = []\n"
        "def watch(event, arguments):\n"
        "    if event == 'os.rename' and str(arguments[1]).endswith('linker-done'):\n"
        "        os.kill(os.getpid(), 9) if renames else renames.append(1)\n"
        "sys.addaudithook(watch); main()"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", killed_at_second_checkpoint, *OPTIONS, *options, "-o", "out"]
        ).returncode
        == -9
    )
    assert "Resuming after" in annotate(*options, "-o", "out", "--resume").stderr
    assert Path("out").read_bytes() == annotate(*options).stdout_bytes


def test_two_jobs_write_what_one_does(annotate, posts):
    one, two = (annotate("-i", posts, "--format=jsonl", "--jobs", jobs) for jobs in (1, 2))
    assert (two.stdout, two.stderr, two.exit_code) == (one.stdout, one.stderr, 1)
    assert len(rows(two)) == 39


def test_a_cluster_that_loses_a_worker_writes_what_one_job_does(annotate, posts, monkeypatch):
    from distributed import LocalCluster

    expected = annotate("-i", posts, "--format=jsonl").stdout
    write = Output.write
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        victims = [cluster.workers[0].pid]

        def write_and_kill(output, data, **counts):
            write(output, data, **counts)
            if victims:
                os.kill(victims.pop(), signal.SIGKILL)

        monkeypatch.setattr(Output, "write", write_and_kill)
        result = annotate("-i", posts, "--format=jsonl", "--scheduler", cluster.scheduler_address)
    assert not victims
    assert result.stdout == expected


def test_a_closed_pipe_ends_quietly_and_one_text_needs_no_slow_import(annotate):
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    result = subprocess.run(
        [*LINKER, *OPTIONS, "Sun"], stdout=writer, stderr=subprocess.PIPE, env=environment, text=True
    )
    os.close(writer)
    lines = result.stderr.splitlines()
    assert all(line.startswith("import time:") for line in lines)
    imported = {line.split()[-1] for line in lines}
    assert "numpy" in imported
    assert not imported & {
        "rich",
        "rdflib",
        "lxml",
        "markdown_it",
        "filelock",
        "networkx",
        "pyarrow",
        "openpyxl",
        "neo4j",
    }
