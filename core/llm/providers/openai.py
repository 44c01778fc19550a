"""Any server that speaks OpenAI's chat API: llama.cpp, Ollama, LM Studio, vLLM, a cloud."""

import json
from collections import deque
from collections.abc import Generator, Iterator
from typing import Any

import httpx
from httpx_sse import EventSource

from core.base.calls import Schema
from core.base.errors import HearthError
from core.llm.prompt import for_plain_template
from core.llm.providers.base import Event, Message, ToolsUnsupported
from core.llm.providers.chunks import SIGNATURE, Assembly
from core.llm.providers.dialect import EFFORT, TEMPLATE, THINKING_OFF, Dialect
from core.llm.providers.endpoint import Endpoint, Refused
from core.llm.providers.hang_up import Line, LiveStream
from core.llm.providers.streaming import StreamingProvider
from core.llm.providers.tool_names import alias, aliased
from core.llm.providers.unmarked_thinking import Habit, start_of

_LLAMA_CPP_ONLY = {"grammar", "return_progress"}
_TOOL_REFUSALS = ("does not support tools", "--enable-auto-tool-choice", "requires --jinja")
_NOT_NOW = (429, 502, 503, 504)  # from a server that is loading, or a proxy in front of one
_CALLS_REMEMBERED = 64


class OpenAIProvider(StreamingProvider):
    """Besides the usual events, its streams yield `progress` while llama.cpp reads a prompt."""

    def __init__(self, llm_config: dict[str, Any], request_timeout: float = 240.0) -> None:
        super().__init__(llm_config, request_timeout)
        self._endpoint = Endpoint(self.base_url, self.api_key, request_timeout)
        self._may_be_llama_cpp = True
        self._dialect = Dialect()
        self._signatures: deque[tuple[str, object]] = deque(maxlen=_CALLS_REMEMBERED)
        self._template = ""
        self._habits: dict[tuple[object, ...], Habit] = {}

    def health_check(self) -> bool:
        try:
            self._get("models", Line())
        except HearthError:
            return False
        return True

    def chat_completion_stream(
        self,
        messages: list[Message],
        tools: list[Schema] | None = None,
        generation_params: dict[str, Any] | None = None,
    ) -> LiveStream:
        return LiveStream(lambda line: self.events(line, messages, tools, generation_params or {}))

    def events(
        self,
        line: Line,
        messages: list[Message],
        tools: list[Schema] | None,
        params: dict[str, Any],
    ) -> Generator[Event]:
        """One completion, on a line that the caller can hang up."""
        model = self.model or self._first_model(line)
        if self._may_be_llama_cpp:
            self._ask_about_template(line, model)
        if not self.takes_tools:
            if tools:
                raise ToolsUnsupported
            messages = for_plain_template(messages)
        body: dict[str, Any] = {
            "model": model,
            "messages": [self._signed(aliased(m)) for m in self.convert_messages_for_api(messages)],
            "stream": True,
        }
        if tools:
            body["tools"] = list(map(aliased, self.convert_tools_for_api(tools)))
        line.lets_it_load = not self._may_be_llama_cpp
        dialect = self._dialect
        while True:
            options = dialect.options(self._wanted(params))
            try:
                with self._endpoint.request("chat/completions", line, options | body) as response:
                    self._dialect = dialect  # only now is it known to have helped
                    habit = self._habit(model, options)
                    yield from habit.guarded(self._read(response, tools or []))
                return
            except Refused as refusal:
                if tools and any(words in str(refusal) for words in _TOOL_REFUSALS):
                    self.takes_tools = False
                    raise ToolsUnsupported from None
                another = dialect.after(str(refusal), options)
                if refusal.status not in (400, 422) or not another:
                    raise
                dialect = another

    def close(self) -> None:
        self._endpoint.close()

    def _habit(self, model: str, options: dict[str, Any]) -> Habit:
        """Each of these can change whether a reply starts with thinking."""
        switches = [options.get(name) for name in (TEMPLATE, EFFORT)]
        shaped = "grammar" in options or "response_format" in options
        start = start_of(self._template, thinking_off=switches[0] == THINKING_OFF)
        key = (model, self._template, str(switches), shaped)
        return self._habits.setdefault(key, Habit(start))

    def _ask_about_template(self, line: Line, model: str) -> None:
        """llama.cpp drops tools in silence if the template has no place for them, so ask.

        Ask every time: the owner may have loaded another model behind the same URL.
        """
        props: dict[str, Any] = {}
        try:
            props = self._get("/props", line)
            if props.get("role") == "router":  # it serves several models, each with a template
                props = self._get("/props", line, model=model)
        except Refused as refusal:
            if props or refusal.status in _NOT_NOW:
                return
        self._template = str(props.get("chat_template") or "")
        if isinstance(abilities := props.get("chat_template_caps"), dict):
            self.takes_tools = bool(
                abilities.get("supports_tools", abilities.get("supports_tool_calls", True))
            )
        elif self._template:
            self.takes_tools = "tool" in self._template
        else:
            self._may_be_llama_cpp = False

    def _wanted(self, params: dict[str, Any]) -> dict[str, Any]:
        unwanted = {"side_job", *(() if self._may_be_llama_cpp else _LLAMA_CPP_ONLY)}
        options = {"return_progress": True, **params}
        return {name: value for name, value in options.items() if name not in unwanted}

    def _signed(self, message: Message) -> Message:
        """Gemini refuses a tool's result unless its call comes back with the signature it had."""
        signatures = dict(self._signatures.copy())
        for call in message.get("tool_calls") or []:
            if signature := signatures.get(call.get("id")):
                call[SIGNATURE] = signature
        return message

    def _get(self, path: str, line: Line, **query: str) -> dict[str, Any]:
        with self._endpoint.request(path, line, **query) as response:
            try:
                found = json.loads(response.read())
            except ValueError:
                return {}
        return found if isinstance(found, dict) else {}

    def _first_model(self, line: Line) -> str:
        match self._get("models", line):
            case {"data": [{"id": str(name)}, *_]}:
                return name
        raise HearthError(self._endpoint.about("lists no models. Load one, or name it."))

    def _read(self, response: httpx.Response, tools: list[Schema]) -> Iterator[Event]:
        names = (tool["function"]["name"] for tool in tools)
        assembly = Assembly({alias(name): name for name in names})
        for data in _payloads(response):
            if data == "[DONE]":
                break
            try:
                chunk = json.loads(data)
                if error := chunk.get("error"):
                    raise HearthError(
                        self._endpoint.about(f"failed: {self._endpoint.quote(error)}.")
                    )
                events = list(assembly.add(chunk))
            except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
                trouble = "sent something that is not a chat completion. Check the URL."
                raise HearthError(self._endpoint.about(trouble)) from None
            yield from events
        else:
            if not assembly.finish_reason:
                raise HearthError(self._endpoint.about("broke off its answer."))
        whole = assembly.response()
        self._signatures += [
            (whole.tool_calls[at].id, it) for at, it in assembly.signatures.items()
        ]
        yield {"type": "done", "response": whole}


def _payloads(response: httpx.Response) -> Iterator[str]:
    if "text/event-stream" in response.headers.get("content-type", ""):
        events = EventSource(response).iter_sse()
        yield from (event.data.strip() for event in events if event.data.strip())
    else:  # a server that does not stream
        response.read()
        yield from (response.text, "[DONE]")
