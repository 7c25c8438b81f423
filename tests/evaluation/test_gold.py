import json

import pytest

from linker.core.errors import InputError
from linker.core.records import GoldDocument, GoldMention
from linker.documents.nif import PREFIXES
from linker.evaluation.gold import read_gold


def jsonl(folder, *mentions):
    path = folder / "gold.jsonl"
    path.write_text("\n" + json.dumps({"id": "a", "text": "😀 Mars and Io", "mentions": mentions}))
    return path


def iitb(folder, *annotations):
    (folder / "crawledDocs").mkdir()
    (folder / "crawledDocs" / "a.txt").write_bytes("é\0\r\nMars and Io".encode())
    rows = "".join(
        f"<annotation><docName>{name}</docName><wikiName>{title}</wikiName>"
        f"<offset>{offset}</offset><length>{length}</length></annotation>\n"
        for name, title, offset, length in annotations
    )
    (folder / "labels.xml").write_text(f"<labels>\n{rows}</labels>")
    return folder


def test_json_lines_come_sorted_with_one_mention_a_span(tmp_path):
    path = jsonl(
        tmp_path,
        {"start": 11, "end": 13, "title": None},
        {"start": 2.0, "end": "6", "title": "Mars_(god) "},
        {"start": 2, "end": 6, "title": "https://en.wikipedia.org/wiki/Mars"},
    )
    mentions = [GoldMention(2, 6, frozenset({"Mars", "Mars (god)"})), GoldMention(11, 13, frozenset())]
    assert read_gold(path) == [GoldDocument("a", "😀 Mars and Io", mentions)]


@pytest.mark.parametrize(
    ("mention", "message"),
    [
        ({"start": 2, "end": 60, "title": "Mars"}, "outside the text"),
        ({"start": 2, "end": 2, "title": "Mars"}, "empty"),
        ({"start": True, "end": 6, "title": "Mars"}, "whole number"),
        ({"start": 3, "end": 7, "text": "Mars", "title": "Mars"}, "is 'ars ', not 'Mars'"),
        ({"start": 2, "end": 6, "entity": "Mars"}, "no 'title'"),
        ({"start": 2, "end": 6, "title": 4}, "string or null"),
        ("Mars", "must be like"),
    ],
)
def test_a_bad_mention_is_refused_with_its_line(tmp_path, mention, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        read_gold(jsonl(tmp_path, mention))


def test_shifted_offsets_are_noticed(tmp_path, capsys):
    read_gold(jsonl(tmp_path, {"start": 3, "end": 7, "title": "Mars"}))
    assert "as in 'ars '" in capsys.readouterr().err


def test_gold_with_no_mention_is_refused(tmp_path):
    with pytest.raises(InputError, match="no labelled mention"):
        read_gold(jsonl(tmp_path))


def test_gold_with_no_link_is_refused(tmp_path):
    with pytest.raises(InputError, match="no mention has a link"):
        read_gold(jsonl(tmp_path, {"start": 2, "end": 6, "title": None}))


def test_nif_links_go_through_same_as_in_either_direction(tmp_path):
    (tmp_path / "gold.ttl").write_text(
        PREFIXES
        + """@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix : <http://example.org/> .
        :text nif:isString "Mars Io Zzyx" .
        <urn:a#char=0,4> nif:referenceContext :text ; itsrdf:taIdentRef :red .
        <urn:a#char=5,7> nif:referenceContext :text ; itsrdf:taIdentRef :moon .
        <urn:a#char=8,12> nif:referenceContext :text ; itsrdf:taIdentRef :unknown .
        :red owl:sameAs :fourth . :fourth owl:sameAs :red, <http://dbpedia.org/resource/Mars> .
        <http://dbpedia.org/resource/Io_(moon)> owl:sameAs :moon ."""
    )
    [document] = read_gold(tmp_path / "gold.ttl")
    assert [mention.titles for mention in document.mentions] == [{"Mars"}, {"Io (moon)"}, set()]


def test_iitb_keeps_line_ends_and_every_volunteers_title(tmp_path):
    labels = [("a.txt", "Mars", 4, 4), ("a.txt", "", 4, 4), ("a.txt", "Ares", 4, 4), ("a.txt", "", 13, 2)]
    folder = iitb(tmp_path, *labels)
    mentions = [GoldMention(4, 8, frozenset({"Mars", "Ares"})), GoldMention(13, 15, frozenset())]
    assert (
        read_gold(folder)
        == read_gold(folder / "labels.xml")
        == [GoldDocument("a.txt", "é\0\r\nMars and Io", mentions)]
    )


def test_iitb_reads_only_its_own_folder(tmp_path):
    with pytest.raises(InputError, match=r"line 2: the document '\.\./labels\.xml' is not in"):
        read_gold(iitb(tmp_path, ("../labels.xml", "Mars", 0, 1)))


@pytest.mark.parametrize(
    ("name", "documents", "mentions"),
    [("wiki-fragments.jsonl", 4137, 5415), ("wiki-articles.jsonl", 572, 5947), ("iitb", 52, 8946)],
)
def test_public_sets(shared, capsys, name, documents, mentions):
    gold = read_gold(shared / "gold" / name)
    assert (len(gold), sum(len(document.mentions) for document in gold)) == (documents, mentions)
    assert not capsys.readouterr().err


def test_kore50s_offsets_after_umlauts_are_mended(shared):
    gold = read_gold(shared / "gold" / "kore50-nif.ttl")
    phrases = [document.text[m.start : m.end] for document in gold for m in document.mentions]
    assert (len(gold), len(phrases)) == (50, 144)
    assert {"Müller", "Völler", "Oranje", "San Siro"} <= set(phrases)
    assert all(phrase == phrase.strip() for phrase in phrases)
