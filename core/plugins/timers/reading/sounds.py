"""Reading "wake me with the radio at seven": the sound comes out, and the rest is any alarm."""

import re
from collections.abc import Callable
from dataclasses import replace

from core import hearth

from ..arguments import LONGEST_NAME
from ..language import words

_WAKING, _SOUND, _BEFORE, _AFTER = (
    re.compile(words.pattern(name), re.IGNORECASE)
    for name in ("waking", "sound", "before_a_sound", "after_a_sound")
)


def read_with_a_sound(
    request: hearth.Request, read: Callable[[hearth.Request], list[hearth.Command]]
) -> list[hearth.Command]:
    """No commands, unless it sets an alarm and names something to play."""
    text = request.text
    waking = _WAKING.search(text)
    for link in reversed(list(_BEFORE.finditer(text, waking.end()))) if waking else ():
        end = _end_of_sound(request, link.end())
        sound = text[link.end() : end].strip(" ,.!?")[:LONGEST_NAME]
        if not _is_a_sound(sound, link[0]):
            continue
        without = text[: link.start()].rstrip() + text[end:]
        rest = hearth.Request(without, request.tool, {}, request.odds, request.last)
        commands = read(rest)
        if commands and all(command.tool == "schedule_alarm" for command in commands):
            request.use(0, len(text))
            sure = not rest.unused() and commands[0].sure is not False
            with_it = (one.arguments | {"sound": sound} for one in commands)
            return [
                replace(one, arguments=its, sure=sure)
                for one, its in zip(commands, with_it, strict=True)
            ]
    return []


def _end_of_sound(request: hearth.Request, start: int) -> int:
    """Before the words that say when: "Radio 4" has a number, but "at 7" has its "at" too."""
    text = request.text
    for word in _AFTER.finditer(text, start):
        if any(word.start() <= span.start <= word.end() + 1 for span in request.spans):
            return word.start() - 1
    return start + len(hearth.tidy(text[start:].strip())) + 1


def _is_a_sound(said: str, link: str) -> bool:
    """A name that nothing has counts too, so that the tool can say that it will only ring."""
    if _SOUND.search(said):
        return True
    if not hearth.stems(said) or any(span.kind != "number" for span in hearth.spans(said)):
        return False
    if (offer := hearth.player.find(hearth.Wish.of(said))) and offer.fit > 0.9:
        return True
    if words.any_of("not_a_sound").search(said):
        return False
    is_a_task = words.any_of("before_a_task").fullmatch(link) and said[0].islower()
    return not is_a_task or bool(words.any_of("opening_a_sound").match(said))
