"""The local server's memory, ports, password and configuration file."""

import hashlib
import os
import secrets
import socket
from contextlib import ExitStack
from pathlib import Path

from linker.core.errors import UsageError
from linker.core.folders import write_atomically
from linker.core.memory import usable_memory
from linker.core.sizes import bytes_in

LOOPBACK = "127.0.0.1"
_LEAST_MEGABYTES = 512


def memory_megabytes() -> tuple[int, int]:
    """Heap and page cache. Together they take `LINKER_NEO4J_MEMORY`, or 40% of the usable memory."""
    chosen = os.environ.get("LINKER_NEO4J_MEMORY")
    if chosen:
        total = (bytes_in(chosen) or 0) >> 20
        if total < _LEAST_MEGABYTES:
            raise UsageError(f"LINKER_NEO4J_MEMORY is '{chosen}'. Give a size such as 4g, of at least 512m.")
    else:
        total = max(_LEAST_MEGABYTES, int(usable_memory() * 0.4) >> 20)
    heap = min(total // 2, 3072)
    return heap, total - heap


def free_ports(preferred: list[int]) -> list[int]:
    """Each preferred port if it is free, else any free one. 0 prefers none."""
    with ExitStack() as held:
        ports = []
        for port in preferred:
            try:
                listener = socket.create_server((LOOPBACK, port))
            except OSError:
                listener = socket.create_server((LOOPBACK, 0))
            ports.append(held.enter_context(listener).getsockname()[1])
        return ports


def write_private(path: Path, text: str) -> None:
    write_atomically(path, text.encode(), mode=0o600)


def set_initial_password(store: Path, password: str) -> None:
    """Write what `neo4j-admin dbms set-initial-password` would, which takes it in a visible argument."""
    rounds = 1024
    salt = secrets.token_bytes(32)
    digest = salt + password.encode()
    for _ in range(rounds):
        digest = hashlib.sha256(digest).digest()
    write_private(store / "dbms" / "auth.ini", f"neo4j:SHA-256,{digest.hex()},{salt.hex()},{rounds}:\n")


def write_configuration(home: Path, settings: dict[str, object]) -> None:
    common: dict[str, object] = {
        "server.default_listen_address": LOOPBACK,
        "server.default_advertised_address": LOOPBACK,
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "server.bolt.telemetry.enabled": "false",
        "db.store.files.preallocate": "false",
        "db.tx_log.preallocate": "false",
        "db.tx_log.rotation.retention_policy": "keep_none",
        # Otherwise a stop waits for the lock of a load, which never commits, and then for late clients.
        "db.shutdown_transaction_end_timeout": "0s",
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": 0,
    }
    lines = ["# Linker writes this file anew at each start."]
    lines += [f"{name}={value}" for name, value in (common | settings).items()]
    write_private(home / "conf" / "neo4j.conf", "\n".join(lines) + "\n")
