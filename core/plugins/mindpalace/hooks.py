"""Answers from the cards of places and things. The memory plugin answers about people."""

import re

from core import hearth
from core.hooks import HookEvent

from . import entities, kinds, mentions
from .card import LINK, NICKNAMES
from .entities import Entity

MOST_LINES = 5
MOST_GHOSTS = 2
GHOST_CHARACTERS = 300  # for each card: a Pi 4 reads about 100 a second

_LONGEST_QUESTION = 200
_ASKS = re.compile(
    r"(?:(?:hey|so|and|please|can you|could you|do you (?:know|remember)|remind me),? )*(?:"
    r"(?P<about>tell me about|what do you know about|who(?:'s| is)|what(?:'s| is) (?:the|my|our))"
    r"|(?:tell me )?(?:(?P<where>where)|(?P<when>when)|what|which|who|how (?:old|big|much|many))"
    r")\b",
    re.IGNORECASE,
)
_ADVICE = re.compile(r"(?i)\b(?:should|would|best|good)\b|.\b(?:can|could) (?:i|we)\b(?! find)")
_LIGHT = hearth.keywords("keep kept put left leave find located remember remind next")
_PLACES = ("location", "address", "where", "room", "kept")
_AT_A_PLACE = re.compile(r"(?i)(?:it(?:'s| is) )?(?:kept |stored )?(?:in|under|behind|next to) ")


def fallback(event: HookEvent) -> None:
    heard = event.input.replace("’", "'")
    if event.response or len(heard) > _LONGEST_QUESTION or _ADVICE.search(heard):
        return
    if not (asks := _ASKS.match(heard)):
        return
    found = [
        f'My card on {thing.name} says: "{_joined(lines[:MOST_LINES])}"'
        for thing, name in _things_in(heard)
        if (lines := _answering(thing, _wanted(heard, name), asks.lastgroup))
    ]
    event.response = " ".join(found[:MOST_GHOSTS]) or None


def ghost_inject(event: HookEvent) -> None:
    event.ghost_text = " ".join(
        f"{thing.name} ({thing.kind}): {_joined(_lines(thing))[:GHOST_CHARACTERS]}"
        for thing, _ in _things_in(event.input)[:MOST_GHOSTS]
    )


def post_chat(event: HookEvent) -> None:
    """A count would tell what was talked about in a private chat."""
    if event.chat_private:
        return
    heard = event.input[:2000]
    ids = [thing.id for thing, _ in _things_in(heard)]
    for mention in hearth.people.named_in(heard) if hearth.people.on else []:
        if mention.exact and len(mention.people) == 1:
            ids.append(entities.person_id(mention.people[0].id))
    if ids:
        mentions.add(ids)


def _things_in(text: str) -> list[tuple[Entity, list[str]]]:
    return entities.named_in(text, entities.things_in_this_chat(kinds.load()))


def _wanted(heard: str, name: list[str]) -> list[str]:
    return [word for word in hearth.keywords(heard) if word not in (*name, *_LIGHT)]


def _answering(thing: Entity, wanted: list[str], asks: str | None) -> list[str]:
    """A line answers only if it has every word that was asked for."""
    lines = _lines(thing)
    if wanted:
        return [line for line in lines if hearth.overlap(wanted, line) == 1]
    if asks == "where":
        return [it for it in lines if it.split(":")[0].lower() in _PLACES or _AT_A_PLACE.match(it)]
    if asks == "when":
        return [yearly.line() for yearly in thing.card.dates]
    return lines if asks == "about" else []


def _lines(thing: Entity) -> list[str]:
    """Nicknames and links come last."""
    lines = filter(str.strip, thing.card.text().split("\n"))
    return sorted(lines, key=lambda line: line.startswith((f"{NICKNAMES}:", f"{LINK}:")))


def _joined(lines: list[str]) -> str:
    return " ".join(line if line.endswith((".", "!", "?")) else f"{line}." for line in lines)
