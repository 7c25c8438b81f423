"""Tell whether anything but Linker's saves has been committed to a database.

Neo4j numbers its transactions, and each of `Connection.saving` adds one to a counter on the graph's node.
So where the two have risen alike, every transaction was a save, by whichever process.
"""

import re
from binascii import a2b_base64
from typing import NamedTuple

from linker.graph.neo4j.connection import Connection

# In PackStream: a list of one database, as its 16-byte id and the number of its last transaction, and an
# empty list. Neo4j does not promise this form. Under any other, every transaction is taken for an edit.
_BOOKMARK = re.compile(rb"\x91\xcc\x10(.{16})(?:([\0-\x7f])|[\xc9-\xcb](.{2,8}))\x90", re.DOTALL)
_LOOKS = 5


class Version(NamedTuple):
    """Equal for two moments between which there were only saves."""

    database: object
    edits: int  # the transactions that were no saves


def last_transaction(bookmarks: frozenset[str]) -> tuple[bytes, int] | None:
    """The id of the database, and the number of the transaction.

    >>> last_transaction(frozenset(["FB:kcwQY5JVCyQDQsCpNpA2LC6JdCaQ"]))[1]
    38
    """
    text = re.fullmatch("FB:((?:[A-Za-z0-9+/=]{4})+)", " ".join(bookmarks))
    parts = text and _BOOKMARK.fullmatch(a2b_base64(text[1]))
    return (parts[1], int.from_bytes(parts[2] or parts[3])) if parts else None


def current_version(connection: Connection, known: object) -> Version:
    """Equal to `known` if there were only saves since. Whatever is read afterwards shows its edits.

    The counter is read before the bookmark is made, so a save between the two looks like an edit, and no
    edit looks like a save. A look that is given the bookmark waits for its transaction, and settles it.
    """
    earlier: frozenset[str] = frozenset()
    for _ in range(_LOOKS):
        rows, bookmarks = connection.read_after(earlier, "lookup/saves")
        version = _version(bookmarks, rows[0]["saves"])
        if version == known or bookmarks == earlier:
            return version
        earlier = bookmarks
    return Version(object(), 0)  # commits never paused, so this equals no other


def _version(bookmarks: frozenset[str], saves: int) -> Version:
    if last := last_transaction(bookmarks):
        return Version(last[0], last[1] - saves)
    return Version(bookmarks, 0)
