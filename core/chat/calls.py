"""A tool call and what came of it."""

from dataclasses import asdict, dataclass
from typing import Any

Schema = dict[str, Any]
"""A tool in OpenAI's format: `{"type": "function", "function": {name, ...}}`."""


class Reply(str):
    """A tool's text that is written for the ear, and can be spoken as it stands."""


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]
    text: str
    ok: bool
    reads_only: bool = False

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_stored(cls, fields: dict[str, Any]) -> "Call":
        return cls(**fields)
