import os

import pytest

from linker.core.errors import InputError
from linker.loaders.sources import find_source
from tests.loaders.catalogues import entries_in, links_of, write_files
from tests.loaders.dumps import write_dump

MOONS = {
    "moons/Io.md": "",
    "moons/index.md": "",
    "myths/Io.md": "",
    "C# notes.md": "",
    "Café.md": "",
    "a.pdf": "",
}


@pytest.mark.parametrize(
    ("markdown", "links"),
    [
        ("[[Io]], [[myths/io]]", [("moons/Io.md", "Io"), ("myths/Io.md", "io")]),
        ("[[Io#Lava|the *moon*]] [[Io#Lava]]", [("moons/Io.md", "the moon"), ("moons/Io.md", "Io")]),
        ("|a|b|\n|-|-|\n|[[Io\\|x]]|[[Io|y]]|", [("moons/Io.md", "x"), ("moons/Io.md", "y")]),
        ("[her](../myths/Io.md#top) [all](./)", [("myths/Io.md", "her"), ("moons/index.md", "all")]),
        ("[it][1]\n\n[1]: /Caf%C3%A9.md", [("Café.md", "it")]),
        ("[[cafe\u0301]] [[C# notes|C#]]", [("Café.md", "cafe\u0301"), ("C# notes.md", "C#")]),
        ("[2.1. Lava](Io.md)", [("moons/Io.md", "Lava")]),
        ("!!! tip\n\n    See [[Io]].", [("moons/Io.md", "Io")]),
        ("---\nup: '[[Io]]'\n---\ntext", [("moons/Io.md", "")]),
        ("[[Plan: B]] [out](../../Io.md)", [("Plan: B", "Plan: B"), ("../../Io.md", "out")]),
        ("`[[Io]]` ![[Io]] <!-- [[Io]] -->\n\n```\n[[Io]]\n```\n\n    [[Io]]", []),
        ("[web](https://a.example/Io.md) [[a.pdf]] [[#top]] [[note]] [m](mailto:io@a.example)", []),
    ],
)
def test_a_notes_links(tmp_path, markdown, links):
    notes = entries_in(write_files(tmp_path, MOONS | {"moons/note.md": markdown}))
    assert links_of(notes["moons/note.md"]) == links


@pytest.mark.parametrize(
    ("file", "markdown", "title", "aliases"),
    [
        ("Empty.md", "", "Empty", []),
        ("red-spot.md", "# Great Red Spot\ntext", "Great Red Spot", ["red-spot"]),
        ("Ada Moss.md", "# Biography\ntext", "Ada Moss", ["Biography"]),
        ("io.md", "## Lava\ntext\n## Orbit", "io", []),
        (
            "io.md",
            "---\nTitle: No\naliases: [007, Jupiter I]\n---\n# Io",
            "No",
            ["Io", "io", "007", "Jupiter I"],
        ),
        ("io.md", "\ufeff---\r\nalias: a1, b2\r\n---\r\n", "io", ["a1", "b2"]),
        ("io.md", '+++\ntitle = "Io"\n+++\n', "Io", ["io"]),
        ("moons/README.md", "text", "moons", []),
        ("io.md", "# 4. Io: a moon", "4. Io: a moon", ["Io: a moon", "Io", "io"]),
        ("index.md", "# Handbook", "Handbook", []),
        ("02-tides.md", "text", "02-tides", ["tides"]),
    ],
)
def test_a_notes_names(tmp_path, file, markdown, title, aliases):
    note = entries_in(write_files(tmp_path, {file: markdown}))[file]
    assert (note.title, note.aliases) == (title, aliases)


@pytest.mark.parametrize("front", ["title: [a\nb: c", "- a\n- b", "a: " + "[" * 500, "a:\n" + "- " * 500])
def test_bad_front_matter_is_counted_and_the_note_is_kept(tmp_path, capsys, front):
    note = entries_in(write_files(tmp_path, {"Io.md": f"---\n{front}\n---\nA moon."}))["Io.md"]
    assert (note.title, note.text) == ("Io", "A moon.")
    assert "bad front matter: 1" in capsys.readouterr().err


def test_nothing_hidden_or_outside_the_folder_is_read(tmp_path, capsys):
    files = {"out/Other.md": "x", "vault/Io.md": "[x](../out/Other.md)", "vault/.trash/Old.md": "x"}
    vault = write_files(tmp_path, files) / "vault"
    (vault / "Other.md").symlink_to(tmp_path / "out/Other.md")
    (vault / "out").symlink_to(tmp_path / "out")
    os.mkfifo(vault / "pipe.md")
    assert list(entries_in(vault)) == ["Io.md"]
    assert "symbolic links: 2" in capsys.readouterr().err


def test_a_note_in_another_encoding_is_named_with_its_line(tmp_path):
    write_files(tmp_path, {"a.md": "one\ncafé".encode("cp1252"), "b.md": "café".encode("utf-16")})
    with pytest.raises(InputError, match=r"a\.md, line 2: byte 0xE9"):
        entries_in(tmp_path)
    assert [note.text for note in entries_in(tmp_path, encoding="cp1252").values()] == ["one café", "café"]


def test_a_readme_does_not_make_notes_of_a_folder_of_dumps(tmp_path):
    write_files(tmp_path, {"README.md": "Our dumps.", "sitemap.xml": "<urlset/>"})
    assert find_source([tmp_path]).files == [tmp_path / "README.md"]
    (tmp_path / "sitemap.xml").unlink()
    dump = write_dump(tmp_path, {"A": "a"})
    assert find_source([tmp_path]).files == [dump]


@pytest.mark.parametrize(
    "layout",
    [
        "<header><h1>Sky</h1>{menu}</header><main><header>"
        "<h1>{name}<a class=x href=#a>¶</a></h1></header>{}</main>",
        "<nav>{menu} on {name}</nav><h1>{name}</h1>{}<div class='footer'>{menu} {name}</div>",
        "<table><td><h1>Sky</h1>{menu}<td>{}</table>",
    ],
)
def test_a_page_is_its_main_content(tmp_path, layout):
    menu = "<a href='/'>Home</a> | <a href='/io/'>Io</a>"
    bodies = {
        ("index.html", "Home"): "<p>Welcome.",
        (
            "io/index.html",
            "Io",
        ): "<p>Near <a href='../europa.html?x=1#ice'>\n Europa </a>.<script>a()</script>",
        (
            "europa.html",
            "Europa",
        ): "<p>Not <a href='https://sky.example/io/'>Io</a>.<pre><a href=/>x</a></pre>",
    }
    files = {
        file: f"<title>{name} | Sky</title>{layout.format(body, name=name, menu=menu)}"
        for (file, name), body in bodies.items()
    }
    files["old.html"] = "<meta http-equiv='Refresh' content='0; url=io/'>"
    pages = entries_in(write_files(tmp_path, files), base_url="https://sky.example")
    assert {file: (page.title, page.aliases, page.text, links_of(page)) for file, page in pages.items()} == {
        "europa.html": ("Europa", [], "Not Io.", [("io/index.html", "Io")]),
        "index.html": ("Home", [], "Welcome.", []),
        "io/index.html": ("Io", [], "Near Europa .", [("europa.html", "Europa")]),
    }
    assert pages["europa.html"].url == "https://sky.example/europa.html"


def test_a_page_declares_its_encoding_and_may_be_empty(tmp_path):
    files = {"a.html": "<meta charset=windows-1252><h1>Café</h1>".encode("cp1252"), "b.htm": ""}
    assert [page.title for page in entries_in(write_files(tmp_path, files)).values()] == ["Café", "b"]
