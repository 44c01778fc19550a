"""What the teaching process is asked to do, and what it says back."""

from dataclasses import dataclass, field

from appliance.own_phrase.phrase import Phrase
from core.base.sound import Samples


@dataclass(frozen=True)
class Task:
    phrase: str
    whisper: str
    """The name of the model that will check it."""
    recordings: dict[str, list[Samples]] = field(default_factory=dict)
    uploaded: Phrase | None = None
    """If there is one, it has only to be tested."""
    effort: float = 1.0
    """The share of the usual examples to learn from."""
    gives_way: bool = False


@dataclass(frozen=True)
class Step:
    doing: str
    percent: int


@dataclass(frozen=True)
class Taught:
    phrase: Phrase
    notes: list[str]
