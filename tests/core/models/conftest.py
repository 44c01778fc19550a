"""A stand-in for Hugging Face on loopback, which can be told to misbehave."""

import hashlib
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from core.models.catalogue import Kind, Model
from core.models.hub import Hub
from core.models.model import RemoteFile
from core.models.store import ModelStore

PAGE = 3


class FakeHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.revision = "r1"
        self.requests = []
        self.faults = []  # one for each download to come: a status, or ("cut", bytes)
        self.honours_range = True
        self.redirect_to = None
        self.login_page = False

    @property
    def downloads(self):
        return [request for request in self.requests if "/resolve/" in request.path]

    def publish(self, files, kind=Kind.LLM, quantisation=None):
        """Offer `files`, and return them as a catalogue's pinned model."""
        self.files = dict(files)
        pins = tuple(RemoteFile(path, len(data), sha256(data)) for path, data in files.items())
        return Model(
            "demo", kind, "ann/demo", revision=self.revision, files=pins, quantisation=quantisation
        )


def sha256(data):
    return hashlib.sha256(data).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        hub, url = self.server, urlsplit(self.path)
        path = unquote(url.path)
        hub.requests.append(SimpleNamespace(path=path, headers=self.headers))
        if hub.login_page:
            self.send(200, b"<html>Accept the terms to go online</html>")
        elif hub.redirect_to:
            self.send(302, headers={"Location": hub.redirect_to + self.path})
        elif "/revision/" in path:
            self.send(200, json.dumps({"sha": hub.revision}).encode())
        elif "/tree/" in path:
            folder = path.split("/tree/")[1].partition("/")[2]
            self.send_tree(folder, int(parse_qs(url.query).get("cursor", [0])[0]))
        else:
            self.send_file(*path.split("/resolve/")[1].split("/", 1))

    def send_tree(self, folder, start):
        entries = [
            {"type": "file", "path": path, "size": len(data)}
            | ({} if path.endswith(".json") else {"lfs": {"oid": sha256(data)}})
            for path, data in self.server.files.items()
            if path.startswith(folder)
        ]
        link = {"Link": f'<{self.server.url}/?recursive=true&cursor={start + PAGE}>; rel="next"'}
        page = json.dumps(entries[start : start + PAGE]).encode()
        self.send(200, page, link if entries[start + PAGE :] else {})

    def send_file(self, revision, path):
        hub = self.server
        fault = hub.faults.pop(0) if hub.faults else None
        if revision not in (hub.revision, "main") or path not in hub.files:
            fault = 404
        if isinstance(fault, int):
            self.send(fault)
            return
        data, cut = hub.files[path], fault and fault[1]
        if hub.honours_range and (asked := self.headers["Range"]):
            start = int(asked.removeprefix("bytes=").rstrip("-"))
            span = f"bytes {start}-{len(data) - 1}/{len(data)}"
            self.send(206, data[start:], {"Content-Range": span}, cut)
        else:
            self.send(200, data, cut=cut)

    def send(self, status, body=b"", headers=None, cut=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body[:cut])


@contextmanager
def serving():
    with FakeHub() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


@pytest.fixture
def hub(monkeypatch):
    with serving() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_TOKEN", raising=False)
        yield server


@pytest.fixture
def other_host():
    with serving() as server:
        yield server


@pytest.fixture
def pauses():
    return []


@pytest.fixture
def store(hub, tmp_path, pauses):
    return ModelStore(tmp_path / "models", lambda: Hub(sleep=pauses.append))


@pytest.fixture
def fetch(store):
    return lambda model: store.fetch(model, lambda progress: None)


@pytest.fixture
def stored(store):
    """The names of the files in the models folder, at any depth, but for locks."""
    return lambda: sorted(
        path.name for path in store.folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    )
