"""Looks for a known sentence that Whisper finds nearly as likely as what it would write freely."""

import heapq
import re
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from core.intents.grammar import FREE, squeezed
from core.stt.decoder import Choice, Decoder, Tokens

_MARK = re.compile(r"[,.!?]+(?= )")
# A sentence's start must not pass for the whole of it, so ending early costs this many times more.
_CUTTING_SHORT = 3


class Guide(Protocol):
    def may_begin(self, text: str) -> bool:
        """Whether some known sentence starts like this. `FREE` stands for a free span's words."""

    def knows(self, text: str) -> bool:
        """Whether this is a known sentence."""


class Path(NamedTuple):
    loss: float = 0
    """How far its tokens' logits fall short of the likeliest, summed."""
    freedom: int = 0
    tokens: Tokens = ()
    outline: str = ""
    """Its text, with `FREE` in place of each free span."""
    free: tuple[int, ...] = ()
    """The places of the tokens in those spans."""


def likeliest_known(
    decoder: Decoder, guide: Guide, largest_loss: float, most_steps: int
) -> Path | None:
    """The search is best first, so the first sentence to be finished has the least loss."""
    paths, seen, last_step = [Path()], set(), decoder.steps + most_steps
    while paths:
        path = heapq.heappop(paths)
        text = decoder.text(path.tokens)
        ended = decoder.end in path.tokens
        # Of texts that differ only in case and punctuation, the likeliest goes on.
        key = (_MARK.sub("", text.lower()), "" if ended else squeezed(path.outline), ended)
        if key in seen:
            continue
        seen.add(key)
        if ended and guide.knows(text.strip()):
            return path._replace(tokens=path.tokens[:-1])
        if not ended and decoder.steps < last_step:
            for longer in _onward(path, decoder, guide, largest_loss):
                heapq.heappush(paths, longer)
    return None


def _onward(path: Path, decoder: Decoder, guide: Guide, largest_loss: float) -> Iterator[Path]:
    choices = decoder.choices(path.tokens)
    in_span = path.outline.endswith(FREE)
    goes_on = _goes_on(choices[0], decoder.text(path.tokens))
    for choice in choices:
        weight = _CUTTING_SHORT if goes_on and not squeezed(choice.text) else 1
        if (loss := path.loss + weight * choice.loss) > largest_loss:
            continue
        tokens, outline = (*path.tokens, choice.token), path.outline + choice.text
        if choice.token == decoder.end:
            yield path._replace(loss=loss, tokens=tokens)
        elif _may_follow(choice, in_span) and guide.may_begin(outline):
            yield path._replace(loss=loss, tokens=tokens, outline=outline)
    # A free span holds only what Whisper would write anyway.
    best = choices[0]
    if best.token != decoder.end and (in_span or best.text.startswith(" ")):
        outline = path.outline if in_span else f"{path.outline} {FREE}"
        if in_span or guide.may_begin(outline):
            free = (*path.free, len(path.tokens))
            yield Path(path.loss, len(free), (*path.tokens, best.token), outline, free)


def _goes_on(best: Choice, text: str) -> bool:
    """Whether Whisper hears more words, and is not just about to say the same ones again."""
    return best.text in ("...", "-") or not squeezed(text).startswith(squeezed(best.text))


def _may_follow(choice: Choice, in_span: bool) -> bool:
    """Not the bracket with which a note such as "[Music]" opens, nor half of a free word."""
    if in_span and choice.text[:1].isalnum():
        return False
    return bool(re.fullmatch(r" ?[\w'.,!?:/%°-]+", choice.text))
