"""A GGUF model on this machine, served by llama.cpp in a child process."""

import logging
import threading
import time
from collections.abc import Generator
from concurrent.futures import wait
from pathlib import Path
from typing import Any

from core.base.calls import Schema
from core.base.deadline import slowness
from core.base.errors import HearthError
from core.llm.prompt import for_plain_template
from core.llm.providers.base import Event, Message, ToolsUnsupported
from core.llm.providers.endpoint import Refused
from core.llm.providers.hang_up import Line, LiveStream
from core.llm.providers.llama_process import LlamaProcess
from core.llm.providers.openai import OpenAIProvider
from core.llm.providers.streaming import StreamingProvider
from core.llm.tool_choice import choosing_prompt

logger = logging.getLogger(__name__)

_LOAD_S = 90.0
_POLL_S = 0.05
# Small models ramble, and invent less when they take the likeliest word.
_DEFAULTS = {"max_tokens": 200, "temperature": 0, "repeat_penalty": 1.05}
_WARMING = {"max_tokens": 1, "disable_thinking": True}


class LocalProvider(StreamingProvider):
    """Serves one request at a time. Those with `side_job` among their generation parameters
    have a cache of their own, and leave the conversation's as it was.
    """

    takes_tools = False

    def __init__(self, model_path: Path, request_timeout: float = 240.0) -> None:
        super().__init__({"model": model_path.stem}, request_timeout)
        if not model_path.is_file():
            raise HearthError(f"There is no language model {model_path.name}. Choose another.")
        self._path = model_path.resolve()
        self._busy = threading.Lock()
        self._lock = threading.Lock()
        self._closed = False
        self._requests: set[Line] = set()
        self._warming = Line()
        self._process = LlamaProcess(self._path, request_timeout)
        try:
            for _ in self._loaded(self._process, Line()):
                pass
        except BaseException:
            self.close()
            raise

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def kernels(self) -> list[str]:
        return self._process.kernels

    def health_check(self) -> bool:
        return self._process.alive and self._process.client.done()

    def chat_completion_stream(
        self,
        messages: list[Message],
        tools: list[Schema] | None = None,
        generation_params: dict[str, Any] | None = None,
    ) -> LiveStream:
        def events(line: Line) -> Generator[Event]:
            with self._lock:
                self._requests.add(line)
                self._warming.hang_up()  # what it has read so far stays in the cache
            try:
                yield from self._events(line, messages, tools, generation_params or {})
            finally:
                with self._lock:
                    self._requests.discard(line)

        return LiveStream(events)

    def warm(self, messages: list[Message], tools: list[Schema] | None) -> None:
        with self._lock:
            if self._requests:
                return
            self._warming.hang_up()
            line = self._warming = Line()
        # Templates want the last word to be the user's.
        asked = messages[-1]["role"] == "user"
        opening = messages if asked else [*messages, {"role": "user", "content": "?"}]
        try:
            list(self._events(line, opening, None, _WARMING))
            if tools and not asked:
                prefix = choosing_prompt([], "?")
                list(self._events(line, prefix, None, _WARMING | {"side_job": True}))
        except HearthError as error:
            logger.debug("Warming stopped: %s", error)

    def recover(self) -> None:
        self._replace(self._process)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._process.stop()

    def _events(
        self,
        line: Line,
        messages: list[Message],
        tools: list[Schema] | None,
        params: dict[str, Any],
    ) -> Generator[Event]:
        if tools:  # whatever its template: a small model calls any tool that it is shown
            raise ToolsUnsupported
        # Queueing here, where it can be told from a hang, spares a busy server a restart.
        while not self._busy.acquire(timeout=_POLL_S):
            yield _waiting(line)
        process = self._process
        try:
            if not process.alive:
                process = self._replace(process)
            client = yield from self._loaded(process, line)
            params = _DEFAULTS | params | {"id_slot": 1 if params.get("side_job") else 0}
            yield from client.events(line, for_plain_template(messages), None, params)
        except (Refused, ToolsUnsupported):
            raise
        except HearthError:
            if not line.hung_up:
                self._replace(process)
            raise
        finally:
            self._busy.release()

    def _loaded(self, process: LlamaProcess, line: Line) -> Generator[Event, None, OpenAIProvider]:
        limit = time.monotonic() + _LOAD_S * slowness()
        while not wait([process.client], _POLL_S).done:
            if time.monotonic() > limit:
                raise HearthError(
                    f"{self._path.name} took too long to load. Choose a smaller model."
                )
            yield _waiting(line)
        return process.client.result()

    def _replace(self, failed: LlamaProcess) -> LlamaProcess:
        """Start a new server in place of this one, unless another thread already has."""
        with self._lock:
            if failed is self._process and not self._closed:
                logger.warning("The language model stopped answering; restarting it.")
                failed.stop()
                self._process = LlamaProcess(self._path, self.request_timeout)
            return self._process


def _waiting(line: Line) -> Event:
    if line.hung_up:
        raise HearthError("The request to the language model was dropped.")
    return {"type": "progress"}
