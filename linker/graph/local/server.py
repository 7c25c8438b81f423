"""Starting, finding and stopping the local server, and swapping the store that it serves."""

import json
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from linker.core.console import notice
from linker.core.errors import UnavailableError
from linker.core.folders import data_folder
from linker.graph.local import settings
from linker.graph.local.java import Runtime, last_cause
from linker.graph.local.settings import LOOPBACK, write_private
from linker.graph.neo4j.style import style_command

USERNAME = "neo4j"
_START_SECONDS = 600  # recovery after a crash can take minutes
_STOP_SECONDS = 120


@dataclass(frozen=True)
class Address:
    """Where the server listens, and which store it serves there."""

    bolt_port: int
    http_port: int
    store: str

    @property
    def bolt_url(self) -> str:
        return f"bolt://{LOOPBACK}:{self.bolt_port}"

    @property
    def browser_url(self) -> str:
        return f"http://{LOOPBACK}:{self.http_port}/browser/"


class LocalServer:
    """The one server of a folder, by default the user's.

    A store is a Neo4j data directory under `stores/`, and the file `current` names the one in use.
    The process is found by its command line, so there is no process id to go stale.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or data_folder() / "neo4j").resolve()
        self.password_file = self.folder / "password"
        self.log_file = self.folder / "logs" / "console.log"
        self._home_argument = f"--home-dir={self.folder}"
        self._locks: dict[int, FileLock] = {}  # by process: a fork must not use its parent's

    @property
    def password(self) -> str:
        return self.password_file.read_text(encoding="utf-8").strip()

    @property
    def has_store(self) -> bool:
        return (self.folder / "current").exists()

    def process(self) -> psutil.Process | None:
        return _java_with(self._home_argument)

    def address(self) -> Address | None:
        """Where it listens, or None if it is stopped or still starting."""
        process, address = self.process(), self._last_address()
        return address if process and address and _listens(process, address) else None

    def start(self) -> Address:
        """Start it unless it runs, and wait until it answers."""
        with self._locked():
            if not self.has_store:
                write_private(self.folder / "current", self.new_store().name)
            return self._serve(self._current())

    def stop(self) -> bool:
        """Stop it, and tell whether it was running."""
        if not self.folder.exists():
            return False
        with self._locked():
            process = self.process()
            if process:
                _end(process)
            return process is not None

    def new_store(self) -> Path:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        store = self.folder / "stores" / secrets.token_hex(4)
        store.mkdir(parents=True)
        return store

    def remove_unused_stores(self) -> None:
        """Delete what was replaced, and what interrupted loads left. No load may be running but ours."""
        with self._locked():
            current = self._current() if self.has_store else None
            address = self._last_address()
            if address and address.store != current:
                self.stop()
            for store in self.folder.glob("stores/*"):
                if store.name != current:
                    if importer := _java_with(importer_mark(store)):
                        _end(importer)
                    shutil.rmtree(store, ignore_errors=True)

    def discard_store(self) -> None:
        """Stop, and leave no store in use."""
        with self._locked():
            self.stop()
            (self.folder / "current").unlink()

    @contextmanager
    def withdrawn(self) -> Iterator[Address]:
        """Serve the current store on ports that no other program knows, and after the block as usual."""
        with self._locked():
            try:
                yield self._serve(self._current(), hidden=True)
            finally:
                self.start()

    @contextmanager
    def switching_to(self, store: Path, *, hidden: bool = False) -> Iterator[Address]:
        """Serve another store, which becomes the current one only if the block ends well.

        Whatever else happens, SIGKILL included, the next `start` serves the old store.
        """
        with self._locked():
            yield self._serve(store.name, hidden=hidden)
            write_private(self.folder / "current", store.name)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = self._locks.setdefault(os.getpid(), FileLock(self.folder / "server.lock"))
        try:
            held = lock.acquire(timeout=2)
        except Timeout:
            notice("Waiting for another Linker command that is starting or stopping Neo4j")
            held = lock.acquire()
        with held:
            yield

    def _current(self) -> str:
        return (self.folder / "current").read_text(encoding="utf-8")

    def _last_address(self) -> Address | None:
        try:
            return Address(**json.loads((self.folder / "address.json").read_bytes()))
        except FileNotFoundError:
            return None

    def _serve(self, store: str, *, hidden: bool = False) -> Address:
        process, usual = self.process(), self._last_address()
        if process and usual and usual.store == store and self.password_file.exists() and not hidden:
            if _comes_up(process, usual):
                return usual
        elif process:
            _end(process)
        runtime = Runtime.prepare()
        self._set_password(store)
        notice("Starting Neo4j")
        for _attempt in range(3):
            preferred = [usual.bolt_port, usual.http_port] if usual and not hidden else [0, 0]
            bolt_port, http_port = settings.free_ports(preferred)
            address = Address(bolt_port, http_port, store)
            # A hidden server is noted as serving no store, so that the next `start` replaces it.
            noted = replace(usual or address, store="") if hidden else address
            write_private(self.folder / "address.json", json.dumps(asdict(noted)))
            if _comes_up(self._launch(runtime, address), address):
                return address
            cause = last_cause(self.log_file)
            if "already in use" not in cause:  # else another program took a port while Java started
                break
        raise UnavailableError(f"Neo4j did not start: {cause}. Its log is {self.log_file}.")

    def _set_password(self, store: str) -> None:
        if not self.password_file.exists():
            # The system database holds only accounts. Neo4j makes it anew, with the new password.
            for accounts in self.folder.glob("stores/*/*/system"):
                shutil.rmtree(accounts)
            write_private(self.password_file, secrets.token_hex(16) + "\n")
        settings.set_initial_password(self.folder / "stores" / store, self.password)

    def _launch(self, runtime: Runtime, address: Address) -> psutil.Process:
        heap, page_cache = settings.memory_megabytes()
        settings.write_configuration(
            self.folder,
            {
                "server.directories.data": f"stores/{address.store}",
                "browser.post_connect_cmd": style_command(),
                "server.memory.pagecache.size": f"{page_cache}m",
                "server.bolt.listen_address": f":{address.bolt_port}",
                "server.bolt.advertised_address": f":{address.bolt_port}",
                "server.http.listen_address": f":{address.http_port}",
                "server.http.advertised_address": f":{address.http_port}",
            },
        )
        self.log_file.parent.mkdir(exist_ok=True)
        # Browser is unpacked here, and not in /tmp, which the system empties under a running server.
        scratch = self.folder / "tmp"
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(exist_ok=True)
        arguments = [
            f"-Xmx{heap}m",
            f"-Djava.io.tmpdir={scratch}",
            "org.neo4j.server.CommunityEntryPoint",
            self._home_argument,
            f"--config-dir={self.folder / 'conf'}",
            "--console-mode",
        ]
        child = runtime.spawn(arguments, home=self.folder, log=self.log_file, detach=True)
        child.returncode = 0  # it is meant to outlive us, so Popen need not warn that it still runs
        return psutil.Process(child.pid)


def _java_with(argument: str) -> psutil.Process | None:
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.name().startswith("java") and argument in process.cmdline():
                return process
    return None


def importer_mark(store: Path) -> str:
    """The Java option by which the importer of a store is known, should its load be killed."""
    return f"-Dlinker.importing={store}"


def _is_alive(process: psutil.Process) -> bool:
    try:
        process.wait(timeout=0)  # which reaps it, if it is our child
    except psutil.TimeoutExpired:
        with suppress(psutil.NoSuchProcess):
            return bool(process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    return False


def _listens(process: psutil.Process, address: Address) -> bool:
    """Ask the system, not the ports: the password must not go to some other program that holds one."""
    try:
        sockets = process.net_connections("tcp")
    except psutil.Error:
        return False
    ports = {socket.laddr.port for socket in sockets if socket.status == psutil.CONN_LISTEN}
    return {address.bolt_port, address.http_port} <= ports


def _comes_up(process: psutil.Process, address: Address) -> bool:
    deadline = time.monotonic() + _START_SECONDS
    while not _listens(process, address):
        if not _is_alive(process):
            return False
        if time.monotonic() > deadline:
            raise UnavailableError("Neo4j is still starting. Try again later, or run 'linker neo4j stop'.")
        time.sleep(0.2)
    return True


def _end(process: psutil.Process) -> None:
    deadline = time.monotonic() + _STOP_SECONDS
    with suppress(psutil.NoSuchProcess):
        process.terminate()
        while _is_alive(process):
            if time.monotonic() > deadline:
                process.kill()  # safe: the next start replays the transaction log
            time.sleep(0.1)
