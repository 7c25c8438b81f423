"""The user's data in a database, and the steps that begin and end a load."""

import orjson

from linker.core.console import progress
from linker.core.errors import GraphError
from linker.graph.neo4j import user_records
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.graph import read_info
from linker.graph.neo4j.statements import names_in
from linker.graph.storage import Copy, History, UserData
from linker.graph.tables import FORMAT, WikiInfo

_STASH_PART = 1 << 20


def last_wiki(connection: Connection) -> str | None:
    """The wiki that gave the articles here their page ids, if they all have them from one."""
    if info := read_info(connection):
        return info.wiki
    return next((part["wiki"] for part in connection.read("load/read_stash")), None)


def read_user_data(connection: Connection) -> UserData:
    if info := read_info(connection):
        models = {row["name"]: row["json"] for row in connection.read("models/read_all")}
        copies = {
            source: Copy(number=number, versions=versions.split())
            for source, number, versions in connection.read("copies/read")
        }
        history = History(info.wiki, connection.read("copies/identity")[0]["identity"], copies)
        return UserData(models, user_records.read_records(connection), history)
    parts = connection.read("load/read_stash")
    if any(part["format"] > FORMAT for part in parts):
        raise GraphError(f"A newer Linker left a load unfinished in {connection.name}. Upgrade Linker.")
    if not parts:
        return UserData()
    stash = orjson.loads(b"".join(part["json"] for part in parts))
    history = History(**stash.get("history", {"wiki": parts[0]["wiki"]}))
    return UserData(stash["models"], stash["records"], history)


def begin_load(connection: Connection, info: WikiInfo, user_data: UserData) -> None:
    """In one step, the graph stops being whole and the user's data is put where no load deletes it."""
    content = orjson.dumps(
        {"models": user_data.models, "records": dict(user_data.records), "history": user_data.history}
    )
    wiki = info.wiki if last_wiki(connection) == info.wiki else None
    with connection.transaction(timeout=0) as transaction:
        transaction.run("load/unmark")
        for start in range(0, len(content), _STASH_PART):
            transaction.run(
                "load/stash", part=start, json=content[start : start + _STASH_PART], wiki=wiki, format=FORMAT
            )


def finish_load(connection: Connection, info: WikiInfo, user_data: UserData) -> None:
    """Index the tables, restore the user's data, and only then declare the graph whole."""
    names = names_in("schema")
    with progress("Indexing", len(names)) as advance:
        for name in names:
            connection.run_long(f"schema/{name}")
            advance(1)
        connection.run_long("load/await_indexes")
    for name, model in user_data.models.items():
        connection.write("models/store", name=name, json=model)
    user_records.write_records(connection, user_data.records)
    for source, copy in user_data.history.copies.items():
        connection.write(
            "copies/write", source=source, number=copy["number"], versions=" ".join(copy["versions"])
        )
    with connection.transaction() as transaction:
        transaction.run("load/unmark")
        transaction.run("load/mark", properties=info.properties() | {"identity": user_data.history.identity})
