"""The socket that the server listens on, and the token that any address but loopback needs."""

import errno
import os
import re
import socket
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from linker.core.errors import LinkerError, UsageError
from linker.core.files import BOM, decoded
from linker.server.guards import is_loopback

MIN_TOKEN_LENGTH = 16
_MAKE_ONE = "python -c 'import secrets; print(secrets.token_urlsafe())'"


def read_token(file: Path | None) -> str | None:
    """The token in the file, or else in LINKER_TOKEN. An argument would show in the process list."""
    token = _text_of(file) if file else os.environ.get("LINKER_TOKEN") or None
    if token is None:
        return None
    if not re.fullmatch(f"[!-~]{{{MIN_TOKEN_LENGTH},}}", token.strip()):
        raise UsageError(
            f"The token in {file or 'LINKER_TOKEN'} must be {MIN_TOKEN_LENGTH} or more ASCII characters "
            f"with no space. Make one with: {_MAKE_ONE}"
        )
    return token.strip()


def _text_of(file: Path) -> str:
    with file.open("rb") as binary, decoded(binary, str(file)) as stream:
        return stream.read().lstrip(BOM)


def listen(host: str, port: int, *, token: str | None) -> socket.socket:
    if token is None and not is_loopback(host):
        raise UsageError(
            f"Other machines could reach '{host}', so it needs a token in LINKER_TOKEN or --token-file. "
            f"Make one with: {_MAKE_ONE}"
        )
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise LinkerError(f"Port {port} is in use. Choose another with --port.") from error
        raise LinkerError(f"Cannot listen on {host} port {port}: {error.strerror}.") from error
    # Otherwise a reply's body waits 40 ms for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server_for(app: ASGIApp) -> uvicorn.Server:
    # There is no access log, since a URL can hold a user's text or TagMe's token.
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
    )
