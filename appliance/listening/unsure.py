"""Rewords a command whose number was not plainly heard, so that its plugin asks for it."""

import re

from core.intents.matcher import TopicView
from core.stt.doubt import Doubt

_UNIT = re.compile(
    r"^(?:%| ?(?:percent|(?:second|minute|hour)s?|o'clock|[ap]\.?m)\b)", re.IGNORECASE
)
_PREPOSITION = re.compile(r"\b(?:for|in|at|after|by|to) $", re.IGNORECASE)


def as_a_question(commands: TopicView, doubt: Doubt) -> str | None:
    """None if no template asks. The likelier number then stands, and the reply says it back."""
    before, after = doubt.before, doubt.after
    if not (meant := commands.match(f"{before}{doubt.number}{after}")):
        return None
    without = _PREPOSITION.sub("", before).rstrip() + _UNIT.sub("", after)
    for text in (f"{before}{doubt.number} or {doubt.rival}{after}", without.strip()):
        match = commands.match(text)
        if match and match.plugin == meant.plugin and not match.complete:
            return text
    return None
