"""Polite HTTP for a server of dumps: one connection at a time, a User-Agent of our own, and patience."""

import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from http.client import HTTPException, HTTPResponse
from importlib.metadata import version
from typing import TypeVar
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from linker.core.console import notice
from linker.core.errors import LinkerError, UsageError

WIKIMEDIA = "https://dumps.wikimedia.org"
ATTEMPTS = 7
TIMEOUT = 60
LONGEST_WAIT = 600

_WORTH_RETRYING = (408, 429, 500, 502, 503, 504)
_LARGEST_PAGE = 32 << 20

Result = TypeVar("Result")


class NotFoundError(LinkerError):
    """The mirror has no such file."""


@dataclass(frozen=True)
class Mirror:
    """`url` is the folder that holds `enwiki/`. `pause` is the wait after a failure, and doubles.

    `contact` goes into the User-Agent, as Wikimedia's policy asks.
    """

    url: str = WIKIMEDIA
    pause: float = 1.0
    contact: str | None = None

    def __post_init__(self) -> None:
        if self.contact and not (self.contact.isascii() and self.contact.isprintable()):
            raise UsageError("A contact is an email address or a URL, on one line and in ASCII.")
        with suppress(ValueError):
            parts = urlsplit(self.url)
            is_plain = parts.hostname and parts.port != 0 and "@" not in parts.netloc
            if parts.scheme in ("http", "https") and is_plain and self.url.isascii():
                return
        raise UsageError(f"A mirror is an http or https URL with no user or password, such as {WIKIMEDIA}.")

    def read(self, path: str) -> str | None:
        """A small file or a folder's index, or None if there is none."""

        def whole(response: HTTPResponse) -> bytes:
            content = response.read(_LARGEST_PAGE)
            if response.length:
                raise ConnectionError("the answer was cut short")
            return content

        try:
            return self.get(path, whole).decode(errors="replace")
        except NotFoundError:
            return None

    def size(self, path: str) -> int:
        def declared(response: HTTPResponse) -> str:
            return response.headers.get("Content-Range", response.headers.get("Content-Length", ""))

        size = self.get(path, declared, wanted=lambda: "0-0").rpartition("/")[2]
        if not size.isdecimal():
            raise LinkerError(f"{self.url} does not tell the size of {path}. Try another --mirror.")
        return int(size)

    def get(
        self, path: str, take: Callable[[HTTPResponse], Result], *, wanted: Callable[[], str] = str
    ) -> Result:
        """Call `take` on the response until it succeeds. `wanted` gives the range of bytes still missing.

        Failures count only while that range stays the same, so a download that advances is never given up.
        """
        url = f"{self.url.rstrip('/')}/{path}"
        about = self.contact or "entity linker; fetches one dump for its user"
        agent = f"graph-linker/{version('graph-linker')} ({about})"
        failures, earliest = 0, ""
        while True:
            missing = wanted()
            headers = {"User-Agent": agent} | ({"Range": f"bytes={missing}"} if missing else {})
            try:
                with urlopen(Request(url, headers=headers), timeout=TIMEOUT) as response:
                    return take(response)
            except (URLError, HTTPException, ConnectionError, TimeoutError, ssl.SSLError) as error:
                earliest, failures = missing, failures + 1 if missing == earliest else 1
                wait = self._wait_after(error, url, failures)
            time.sleep(wait)

    def _wait_after(self, error: Exception, url: str, failures: int) -> float:
        cause, wait = str(getattr(error, "reason", error)), self.pause * 2.0 ** (failures - 1)
        is_hopeless = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
        if isinstance(error, HTTPError):
            error.close()
            if error.code in (404, 410):
                raise NotFoundError(f"{url} is missing. Try later, or another --mirror.") from error
            if error.code == 403 and not self.contact:
                raise LinkerError(
                    f"Cannot fetch {url}: HTTP 403 {cause}. Wikimedia asks for a way to reach whoever "
                    "downloads: give your email address or a URL with --contact, or try another --mirror."
                ) from error
            cause, wait = f"HTTP {error.code} {cause}", max(wait, _retry_after(error))
            is_hopeless = error.code not in _WORTH_RETRYING
        if is_hopeless or failures >= ATTEMPTS or wait > LONGEST_WAIT:
            raise LinkerError(
                f"Cannot fetch {url}: {cause}. Run the command again to carry on, or try another --mirror."
            ) from error
        notice(f"{url}: {cause}. Trying again in {wait:.0f} s.")
        return wait


def _retry_after(error: HTTPError) -> float:
    value = error.headers.get("Retry-After", "")
    try:
        return float(value if value.isdecimal() else parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return 0.0
