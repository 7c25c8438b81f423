import pytest

from linker import Document
from linker.core.errors import GraphError, InputError
from linker.userdata.labels import LabelStore


def choices(labels):
    return [(label.labeller, label.start, label.title, label.removed) for label in labels]


def test_each_labeller_has_one_choice_for_a_span(live):
    store = LabelStore(live.graph)
    documents = [Document("Venus and the Sun", "b", spans=[(0, 5)]), Document("Iron", "b")]
    key, other = store.add_documents(documents)
    store.put(key, "first", 0, 5, "Sun")
    assert store.put(key, "first", 0, 5, "morning star").title == "Venus"
    store.put(key, "second", 0, 5, None)
    store.put(key, "first", 14, 17, None, removed=True)
    store.put(other, "first", 0, 4, "Iron")
    assert store.add_documents(documents[::-1]) == [other, key]

    assert [(one.key, one.spans) for one in store.documents()] == [(key, [(0, 5)]), (other, None)]
    assert choices(store.labels(key)) == [
        ("first", 0, "Venus", False),
        ("second", 0, None, False),
        ("first", 14, None, True),
    ]
    assert store.undo(key, "second", 0, 5)
    assert store.labels(labeller="second") == []
    store.remove_document(key)
    assert choices(store.labels()) == [("first", 0, "Iron", False)]


def test_bad_choices_and_newer_formats_are_refused(live, neo4j_server):
    store = LabelStore(live.graph)
    (key,) = store.add_documents([Document("Iron")])
    for arguments in [
        ("nothing", "first", 0, 4, None),
        (key, " ", 0, 4, None),
        (key, "first", 0, 5, None),
        (key, "first", 0, 4, "Nowhere"),
        (key, "first", 0, 4, "Iron", True),
    ]:
        with pytest.raises(InputError):
            store.put(*arguments)
    assert store.labels() == []

    store.put(key, "first", 0, 4, "Iron")
    neo4j_server.cypher("MATCH (label:LinkerLabel) SET label.format = 2")
    for read in (store.labels, live.home.user_data):
        with pytest.raises(GraphError, match="Upgrade Linker"):
            read()
