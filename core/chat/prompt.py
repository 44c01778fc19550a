"""What the model is told, and the conversation as a model without tools can read it."""

from core.chat.llm_providers.base import Message

# Nothing in it may vary from turn to turn, or the model's cache is lost.
SYSTEM_PROMPT = (
    "You are Hearth, a voice assistant in a kitchen. Your words are spoken aloud, so answer "
    "in one or two short, plain sentences, with no lists. Give the answer first. "
    "Never say that you did something unless a tool did it."
)


def without_tool_messages(messages: list[Message]) -> list[Message]:
    """Only what was said, with the roles alternating, as some templates insist."""
    plain: list[Message] = []
    for message in messages:
        role, content = message["role"], message.get("content")
        if role == "tool" or message.get("tool_calls") or not content:
            continue
        if plain and plain[-1]["role"] == role:
            content = f"{plain.pop()['content']}\n\n{content}"
        plain.append({"role": role, "content": content})
    return plain
