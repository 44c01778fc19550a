"""Where one request may end, and the next, or a mere remark, begin."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from core.language.data import lexicon
from core.language.en.spans import spans
from core.language.en.wording import (
    is_order,
    is_question,
    is_statement,
    opens_a_clause,
    opens_a_question,
    opens_a_request,
)

JOIN = re.compile(rf"[,;.!?]? (?P<word>{lexicon.pattern('joiners')}),? |[,;.!?] ", re.IGNORECASE)
_ASIDE = re.compile(
    rf"(?P<comma>[,;.!] )|(?<=\w )(?={lexicon.pattern('aside_openers')})", re.IGNORECASE
)
_HOLDS = re.compile(rf"{lexicon.pattern('clause_holders')} $", re.IGNORECASE)
_INVERTS = re.compile(rf"{lexicon.pattern('asking_verbs')}$", re.IGNORECASE)
_FORBIDS_NEXT = re.compile(
    rf"{lexicon.pattern('forbidding')}(?: (?:to|ever|you))? $", re.IGNORECASE
)
_OPENS_ASIDE = re.compile(lexicon.pattern("aside_openers"), re.IGNORECASE)
_AFTER_ASIDE = re.compile(rf"[,;.!] | (?={lexicon.pattern('request_openers')})", re.IGNORECASE)
_GREETING = re.compile(
    rf"(?:{lexicon.pattern('openers')},? )?{lexicon.pattern('greetings', 'urging')}",
    re.IGNORECASE,
)
_OF_TIME = ("duration", "time", "day", "repeat", "vague")
_MOST_JOINS = 4  # each costs a match or more
_MOST_SEAMS = 2  # and each of these an embedding or two


class Seam(NamedTuple):
    head: str
    tail: str
    is_marked: bool
    """By a word such as "and", where punctuation alone may only be a breath."""


class Trimmed(NamedTuple):
    request: str
    aside: str
    trails: bool
    is_marked: bool = True
    """False if only its grammar shows where the remark ends or begins."""


def joins(text: str) -> list[re.Match[str]]:
    """Never inside "an hour and a half", nor after a greeting, which is no request of its own."""
    if not (
        found := [j for j in JOIN.finditer(text) if not _GREETING.fullmatch(text, 0, j.start())]
    ):
        return []
    if len(found) > _MOST_JOINS:
        found = [join for join in found if join[0] != ", "]
    whole = [span for span in spans(text) if span.kind != "negation"]
    free = [j for j in found if not any(span.start < j.start() < span.end for span in whole)]
    return free[-_MOST_JOINS:]


def seams(text: str) -> list[Seam]:
    """The joins after which the words open as an order or a question does."""
    if not any(opens_a_request(text[join.end() :]) for join in JOIN.finditer(text)):
        return []
    found = (Seam(text[: j.start()], text[j.end() :], bool(j["word"])) for j in joins(text))
    return [seam for seam in found if seam.head and opens_a_request(seam.tail)][:_MOST_SEAMS]


def without_asides(text: str) -> Iterator[Trimmed]:
    """The request without a remark after it, or before it: "scrap that one, it's boiling".

    A remark that speaks of time is no aside, since it may say when.
    """
    for cut in _ASIDE.finditer(text):
        request, aside = text[: cut.start()].strip(), text[cut.end() :]
        if cut["comma"]:
            is_clause = _OPENS_ASIDE.match(aside) or is_statement(aside)
        else:
            is_clause = not _HOLDS.search(text, 0, cut.end())
        if is_clause and _is_idle(aside) and not seams(aside):
            yield Trimmed(request, aside, trails=True)
            break
    for cut in _AFTER_ASIDE.finditer(text):
        aside, request = text[: cut.start()], text[cut.end() :]
        is_marked = opens_a_request(request) or (cut[0] != " " and is_statement(aside))
        if _FORBIDS_NEXT.search(text, 0, cut.end()):  # "I said don't skip it"
            continue
        if is_marked and not opens_a_request(aside) and _is_idle(aside):
            yield Trimmed(request, aside, trails=False)
            break
    yield from islice(_run_together(text), _MOST_SEAMS)


def _run_together(text: str) -> Iterator[Trimmed]:
    """With no comma: "turn it down Jo's asleep", "we're off out what's the time"."""
    is_told = is_statement(text)
    for space in re.finditer(r"(?<=\w) (?=\w)", text):
        head, tail = text[: space.start()], text[space.end() :]
        if _HOLDS.search(text, 0, space.end()) or _FORBIDS_NEXT.search(text, 0, space.end()):
            continue
        if not is_told and _INVERTS.search(head) and is_question(head):  # "how much should | I"
            continue
        if not is_told and opens_a_clause(tail) and _is_idle(tail) and not seams(tail):
            yield Trimmed(head, tail, trails=True, is_marked=False)
        elif is_told and head.count(" ") > 1 and _is_idle(head) and asks_outright(tail):
            yield Trimmed(tail, head, trails=False, is_marked=False)


def asks_outright(words: str) -> bool:
    """Whether they could not be the end of another sentence, as "is very late" could."""
    return opens_a_question(words) or (is_order(words) and not opens_a_clause(words))


def _is_idle(words: str) -> bool:
    return not any(span.kind in _OF_TIME for span in spans(words))
