import csv
import json

from playwright.sync_api import sync_playwright

from linker.comparing.folder import MANIFEST, write_report
from linker.comparing.report import Plot, Report, Section

MARKUP = '<img src="missing.png"></svg><b>$x^$ & \ud800'


def report_of(*names):
    return Report(
        "Title", "", {}, [Section(name, name, "", [{"value": name}], {"value": "{value}"}) for name in names]
    )


def test_the_page_stands_alone_and_shows_text_as_text(chromium, run, gold_path, tmp_path):
    rows = [json.loads(line) for line in gold_path.read_text("utf-8").splitlines()]
    rows = [row | {"id": f"={n}{MARKUP}", "text": f"{row['text']} {MARKUP}"} for n, row in enumerate(rows)]
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, rows)))
    out = tmp_path / "new" / "report"
    result = run("compare", tmp_path / "gold.jsonl", "--graph=sample", "--methods=prior,hill", "--out", out)
    assert result.exit_code == 0

    with sync_playwright() as playwright:
        page, requests, messages = playwright.chromium.launch(executable_path=chromium).new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", messages.append)
        page.set_viewport_size({"width": 400, "height": 800})
        page.goto((out / "report.html").as_uri())
        assert (requests, messages) == ([(out / "report.html").as_uri()], [])
        for name in "quality", "calibration", "objectives", "time_by_spots", "topics":
            assert page.locator(f"#{name} svg").first.is_visible()
        assert page.locator("img, b, script").count() == 0
        assert MARKUP[:-2] in page.locator("article").first.inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") <= 400
    with (out / "disagreements.csv").open(encoding="utf-8", newline="") as table:
        assert {row["document"][:2] for row in csv.DictReader(table)} == {"'="}


def test_titles_in_a_plot_stay_text(tmp_path):
    plot = Plot("dendrogram", "distance", "node", leaves=[MARKUP, "東京"])
    merge = {"node": 2, "left": 0, "right": 1, "distance": 0.5, "entities": 2}
    report = Report("Title", "", {}, [Section("topics", "Topics", "", [merge], plots=[plot])])
    page = write_report(report, tmp_path).read_text("utf-8")
    assert "&lt;b&gt;$x^$ &amp;" in page
    assert "東京" in page
    assert "<img" not in page


def test_only_an_earlier_reports_files_are_replaced(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "linked.csv").symlink_to(tmp_path / "notes.txt")
    write_report(report_of("edited", "linked", "stale", "again"), tmp_path)
    (tmp_path / "edited.csv").write_text("mine")

    assert write_report(report_of("edited", "again"), tmp_path).name == "report-2.html"
    mine = {"report.html", "notes.txt", "linked.csv", "edited.csv"}
    assert {path.name for path in tmp_path.iterdir()} == mine | {
        "report-2.html",
        "edited-2.csv",
        "again.csv",
        MANIFEST,
    }
    assert {(tmp_path / name).read_text() for name in mine} == {"mine"}


def test_a_file_is_no_folder(run, gold_path, tmp_path):
    (tmp_path / "file").write_text("mine")
    result = run("compare", gold_path, "--graph=sample", "--out", tmp_path / "file")
    assert (result.exit_code, (tmp_path / "file").read_text()) == (2, "mine")
