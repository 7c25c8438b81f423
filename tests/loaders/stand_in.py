"""A server on loopback in Wikimedia's two layouts, which misbehaves on request."""

import hashlib
import json
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class StandIn(ThreadingHTTPServer):
    """`faults[name]` lists what goes wrong, in turn: a status, 'cut', 'corrupt' or 'no-range'."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.faults = defaultdict(list)
        self.requests = []
        self.agents = set()

    def add_classic(self, wiki, date, pages, props=b"", *, status="done"):
        """`pages` maps the end of each file's name, such as 'multistream.xml.bz2', to its bytes."""
        folder, prefix = f"/{wiki}/{date}/", f"{wiki}-{date}-"

        def job(files):
            self.files |= {folder + name: data for name, data in files.items()}
            listed = {
                name: {"size": len(data), "url": folder + name, "sha1": hashlib.sha1(data).hexdigest()}
                for name, data in files.items()
            }
            return {"status": status if files else "waiting", "files": listed}

        pages = {"multistream-index.txt.bz2": b"index", **pages}
        jobs = {
            "articlesmultistreamdump": job({f"{prefix}pages-articles-{end}": pages[end] for end in pages}),
            "pagepropstable": job({f"{prefix}page_props.sql.gz": props} if props else {}),
        }
        self.files[folder + "dumpstatus.json"] = json.dumps({"jobs": jobs, "version": "0.8"}).encode()

    def add_export(self, wiki, date, shards, *, complete=True):
        folder = f"/other/mediawiki_content_current/{wiki}/{date}/xml/bzip2/"
        named = {f"{wiki}-{date}-p{n}0p{n}9.xml.bz2": data for n, data in enumerate(shards, 1)}
        self.files |= {folder + name: data for name, data in named.items()}
        if complete:
            sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in named.items())
            self.files[folder + "SHA256SUMS"] = sums.encode()

    def content(self, path):
        if not path.endswith("/"):
            return self.files.get(path)
        children = {name[len(path) :].split("/")[0] for name in self.files if name.startswith(path)}
        return "".join(f'<a href="{child}/">{child}/</a>\n' for child in sorted(children)).encode() or None


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        wanted = self.headers["Range"]
        self.server.requests.append((name, wanted))
        self.server.agents.add(self.headers["User-Agent"])
        faults = self.server.faults[name]
        fault = faults.pop(0) if faults else None
        data = self.server.content(self.path)
        if self.headers["User-Agent"].startswith("Python-"):
            fault = 403
        if isinstance(fault, int) or data is None:
            self._answer(fault or 404, b"", {"Retry-After": "1"} if fault == 429 else {})
        elif wanted and fault != "no-range":
            first, last = wanted.removeprefix("bytes=").split("-")
            first, last = int(first), int(last or len(data) - 1)
            self._answer(
                206, data[first : last + 1], {"Content-Range": f"bytes {first}-{last}/{len(data)}"}, fault
            )
        else:
            self._answer(200, data, {}, fault)

    def _answer(self, status, body, headers, fault=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write({"cut": body[: len(body) // 2], "corrupt": body[::-1]}.get(fault, body))

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
