import json
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest

from linker import Linker
from linker.candidates.models import shipped_content
from linker.core.records import TYPES
from tests.server.running import HOSTILE, PLANETS, refusal, serving
from tests.support import NAMED


def mentions(annotation):
    return [asdict(mention) for mention in annotation.mentions]


def test_annotate_answers_as_the_command_line(client, run):
    line = json.dumps({"id": "a", "text": HOSTILE})
    printed = run("annotate", "--graph", "sample", "--input-format", "jsonl", "--format", "jsonl", input=line)
    reply = client.post("/api/annotate", json=json.loads(line)).json()
    assert reply == json.loads(printed.stdout)
    assert "Venus" in [HOSTILE[mention["start"] : mention["end"]] for mention in reply["mentions"]]


def test_options_reach_the_library(client, sample):
    options = {"method": "prior", "threshold": 0, "describe": True}
    expected = mentions(sample.annotate(PLANETS, **options))
    assert client.get("/api/annotate", params={"text": PLANETS, **options}).json()["mentions"] == expected
    assert expected[0]["description"]


def test_entities_come_on_request(client, sample):
    expected = list(map(asdict, sample.annotate(NAMED, entities=True).entities))
    replies = [
        client.get("/api/annotate", params={"text": NAMED, "entities": True}).json(),
        client.post("/api/annotate", json={"text": NAMED, "entities": True}).json(),
        *client.post("/api/batch", json={"documents": [NAMED], "entities": True}).json()["documents"],
    ]
    assert [reply["entities"] for reply in replies] == [expected] * 3
    assert "entities" not in client.post("/api/annotate", json={"text": NAMED}).json()
    schema = client.get("/openapi.json").json()["components"]["schemas"]["SalientEntity"]
    assert list(schema["properties"]) == list(expected[0])


@pytest.mark.parametrize("types", [["person", "work"], "Person, work"])
def test_names_and_types_reach_the_library(client, sample, types):
    options = {"names": True, "types": types}
    expected = mentions(sample.annotate(NAMED, **options))
    assert {(mention["type"], bool(mention["title"])) for mention in expected} == {
        ("person", True),
        ("person", False),
    }
    replies = [
        client.get("/api/annotate", params={"text": NAMED, **options}).json(),
        client.post("/api/annotate", json={"text": NAMED, **options}).json(),
        client.post("/api/explain", json={"text": NAMED, **options}).json(),
        *client.post("/api/batch", json={"documents": [NAMED], **options}).json()["documents"],
    ]
    assert [reply["mentions"] for reply in replies] == [expected] * 4


