"""The default method on catalogues with few links or none. The catalogues and texts are model-written."""

import pytest

from linker import Document, Linker
from linker.core.records import GoldDocument, GoldMention
from linker.fitting.learned import train
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from tests.loaders.catalogues import snapshot_of, write_files

TABLE = """id,title,aliases,type,description,related
db,Mercury,MercuryDB,product,"Our database server, with replication and SQL queries.",ops
chat,Mercury,,product,A chat app for messages and video calls.,phone
phone,Pocketline,,product,A handset.,
ops,Dunmore Operations,,organisation,,
falcon,Falcon,FX-200|4410277,product,A delivery drone.,
home,Home,,product,A speaker for the kitchen.,
it,Information Technology,IT,organisation,The department.,
p1,"Raman, Priya",,person,Accountant in Lisbon. Payroll and taxes.,
p2,Tom Weller,Weller,person,Nurse on the night ward.,
p3,Tom Weller,,person,Engineer for bridges and tunnels.,
t1,Retention policy,,concept,How long records are kept.,
t2,Invoices,,concept,Bills that we send.,
t3,Index,,concept,A structure that speeds up queries on a database table.,db
"""
VAULT = {
    "Home.md": "Start here: [[Sourdough]], [[Kubernetes]], [[Inbox]].",
    "Index.md": "- [[Sourdough]]\n- [[Home]]",
    "Today.md": "Buy flour.",
    "Inbox.md": "",
    "Sourdough.md": "Bread with a starter. See [[Autolyse|the resting step]], or [[Home|here]].",
    "Autolyse.md": "",
    "Kubernetes.md": "---\naliases: [k8s]\n---\nRuns containers.",
    "Service mesh.md": "Routes traffic between containers.",
    "daily/2024-01-05.md": "Today I stayed at home and read about Kubernetes.",
    "daily/2024-01-06.md": "Today Kubernetes broke.",
    "tools/README.md": "Things that I use.",
}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("table"), {"things.csv": TABLE})
    with Linker(snapshot_of(folder / "things.csv", folder / "graph")) as linker:
        yield linker


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("vault"), VAULT)
    with Linker(snapshot_of(folder, tmp_path_factory.mktemp("graph") / "graph")) as linker:
        yield linker


def found(linker, text, **options):
    return {mention.text: mention.kb_id for mention in linker.annotate(text, **options).mentions}


TABLE_CASES = [
    ("The Falcon crashed.", {"Falcon": "falcon"}),
    ("Order two FX-200s, or part 4410277.", {"FX-200s": "falcon", "4410277": "falcon"}),
    ("Both retention policies cover an invoice.", {"retention policies": "t1", "invoice": "t2"}),
    ("Replication in Mercury is slow.", {"Mercury": "db"}),
    ("Send me a message on Mercury.", {"Mercury": "chat"}),
    ("Mercury runs on the Pocketline.", {"Mercury": "chat", "Pocketline": "phone"}),
    ("Tom Weller inspected the bridge.", {"Tom Weller": "p3"}),
    ("Ask Priya Raman. Raman will know.", {"Priya Raman": "p1", "Raman": "p1"}),
    ("We met Susan Weller.", {}),
    ("Ask IT whether it works at home.", {"IT": "it"}),
    ("We sold a Home to them.", {"Home": "home"}),
    ("The consumer price index rose.", {}),
    ("Add an index so that MercuryDB answers the query.", {"index": "t3", "MercuryDB": "db"}),
]


@pytest.mark.parametrize(("text", "links"), TABLE_CASES)
def test_a_table_links_by_names_descriptions_and_neighbours(table, text, links):
    assert found(table, text) == links


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Today I went home, cleared my inbox and checked the index.", {}),
        ("Home is where the tools are. Read the README here by 2024-01-05.", {}),
        (
            "Today we moved k8s to two service meshes.",
            {"k8s": "Kubernetes.md", "service meshes": "Service mesh.md"},
        ),
        (
            "I bake sourdough at home, with an autolyse.",
            {"sourdough": "Sourdough.md", "autolyse": "Autolyse.md"},
        ),
    ],
)
def test_a_note_with_an_everyday_name_does_not_capture_the_word(vault, text, links):
    assert found(vault, text) == links


def test_a_given_span_is_linked_though_it_is_an_everyday_word(vault):
    assert found(vault, Document("go home", spans=[(3, 7)])) == {"home": "Home.md"}


def test_a_text_is_linked_alike_in_any_batch(table):
    texts = [text for text, _ in TABLE_CASES]
    assert [one.mentions for one in table.annotate_many(texts)] == [table.annotate(t).mentions for t in texts]


def test_an_explanation_names_the_words_that_decided(table):
    (decision,) = table.explain("Replication in Mercury is slow.").decisions
    assert "shared words" in decision.rule
    assert [word.text for word in decision.candidates[0].words] == ["Replication"]


def test_labels_teach_what_to_link(vault):
    mention = GoldMention(8, 13, frozenset(["Inbox"]))
    gold = [GoldDocument(n, f"Move to inbox {n} from k8s.", [mention]) for n in range(4)]
    engine = vault.engine().with_models({"learned": train(vault.engine(), gold)})
    (annotation,) = engine.annotate_many(["Is k8s in the inbox?"], "learned")
    assert [mention.title for mention in annotation.mentions] == ["Inbox"]


@pytest.mark.parametrize("method", ["prior", "tagme"])
def test_the_other_methods_find_a_name_that_no_link_uses(table, method):
    assert found(table, "We bought a Pocketline.", method=method) == {"Pocketline": "phone"}


def test_both_homes_link_a_catalogue_alike(table, neo4j_empty):
    home, texts = home_of(neo4j_empty.url), [text for text, _ in TABLE_CASES]
    with table.home.export() as tables, home.reserve(replace=True):
        home.write(tables, UserData())
    with Linker(neo4j_empty.url) as live:
        assert list(live.annotate_many(texts, threshold=0)) == list(table.annotate_many(texts, threshold=0))
