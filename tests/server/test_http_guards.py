import pytest

from linker.server.listening import read_token
from tests.server.running import PLANETS, TOKEN, refusal

BEARER = {"Authorization": f"Bearer {TOKEN}"}
SENSES = "/api/senses?phrase=Sun"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:1", "[::1]:8000"])
def test_loopback_names_pass(client, host):
    assert client.get(SENSES, headers={"Host": host}).ok


@pytest.mark.parametrize(
    "host", ["other.example", "localhost.other.example", "127.0.0.1.other.example:80", ""]
)
def test_other_names_are_refused_without_a_token(client, host):
    for path in "/", SENSES:
        assert refusal(client.get(path, headers={"Host": host})) == (403, "Host")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_can_neither_read_nor_write(client, headers):
    for verb, path in (
        ("GET", SENSES),
        ("POST", "/tagme/tag"),
        ("POST", "/api/labels/answer"),
        ("OPTIONS", "/nif"),
    ):
        response = client.request(verb, path, headers=headers)
        assert refusal(response) == (403, "Origin")
        assert "access-control-allow-origin" not in response.headers


def test_its_own_page_may_call_and_any_site_may_link_to_it(client):
    assert client.get(SENSES, headers={"Origin": client.url}).ok
    page = client.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.ok
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


def test_every_route_but_health_needs_the_token(guarded):
    paths = guarded.get("/openapi.json").json()["paths"]
    statuses = {(path, guarded.request(verb, path).status_code) for path in paths for verb in paths[path]}
    assert {pair for pair in statuses if pair[1] != 401} == {("/health", 200)}


def test_the_ways_to_send_the_token(guarded):
    assert guarded.get(SENSES, headers={**BEARER, "Host": "linker.example"}).ok
    assert guarded.get(SENSES, auth=("anyone", TOKEN)).ok
    assert guarded.get(SENSES, params={"gcube-token": TOKEN}).ok
    assert guarded.post("/tagme/tag", data={"text": PLANETS, "gcube-token": TOKEN}).ok
    for wrong in "Bearer", f"Bearer {TOKEN}x", "Bearer é", "Basic é", "Basic a":
        assert refusal(guarded.get(SENSES, headers={"Authorization": wrong})) == (401, "Authorization")


@pytest.mark.parametrize("path", ["/api/annotate", "/tagme/tag", "/nif"])
def test_a_large_body_is_refused_whether_or_not_it_states_its_length(guarded, path):
    for body in b"x" * 1001, iter([b"x" * 600] * 2):
        response = guarded.post(path, data=body, headers=BEARER)
        assert refusal(response) == (413, "body")
        assert "1,000 bytes" in response.json()["error"]


def test_a_chunked_body_within_the_limit_is_read(guarded):
    body = iter([b'{"text": ', b'"Venus"}'])
    response = guarded.post(
        "/api/annotate", data=body, headers={**BEARER, "Content-Type": "application/json"}
    )
    assert response.json()["text"] == "Venus"


@pytest.mark.parametrize(("host", "token"), [("0.0.0.0", ""), ("", ""), ("::", ""), ("0.0.0.0", "short")])
def test_no_address_but_loopback_is_opened_without_a_good_token(run, monkeypatch, host, token):
    monkeypatch.setenv("LINKER_TOKEN", token)
    result = run("serve", "--graph", "sample", "--host", host)
    assert result.exit_code == 2
    assert "LINKER_TOKEN" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_token_file_may_be_saved_by_any_editor(tmp_path, encoding):
    (tmp_path / "token").write_bytes(f"\ufeff{TOKEN}\r\n".encode(encoding))
    assert read_token(tmp_path / "token") == TOKEN
