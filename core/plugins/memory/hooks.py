"""Answers from memory before the model is asked, and tells the model about those who are named."""

import re

from core import hearth
from core.hooks import HookEvent
from core.plugin_loader import plugin_loader

from . import addresses
from .answers import answer
from .persons import sentences, subjects_of
from .statements import is_about_a_person
from .tools.spoken_tools import execute
from .words import terms

MOST_GHOSTS = 4
GHOST_CHARACTERS = 200  # for each person: a Pi 4 reads about 100 a second

_REMEMBER = re.compile(
    r"(?is)(?:\w+,? ){0,3}?(?:(?:make a note|note|don't forget|keep in mind) that"
    r"|(?:(?:make|take) a note|note to self)(?! (?:of|about|for|in|on|and) )"
    r"|remember(?: that)?)[,:]? (?!to )(.+)"
)
_TOO_LONG = re.compile(r"(?is)(?:please )?remember that (.{200,})")  # for a template
_LONGEST_STATEMENT = 200
_LONGEST_CHOICE = 4  # words
_VITAL = terms("allergy vegetarian vegan gluten diabetic")


def pre_chat(event: HookEvent) -> None:
    """Whether "my dentist is ..." ends in a name is more than a template can tell."""
    text = addresses.written(event.input)
    told = _REMEMBER.fullmatch(text)
    fact = (told[1] if told else text).replace("’", "'").rstrip(".! ")
    if told or (_is_statement(fact) and hearth.people.on):
        addresses.hold(fact)
        event.input = hearth.without_addresses(text if told else f"Remember that {text}")
    elif "@" in event.input:
        event.input = addresses.without_stored(event.input)


def fallback(event: HookEvent) -> None:
    if event.response:
        return
    state, chat = plugin_loader.get_chat_state("memory"), str(event.chat_name)
    heard, who = event.input, ""
    if told := _TOO_LONG.fullmatch(heard):
        event.response = execute("remember_fact", {"fact": told[1]}, event.config)[0]
        return
    last = hearth.last_reply() or ""
    if last.endswith("?") and len(heard.split()) <= _LONGEST_CHOICE and not heard.endswith("?"):
        asked = state.get(chat, "asked", {})
        if asked.get("reply") == last and not re.match(r"(?i)wh|how|is ", heard):
            heard, who = asked["question"], heard.strip(".! ")
    said = answer(heard, who, alone=event.config.LLM_PROVIDER == "none")
    if isinstance(said, hearth.Reply):  # a hook's question opens no topic, so it is kept here
        state.put(chat, "asked", {"question": heard, "reply": str(said)})
    event.response = said and str(said)


def ghost_inject(event: HookEvent) -> None:
    named = {p.id: p for subject in subjects_of(event.input) for p in subject.people}
    event.ghost_text = " ".join(_ghost(p, event.input) for p in list(named.values())[:MOST_GHOSTS])


def _ghost(person: hearth.Person, heard: str) -> str:
    """What could do harm comes first, and then what was asked about."""
    wanted = terms(heard) - terms(person.name)
    facts = [fact for fact in sentences(person.notes) if not fact.startswith("Other ")]
    facts.sort(key=lambda fact: (not terms(fact) & _VITAL, -len(terms(fact) & wanted)))
    text = person.name + (f" (the user's {person.relationship})" if person.relationship else "")
    kept: list[str] = []
    for fact in facts:
        room = GHOST_CHARACTERS * (2 if terms(fact) & _VITAL else 1)
        if len(". ".join([*kept, fact])) <= room:
            kept.append(fact)
    return f"{text}: {'. '.join(kept)}." if kept else f"{text}."


def _is_statement(fact: str) -> bool:
    return len(fact) <= _LONGEST_STATEMENT and is_about_a_person(fact)