def test_openapi_lists_the_types(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    for request in "AnnotateRequest", "BatchRequest", "ExplainRequest":
        fields = schemas[request]["properties"]
        assert "names" in fields and fields["types"]["anyOf"][0]["items"]["enum"] == list(TYPES)


def test_names_are_refused_in_a_language_that_the_tagger_does_not_know(sample):
    french = {"tagger": {**shipped_content("tagger"), "language": "fr"}}
    with Linker("sample", models=french) as linker, serving(linker) as client:
        for path, body in (
            ("annotate", {"text": NAMED}),
            ("explain", {"text": NAMED}),
            ("batch", {"documents": []}),
        ):
            response = client.post(f"/api/{path}", json=body | {"names": True})
            assert refusal(response) == (409, "names") and "linker train" in response.json()["error"]
        decisions = client.post("/api/explain", json={"text": NAMED}).json()["decisions"]
        assert {(one["name_probability"], bool(one["candidates"])) for one in decisions} == {(None, True)}


@pytest.mark.parametrize("text", ["", "  ", "\0 Venus", "\ud83d Venus", "\ufeffVenus"])
def test_odd_texts_come_back_whole(client, text):
    for route in "annotate", "explain":
        assert client.post(f"/api/{route}", json={"text": text}).json()["text"] == text


def test_a_batch_keeps_its_order_ids_and_spans(client, sample):
    documents = [PLANETS, {"id": 7, "text": PLANETS, "spans": [[8, 10], [34, 39]]}, ""]
    first, second, third = client.post("/api/batch", json={"documents": documents}).json()["documents"]
    assert first["mentions"] == mentions(sample.annotate(PLANETS))
    assert (second["id"], [mention["title"] for mention in second["mentions"]]) == (7, [None, "Venus"])
    assert third["mentions"] == []
    assert client.post("/api/batch", json={"documents": []}).json() == {"documents": []}


def test_lookups_answer_as_the_library(client, sample):
    senses = client.get("/api/senses", params={"phrase": "mercury", "limit": 2}).json()["senses"]
    assert senses == [asdict(sense) for sense in sample.senses("mercury", limit=2)] != []
    related = client.get("/api/related", params={"a": "Venus", "b": "Sun"}).json()
    assert related["milne_witten"] == sample.related("Venus", "Sun").milne_witten > 0
    assert client.post("/api/explain", json={"text": PLANETS}).json() == asdict(sample.explain(PLANETS))


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("annotate", {}, "text"),
        ("annotate", {"text": 1}, "text"),
        ("annotate", {"txet": "a"}, "txet"),
        ("annotate", {"text": "a", "id": 1.5}, "id"),
        ("annotate", [], "body"),
        ("annotate", {"text": "a", "threshold": 2}, "threshold"),
        ("annotate", {"text": "a", "threshold": "nan"}, "threshold"),
        ("annotate", {"text": "a", "method": "best"}, "method"),
        ("annotate", {"text": "a", "names": "some"}, "names"),
        ("annotate", {"text": "a", "types": ["city"]}, "types"),
        ("batch", {"documents": [], "types": []}, "types"),
        ("explain", {"text": "a", "names": True, "types": "concept"}, "types"),
        ("annotate", {"text": "a", "spans": [[0, 2]]}, "spans"),
        ("annotate", {"text": "a", "spans": [[0, "x"]]}, "spans[0][1]"),
        ("batch", {"documents": ["a", {"id": 1}]}, "documents[1].text"),
        ("batch", {"documents": ["a", {"text": "a", "spans": []}], "together": True}, "documents"),
        ("explain", {"text": "a" * 100_001}, "text"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_names_its_field(client, path, body, field):
    response = client.post(f"/api/{path}", json=body)
    assert refusal(response) == (422, field)
    assert response.json()["error"].startswith(field)


def test_other_refusals(client):
    as_json = {"Content-Type": "application/json"}
    assert refusal(client.post("/api/annotate", data="{", headers=as_json)) == (400, "body")
    assert refusal(client.post("/api/annotate", data=b'"\xff"', headers=as_json)) == (400, "body")
    assert refusal(client.post("/api/annotate", data={"text": "a"})) == (422, "body")
    assert refusal(client.get("/api/related", params={"a": "Sun", "b": "Nowhere at all"})) == (404, "b")
    assert refusal(client.get("/api/senses", params={"phrase": "a" * 2000})) == (422, "phrase")
    assert refusal(client.get("/nothing")) == (404, None)
    for path in "/api/search?entity=Sun", "/api/labels/agreement":
        assert (client.get(path).status_code, "needs Neo4j" in client.get(path).text) == (409, True)


def test_a_method_file_is_never_run(client, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("open(__file__ + '.ran', 'w')")
    for method in str(file), f"{file}:na=1", f"hill:/../..{file}":
        assert refusal(client.post("/api/annotate", json={"text": "a", "method": method})) == (422, "method")
    assert list(tmp_path.iterdir()) == [file]


def test_slow_methods_run_apart_and_answer_as_the_library(client, sample):
    def annotate(method):
        return client.post("/api/annotate", json={"text": PLANETS, "method": method})

    assert annotate("ilp").json()["mentions"] == mentions(sample.annotate(PLANETS, method="ilp")) != []
    assert refusal(annotate("ilp:time_limit=1000")) == (422, "method")
    assert refusal(annotate("ilp:colour=red")) == (422, "method")


def test_a_slow_request_holds_up_nobody_and_is_stopped(sample):
    long_text = "\n\n".join(example.text for example in sample.graph.examples()) * 20
    request = {"text": long_text, "method": "ilp:formulation=paper:block_tokens=5000:min_commonness=0"}
    sample.annotate(PLANETS)
    with serving(sample, time_limit=2) as client, ThreadPoolExecutor() as pool:
        slow = pool.submit(client.post, "/api/annotate", json=request)
        answered = 0
        while not slow.done():
            answered += client.post("/api/annotate", json={"text": PLANETS}).ok
        assert refusal(slow.result()) == (504, "method")
    assert answered >= 5


def test_openapi_lists_every_family(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {"/api/annotate", "/api/search", "/tagme/tag", "/rest/annotate", "/nif", "/health"} <= set(paths)


def test_a_port_in_use_is_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--graph", "sample", "--port", port)
    assert (result.exit_code, result.stderr) == (
        1,
        f"Error: Port {port} is in use. Choose another with --port.\n",
    )
