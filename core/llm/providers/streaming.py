"""A provider that always streams."""

from typing import Any

from core.base.calls import Schema
from core.llm.providers.base import BaseProvider, LLMResponse, Message


class StreamingProvider(BaseProvider):
    """A subclass supplies `chat_completion_stream`, whose last event is the whole response."""

    def chat_completion(
        self,
        messages: list[Message],
        tools: list[Schema] | None = None,
        generation_params: dict[str, Any] | None = None,
    ) -> LLMResponse:
        *_, done = self.chat_completion_stream(messages, tools, generation_params)
        response: LLMResponse = done["response"]
        return response
