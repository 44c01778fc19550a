"""What is to be done with the stopwatch: an opening verb settles it, and otherwise the odds do."""

from core import hearth

from .. import stopwatch, store
from .tokens import NOTHING, NOUNS, Said, own_words

_BY_VERB = {"silence": "stop", "pause": "stop", "resume": "resume", "creating": "start"}


def for_the_stopwatch(said: Said) -> list[hearth.Command] | None:
    verb = said.after(NOTHING, "courtesy")
    is_named = said.after(verb, "determiner").is_("foreign")
    if not is_named or said.has("again", "restart") or any(one.span for one in said.tokens):
        return None
    acts = (act for tag, act in _BY_VERB.items() if verb.is_(tag))
    return [hearth.Command(f"{act}_stopwatch", sure=True) for act in acts][:1] or None


def time_so_far(said: Said) -> list[hearth.Command]:
    """ "How long have I been going" is for a running stopwatch, unless a timer may be meant."""
    is_bare = not (own_words(said.tokens) or said.has(*NOUNS) or any(t.span for t in said.tokens))
    if not (is_bare and said.after(NOTHING, "courtesy").is_("remaining") and said.has("so_far")):
        return []
    is_since = any(said.holds(one, "since_then") for one in said.tokens)
    is_meant = stopwatch.is_running() and (is_since or not store.pending("timer"))
    return [hearth.Command("read_stopwatch", sure=True)] if is_meant else []
