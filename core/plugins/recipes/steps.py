"""A recipe's method, cut into steps that are short enough to hear, with its amounts scaled."""

import re
from collections.abc import Iterator
from fractions import Fraction

from core import hearth

from . import measures
from .en import amounts, foods, heat
from .ingredients import Line, holding, rewritten
from .words import WORD, WORDS, any_of, say, terms

LONGEST = 220  # characters, of which a voice says about 15 a second
_LONGEST_HEADING = 6  # words
_WORDS_TO_THE_FOOD = 4

_GAP = re.compile(r"(?<=[.!?)”\"])\s+|(?<=[a-z]{2}[.!])(?=[A-Z][a-z])")
_PAUSES = [re.compile(it) for it in (rf"; |, (?={WORDS.pattern('then')})", r", ", r" ")]
_CLAUSE = re.compile(rf"[^,.;(]*?(?=[,.;(]|$|{WORDS.pattern('links', 'purposes')})", re.IGNORECASE)


def cut(method: list[str]) -> list[str]:
    """A heading goes with the step below it."""
    steps: list[str] = []
    heading = ""
    for number, written in enumerate(method, 1):
        written = re.sub(rf"^{number}[.)]? (?=[A-Z][a-z]{{2}})", "", amounts.in_figures(written))
        if _is_heading(written) and number < len(method):
            heading += f"{hearth.sentence(written.capitalize() if written.isupper() else written)} "
            continue
        parts: list[str] = []
        for piece in (it for whole in sentences_of(heading + written) for it in _pieces(whole)):
            if parts and len(parts[-1]) + len(piece) < LONGEST:
                parts[-1] += f" {piece}"
            else:
                parts.append(piece)
        steps += map(hearth.sentence, parts)
        heading = ""
    return steps


def sentences_of(text: str) -> list[str]:
    found, start = [], 0
    for gap in _GAP.finditer(text):
        said = text[start : gap.start()]
        if hearth.ends_sentence(said, text[gap.end() :]) and said.count("(") <= said.count(")"):
            found.append(said)
            start = gap.end()
    return [*found, text[start:]]


def adapted(step: str, lines: list[Line], times: Fraction) -> str:
    """For so many times the recipe, and in the owner's measures."""
    said, doubtful = [], False
    for text in sentences_of(step):
        growing, unsure = _amounts_in(text, lines)
        said.append(heat.localised(rewritten(text, growing, times)))
        doubtful |= unsure and times != 1
    return " ".join([*said, say("step_as_written")] if doubtful else said)


def _amounts_in(
    text: str, lines: list[Line]
) -> tuple[list[tuple[amounts.Amount, str | None]], bool]:
    """Those of an ingredient, and whether there are others that might be."""
    growing: list[tuple[amounts.Amount, str | None]] = []
    unsure = False
    found = amounts.found_in(text)
    converts = not any(map(measures.is_at_home, found))
    for amount in found:
        if amounts.counts_no_food(text, amount) or amounts.is_a_size(text, amount):
            continue
        if amount.is_spelt and not amount.unit:  # "half the flour" is half of any amount
            continue
        line = _line_after(text, amount, lines)
        is_a_portion = any_of("portions").search(text)
        if growing and amount.unit and amount.start - growing[-1][0].end <= 2:  # "1 cup (125 g)"
            growing.append((amount, None))
        elif line and not is_a_portion:
            growing.append((amount, foods.in_the_table(line.food) if converts else None))
        else:
            unsure |= bool(amount.unit or line)
    return growing, unsure


def _line_after(text: str, amount: amounts.Amount, lines: list[Line]) -> Line | None:
    rest = re.sub(r"^(?: ?[(/][^)]{1,12}\))?(?: of\b)?", "", text[amount.end :])
    words = WORD.findall(next(_CLAUSE.finditer(rest))[0])[:_WORDS_TO_THE_FOOD]
    if not amount.unit:  # "add 2 eggs", and not "cut into 8 pieces"
        counted = [line for line in lines if line.amounts and not line.amounts[0].unit]
        words = [] if any_of("cut_into").search(text[: amount.start][-12:]) else words[:2]
        lines = counted
    lines = [line for line in lines if set(terms(line.food)) & set(terms(" ".join(words)))]
    phrases = (" ".join(words[:end]) for end in range(len(words), 0, -1))
    return next(
        (it for phrase in phrases for it in holding(lines, phrase)), next(iter(lines), None)
    )


def _is_heading(text: str) -> bool:
    if len(text.split()) > _LONGEST_HEADING:
        return False
    return text.isupper() or text.endswith(":") or bool(any_of("heads_a_part").match(text))


def _pieces(text: str, pause: int = 0) -> Iterator[str]:
    """A long sentence is cut at the best kind of pause that it has, nearest to its middle."""
    if len(text) <= LONGEST * 1.25 or pause == len(_PAUSES):
        yield text
        return
    places = [it for it in _PAUSES[pause].finditer(text) if 40 < it.start() < len(text) - 40]
    if not places:
        yield from _pieces(text, pause + 1)
        return
    middle = min(places, key=lambda place: abs(place.start() - len(text) / 2))
    yield from _pieces(text[: middle.end()].strip())
    yield from _pieces(text[middle.end() :])
