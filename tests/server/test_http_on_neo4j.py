import pytest

from linker.userdata.saving import save_annotations
from tests.server.running import PLANETS, refusal, serving


def test_search_finds_saved_documents(neo4j_linker):
    save_annotations(
        neo4j_linker.graph, [neo4j_linker.annotate(PLANETS)], source=None, method="learned", run=None
    )
    with serving(neo4j_linker) as client:
        (hit,) = client.get("/api/search", params={"entity": ["Venus", "Sun"]}).json()["hits"]
        assert sorted(hit["entities"]) == ["Sun", "Venus"]
        assert refusal(client.get("/api/search")) == (422, "entity")


@pytest.mark.restarts_neo4j
def test_an_outage_is_503_and_passes(neo4j_server, neo4j_linker, client):
    expected = client.post("/api/annotate", json={"text": PLANETS}).json()
    with serving(neo4j_linker) as served:
        assert served.post("/api/annotate", json={"text": PLANETS}).json() == expected
        neo4j_server.server.stop()
        try:
            responses = [
                served.get("/health"),
                served.post("/api/annotate", json={"text": PLANETS}),
                served.post("/tagme/tag", data={"text": PLANETS}),
                served.get("/api/labels/agreement"),
            ]
        finally:
            neo4j_server.server.start()
        assert {(response.status_code, response.headers["Retry-After"]) for response in responses} == {
            (503, "5")
        }
        assert served.post("/api/annotate", json={"text": PLANETS}).json() == expected
        assert served.get("/health").ok
