"""Answers from memory before the model is asked, and tells the model about those who are named."""

import re

from core import hearth
from core.hooks import HookEvent
from core.plugin_loader import plugin_loader

from . import addresses, forgetting
from .answers import UNKNOWN, answer
from .persons import sentences, subjects_of
from .statements import is_about_a_person
from .tools.spoken_tools import execute
from .words import ROLES, VITAL, terms

MOST_GHOSTS = 4
GHOST_CHARACTERS = 200  # for each person: a Pi 4 reads about 100 a second

_REMEMBER = re.compile(
    r"(?is)(?:\w+,? ){0,3}?(?:(?:make a note|note|don't forget|keep in mind) that"
    r"|(?:(?:make|take) a note|note to self)(?! (?:of|about|for|in|on|and) )"
    r"|remember(?: that)?)[,:]? (?!to )(.+)"
)
_TOO_LONG = re.compile(r"(?is)(?:please )?remember that (.{200,})")  # for a template
_BIRTHDAY = re.compile(r"(?i)when(?:'s| is| was) (\w+)'s birthday")
_BORN = re.compile(r"When was (\w+) born\?")
_DENIAL = re.compile(
    r"(?i)(?:(?:no|actually),? )*"
    r"((?!wh|how |i )(?:[\w']+ ){1,4}(?:(?:is|are|does)(?:n't| not)|no longer|(?<='s )not) .+)"
)
_LONGEST_STATEMENT = 200
_LONGEST_CHOICE = 4  # words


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
    elif event.config.LLM_PROVIDER != "none" and (name := _outsider(event.input)):
        event.input = f"When was {name} born?"  # which no template takes, so the model does


def fallback(event: HookEvent) -> None:
    if event.response or event.function_name:
        return
    state, chat = plugin_loader.get_chat_state("memory"), str(event.chat_name)
    heard, who = event.input, ""
    if told := _TOO_LONG.fullmatch(heard):
        event.response = execute("remember_fact", {"fact": told[1]}, event.config)[0]
        return
    is_statement = len(heard) <= _LONGEST_STATEMENT and not heard.endswith("?")
    if is_statement and (fact := forgetting.corrected(heard.strip(".! "))):
        event.function_name, event.arguments = "offer_to_correct", {"fact": fact}
        return
    if what := _to_forget(heard):
        event.function_name, event.arguments = "offer_to_forget", {"what": what}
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
    if not named and (born := _BORN.fullmatch(event.input)):
        event.ghost_text = f"Unless {born[1]} is somebody famous, say that you don't know."


def _outsider(heard: str) -> str | None:
    """The name in "when is Shakespeare's birthday", if nothing is stored about them."""
    asked = _BIRTHDAY.fullmatch(hearth.tidy(heard)) if len(heard) <= _LONGEST_STATEMENT else None
    if not asked or not hearth.people.on or terms(asked[1]) & ROLES or subjects_of(asked[0]):
        return None
    return asked[1] if answer(asked[0]) == UNKNOWN else None


def _to_forget(heard: str) -> str | None:
    """ "Forget the wifi password", or a denial of something: only if there is a note of it."""
    if len(heard) > _LONGEST_STATEMENT:
        return None
    request = hearth.tidy(heard)
    if what := forgetting.asked_to_forget(request):
        return what if forgetting.notes_on(what) or subjects_of(what) else None
    denial = None if heard.endswith("?") else _DENIAL.fullmatch(request)
    return forgetting.contradicted(denial[1])[0] if denial else None


def _ghost(person: hearth.Person, heard: str) -> str:
    """What could do harm comes first, and then what was asked about."""
    wanted = terms(heard) - terms(person.name)
    facts = [fact for fact in sentences(person.notes) if not fact.startswith("Other ")]
    facts.sort(key=lambda fact: (not terms(fact) & VITAL, -len(terms(fact) & wanted)))
    text = person.name + (f" (the user's {person.relationship})" if person.relationship else "")
    kept: list[str] = []
    for fact in facts:
        room = GHOST_CHARACTERS * (2 if terms(fact) & VITAL else 1)
        if len(". ".join([*kept, fact])) <= room:
            kept.append(fact)
    return f"{text}: {'. '.join(kept)}." if kept else f"{text}."


def _is_statement(fact: str) -> bool:
    return len(fact) <= _LONGEST_STATEMENT and is_about_a_person(fact)
