"""What one server does as its graph changes and its clients ask too much or go away."""

import json
import socket
import time
from threading import Event, Semaphore
from urllib.parse import urlsplit

import psutil
import pytest

from linker import Linker
from linker.documents.nif import PREFIXES
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.loaders.build import build_tables
from linker.server import service
from tests.loaders.dumps import write_dump
from tests.server.running import PLANETS, refusal, serving

LONG = "Venus " * 10_000
NESTED = [[start, len(LONG)] for start in range(0, 2_400, 6)]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def sent(client, request):
    """An open connection on which the request has gone out."""
    address, body = urlsplit(client.url), json.dumps(request).encode()
    connection = socket.create_connection((address.hostname, address.port))
    head = "POST /api/annotate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
    return connection


def test_every_method_follows_a_replaced_snapshot(sample_copy, tmp_path):
    def titles():
        requests = ({"text": "Venus", "spans": [[0, 5]], "method": m} for m in ("prior", "prior:min_count=1"))
        linked = [client.post("/api/annotate", json=request).json()["mentions"][0] for request in requests]
        return {one["title"] for one in [*linked, client.get("/api/senses?phrase=Venus").json()["senses"][0]]}

    dump = write_dump(tmp_path, {"Aphrodite": "A goddess.", "Rome": "It had [[Aphrodite|Venus]]."})
    home = home_of(sample_copy)
    with Linker(sample_copy) as linker, serving(linker) as client:
        assert titles() == {"Venus"}
        with home.reserve(replace=True), build_tables([dump], jobs=1, quiet=True) as tables:
            home.write(tables, UserData())
        assert titles() == {"Aphrodite"}
        assert client.get("/api/info").json()["wiki"] == "testwiki"
        home.unload()
        for method in "prior", "prior:min_count=1":
            assert client.post("/api/annotate", json={"text": "Venus", "method": method}).status_code == 409
        assert client.get("/health").status_code == 503


def nif(context, spans):
    phrases = (f"<urn:a#char={start},{end}> nif:referenceContext <{context}> ." for start, end in spans)
    return f'{PREFIXES}<{context}> nif:isString "{LONG}" . {" ".join(phrases)}'


@pytest.mark.parametrize(
    ("path", "request_", "field"),
    [
        ("/api/annotate", {"json": {"text": LONG, "spans": NESTED}}, "spans"),
        ("/api/explain", {"json": {"text": LONG, "spans": NESTED}}, "spans"),
        ("/api/explain", {"json": {"text": "Venus", "spans": [[0, 5]] * 11}}, "spans"),
        ("/api/annotate", {"json": {"text": LONG, "spans": [[6, 7 + n] for n in range(1_001)]}}, "spans"),
        ("/api/batch", {"json": {"documents": [{"text": LONG, "spans": NESTED[:200]}] * 2}}, "documents"),
        ("/nif", {"data": nif("urn:a", NESTED)}, "body"),
        ("/nif", {"data": nif("urn:" + "a" * 2_000, [])}, "body"),
    ],
    ids=["annotate", "explain", "repeats", "crowded", "batch", "nif", "uri"],
)
def test_a_request_whose_reply_would_dwarf_it_is_refused(client, path, request_, field):
    response = client.post(path, **request_)
    assert refusal(response) == (422, field)
    assert "limit" in response.text or "at most" in response.text


def test_every_run_of_words_in_a_sentence_may_be_given(client):
    spans = [[start, end] for end in range(len(PLANETS) + 1) for start in range(end)]
    assert len(client.post("/api/annotate", json={"text": PLANETS, "spans": spans}).json()["mentions"]) == 820


def test_a_waiting_request_is_dropped_when_its_client_hangs_up(sample, monkeypatch):
    texts, entered, go = [], Semaphore(0), Event()

    def held(document, **options):
        texts.append(document.text)
        entered.release()
        go.wait(60)
        return Linker.annotate(sample, document, **options)

    monkeypatch.setattr(service, "_THREADS", 1)
    monkeypatch.setattr(sample, "annotate", held, raising=False)
    with serving(sample) as client, sent(client, {"text": "first"}):
        entered.acquire(timeout=60)
        with sent(client, {"text": "gone"}) as connection:
            client.get("/health")
            connection.shutdown(socket.SHUT_WR)
            assert connection.recv(1) == b""  # the server has seen it go
        client.get("/health")
        go.set()
        assert client.post("/api/annotate", json={"text": "live"}).ok
    assert texts == ["first", "live"]


def test_a_worker_is_stopped_when_its_client_hangs_up(sample):
    def at_work():
        children = set(psutil.Process().children()) - before
        return [child for child in children if child.memory_info().rss > 100e6]  # it has loaded the library

    text = "\n\n".join(example.text for example in sample.graph.examples()) * 20
    request = {"text": text, "method": "ilp:formulation=loose:block_tokens=5000:min_commonness=0"}
    before = set(psutil.Process().children())
    with serving(sample, time_limit=600) as client:
        with sent(client, request):
            (worker,) = eventually(at_work)
        eventually(lambda: not worker.is_running())
        assert client.post("/api/annotate", json={"text": PLANETS}).ok
