"""An OpenAI-compatible server on loopback that answers from a script.

    gate = Hold()
    with ScriptedLLM([Tool("get_time")], ["It is ", gate, "noon."], "A whole reply.") as llm:
        ...  # point the provider at llm.url; gate.release() lets the second reply go on

Each reply is a step or a list of steps. A step is text, `Thinking`, `Tool`, `Raw`, `Hold`,
`Hang`, `Drop`, `Endless` or, on its own, `Error`. Past the end of the script it answers 500.
"""

import contextlib
import json
import select
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Thinking:
    text: str


@dataclass
class Tool:
    """A native call, sent in fragments. Arguments given as a string are sent as they are."""

    name: str
    arguments: dict | str = field(default_factory=dict)


@dataclass
class Raw:
    """The data of one server-sent event."""

    data: str


@dataclass
class Error:
    status: int = 500
    message: str = "scripted failure"


@dataclass
class Endless:
    text: str


class Drop:
    """Close the connection in the middle of the stream."""


class Hold:
    """Send nothing more until `release`, or until the client hangs up."""

    def __init__(self):
        self.reached = threading.Event()
        self.released = threading.Event()

    def release(self):
        self.released.set()


class Hang(Hold):
    """A hold that nobody releases."""


class ScriptedLLM:
    def __init__(self, *replies, models=("scripted",), props=None):
        self.script = list(replies)
        self.models = models
        self.props = props
        """What `/props` answers, as llama.cpp's would; None for a 404."""
        self.requests = []
        """The body of each chat request."""
        self.headers = []
        self.hung_up = threading.Event()
        """Set when a client drops a stream that had more to come."""
        self.closing = threading.Event()

    def add(self, *replies):
        self.script.extend(replies)

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.llm = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle(self):
        self.llm = self.server.llm
        try:
            super().handle()
        except ConnectionError:
            self.llm.hung_up.set()

    def do_GET(self):
        if self.path == "/v1/models":
            self._json(200, {"data": [{"id": name} for name in self.llm.models]})
        elif self.path == "/props" and self.llm.props:
            self._json(200, self.llm.props)
        else:
            self._error(Error(404, "not found"))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/v1/chat/completions":
            return self._error(Error(404, "not found"))
        self.llm.requests.append(body)
        self.llm.headers.append(self.headers)
        reply = Error(500, "the script has run out")
        with contextlib.suppress(IndexError):
            reply = self.llm.script.pop(0)
        steps = reply if isinstance(reply, list) else [reply]
        if steps and isinstance(steps[0], Error):
            return self._error(steps[0])
        return self._stream(steps)

    def _stream(self, steps):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.calls = 0
        for step in steps:
            if isinstance(step, Drop):
                return
            self._step(step)
        self._delta({}, "tool_calls" if self.calls else "stop")
        self._event("[DONE]")

    def _step(self, step):
        match step:
            case str():
                self._delta({"content": step})
            case Thinking(text):
                self._delta({"reasoning_content": text})
            case Raw(data):
                self._event(data)
            case Tool(name, arguments):
                self._tool(name, arguments if isinstance(arguments, str) else json.dumps(arguments))
            case Endless(text):
                while not self.llm.closing.is_set():
                    self._delta({"content": text})
            case Hold():
                self._hold(step)
            case _:
                raise TypeError(f"not a step: {step!r}")

    def _tool(self, name, arguments):
        opening = {"id": f"call_{len(self.llm.requests)}_{self.calls}", "function": {"name": name}}
        pieces = [arguments[at : at + 5] for at in range(0, len(arguments), 5)]
        for fragment in [opening, *({"function": {"arguments": piece}} for piece in pieces)]:
            self._delta({"tool_calls": [{"index": self.calls, **fragment}]})
        self.calls += 1

    def _hold(self, hold):
        hold.reached.set()
        while not hold.released.wait(0.01):
            if self.llm.closing.is_set() or select.select([self.connection], [], [], 0)[0]:
                raise ConnectionResetError

    def _delta(self, delta, finish_reason=None):
        self._event(json.dumps({"choices": [{"delta": delta, "finish_reason": finish_reason}]}))

    def _event(self, data):
        self.wfile.write(f"data: {data}\n\n".encode())

    def _error(self, error):
        self._json(error.status, {"error": {"message": error.message}})

    def _json(self, status, value):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())
