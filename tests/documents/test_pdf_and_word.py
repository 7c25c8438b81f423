import csv
import gzip
import json
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pypdf
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from linker import read_documents
from linker.core import extras
from linker.core.errors import InputError
from linker.documents import word
from linker.text import passages

PICTURE = None
PAGES = [
    "NASA has sent a probe to Jupi-\nter, the largest planet.",
    "",
    PICTURE,
    "Brian May lives in London.",
]
FOUND = [("NASA", 1), ("Jupiter", 1), ("Brian May", 4), ("London", 4)]


def write_pdf(path, pages):
    with PdfPages(path) as file:
        for page in pages:
            figure = Figure()
            if page is PICTURE:
                figure.figimage([[0, 1], [1, 0]])
            else:
                figure.text(0.1, 0.5, page)
            file.savefig(figure)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    write_pdf(folder / "report.pdf", PAGES)
    write_pdf(folder / "scan.pdf", [PICTURE])
    locked = pypdf.PdfWriter(clone_from=folder / "report.pdf")
    locked.encrypt("secret")
    locked.write(folder / "locked.pdf")
    (folder / "cut.pdf").write_bytes((folder / "report.pdf").read_bytes()[:300])
    (folder / "empty.pdf").touch()
    letter = docx.Document()
    letter.save(folder / "blank.docx")
    letter.add_paragraph("NASA is in the United States.")
    letter.save(folder / "Letter.DOCX")
    (folder / "cut.docx").write_bytes((folder / "Letter.DOCX").read_bytes()[:3000])
    (folder / "locked.docx").write_bytes(bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504))
    return folder


@pytest.fixture
def annotate(run, sample):
    return lambda *options, input=None: run("annotate", "--graph=sample", *options, input=input)


def test_each_mention_in_a_pdf_has_its_page(annotate, folder):
    result = annotate("-i", folder / "report.pdf", "--names", "--format=jsonl")
    line = json.loads(result.stdout)
    assert [(mention["title"], mention["page"]) for mention in line["mentions"]] == FOUND
    assert all(line["text"][one["start"] : one["end"]] == one["text"] for one in line["mentions"])
    assert "no text on 1 of its 4 pages" in result.stderr and result.exit_code == 0

    rows = csv.DictReader(
        annotate("-i", folder / "report.pdf", "--names", "--format=csv").stdout.splitlines()
    )
    assert [(row["title"], int(row["page"])) for row in rows] == FOUND


def test_pages_hold_in_a_long_text_and_among_others(sample, folder, monkeypatch):
    [document] = read_documents(folder / "report.pdf")
    _, together = sample.annotate_many(["Venus", document], names=True, together=True)
    monkeypatch.setattr(passages, "BATCH_LENGTH", 70)
    for annotation in together, sample.annotate(document, names=True):
        assert [(mention.title, mention.page) for mention in annotation.mentions] == FOUND


def test_a_pdf_may_be_packed_piped_or_guarded_only_against_editing(annotate, folder, tmp_path):
    content = (folder / "report.pdf").read_bytes()
    (tmp_path / "a.pdf.gz").write_bytes(gzip.compress(content))
    guarded = pypdf.PdfWriter(clone_from=folder / "report.pdf")
    guarded.encrypt("", "owner")
    guarded.write(tmp_path / "b.pdf")
    piped = json.loads(annotate("--input-format=pdf", "--format=jsonl", input=content).stdout)
    assert [document.text for document in read_documents(tmp_path)] == [piped["text"]] * 2


def test_each_bad_file_gets_one_line_and_the_rest_go_on(annotate, folder, tmp_path):
    output = tmp_path / "out.jsonl"
    output.write_text("an earlier run")
    result = annotate("-i", folder, "-o", output)
    written = [json.loads(line)["id"] for line in output.read_text().splitlines()]
    assert (result.exit_code, written) == (1, [str(folder / "Letter.DOCX"), str(folder / "report.pdf")])
    causes = {"scan.pdf": "OCR", "blank.docx": "no text", "locked.pdf": "password", "locked.docx": "password"}
    for name, cause in (causes | dict.fromkeys(["cut.pdf", "empty.pdf", "cut.docx"], "damaged")).items():
        [line] = [line for line in result.stderr.splitlines() if name in line]
        assert cause in line


def test_without_the_extra_a_file_is_refused_and_a_folder_is_read_as_far_as_it_can(
    annotate, tmp_path, monkeypatch
):
    monkeypatch.setitem(extras._MODULES, "documents", ("not_installed",))
    (tmp_path / "a.pdf").touch()
    (tmp_path / "b.txt").write_text("NASA")
    for path, status in (tmp_path / "a.pdf", 1), (tmp_path, 0):
        result = annotate("-i", path)
        assert result.exit_code == status and "'documents' extra" in result.stderr


def test_a_word_file_reads_as_it_shows(tmp_path):
    def run(text):
        return f"<w:r><w:t>{text}</w:t></w:r>"

    box = f"<w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent>"
    paragraph = f"""<w:p {nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">
        {run("Lon")}<w:ins>{run("don")}</w:ins><w:del><w:r><w:delText>gone</w:delText><w:tab/></w:r></w:del>
        <w:moveFrom>{run("moved")}</w:moveFrom><w:r><w:br w:type="page"/><w:instrText>PAGE</w:instrText></w:r>
        <w:sdt><w:sdtContent><w:hyperlink>{run("Paris")}</w:hyperlink></w:sdtContent></w:sdt>
        <w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>
        </mc:AlternateContent></w:r></w:p>"""
    document = docx.Document()
    document.element.body.insert(0, parse_xml(paragraph))
    row = document.add_table(1, 3).rows[0].cells
    row[0].merge(row[1]).text, row[2].text = "New", "York\tCity"
    document.add_paragraph("After")
    notes = f"<w:footnotes {nsdecls('w')}><w:footnote><w:p>{run('Note')}</w:p></w:footnote></w:footnotes>"
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes.encode())
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(tmp_path / "a.docx")
    [read] = read_documents(tmp_path / "a.docx")
    assert read.text.split("\n\n") == ["London\nParis", "Box", "New", "York\tCity", "After", "Note"]


def test_a_word_file_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(word, "MAX_XML_SIZE", 1000)
    with ZipFile(tmp_path / "a.docx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 1001)
    with pytest.raises(InputError, match="unpacks to over"):
        list(read_documents(tmp_path / "a.docx"))
