"""Answers sums, percentages and the scaling of a recipe's amounts."""

import re
from fractions import Fraction
from typing import Any

from core import hearth

from .amounts import decimal, exact, fraction, given, measure
from .arithmetic import NoAnswer, Sum, Term
from .conversions import convert_measure
from .sum_words import Operand, Unreadable, in_usual_order, tokens_of
from .temperatures import SCALES
from .units import Unit, read_unit

_SHARE = (
    r"(?P<part>.+) is (?:what|how many) percent (?:of )?(?P<whole>.+)",
    r"(?:what |how many )?percent (?:of )?(?P<whole>.+) is (?P<part>.+)",
    r"(?:what )?percent is (?P<part>.+?) (?:out )?of (?P<whole>.+)",
    r"(?:percent of )?(?P<part>.+?) (?:out of|as percent of) (?P<whole>.+?)(?: (?:as|in) percent)?",
)


def do_arithmetic(expression: str = "", ingredient: str = "", to: str = "") -> hearth.Reply:
    question = "What's the sum?"
    if expression:
        try:
            text = _answer(expression, ingredient, to)
            return text if isinstance(text, hearth.Reply) else _reply(text)
        except NoAnswer as reason:
            return _reply(str(reason))
        except Unreadable:
            question = "I can't work that out. Can you say it as a plain sum, like 12 times 4?"
    return hearth.Reply(question, topic="kitchen.sum", asks=True)


def continue_sum(operation: str, number: float, last: dict[str, Any] | None = None) -> hearth.Reply:
    """ "Times 2", said after an answer. `last` is a sum's value, or what was converted."""
    by = exact(number)
    if last and "value" in last:
        value, unit = Fraction(last["value"]), Unit(*last["unit"]) if last["unit"] else None
        also = unit if operation in ("plus", "minus") else None
        first = Operand(value, given(value, unit) if unit else last["said"], unit)
        second = Operand(by, decimal(by, figures=4, places=2), also)
        try:
            term = Sum(f"#0 {operation} #1", [first, second]).worked_out()
            return _result(term, _said(term, "", last["ingredient"]), last["ingredient"])
        except NoAnswer as reason:
            return _reply(str(reason))
    source = read_unit(last["from"], "") if last else None
    if last and source and source.name not in SCALES and by and operation in ("times", "over"):
        factor = by if operation == "times" else 1 / by
        scaled = {"amount": 1, "times": 1, "plus": int("plus_unit" in last)} | last
        scaled |= {name: float(exact(scaled[name]) * factor) for name in ("times", "plus")}
        return convert_measure(**scaled)
    return hearth.Reply("Say the whole sum, like 12 times 4.", topic="kitchen.sum", asks=True)


def scale_recipe(
    serves: float, wanted: float, amount: str = "", ingredient: str = ""
) -> hearth.Reply:
    """The recipe's other amounts may follow, one at a time."""
    if min(serves, wanted) <= 0:
        return hearth.Reply("A recipe has to serve somebody.")
    factor, people = exact(wanted) / exact(serves), decimal(exact(wanted))
    text = f"For {people}, multiply by {_number(factor, 'fraction')}. Tell me each amount."
    if amount:
        try:
            term = Sum(*tokens_of(amount)).worked_out()
        except (NoAnswer, Unreadable):
            return hearth.Reply("I can't read that amount.")
        value = term.value * factor
        scaled = measure(value, term.unit) if term.unit else _number(value, "fraction")
        food = f"{' of' if term.unit else ''} {ingredient}" if ingredient else ""
        text = f"For {people}, {term.said}{food} becomes {scaled}."
    return hearth.Reply(text, "kitchen.scaled", {"serves": serves, "wanted": wanted})


def _answer(expression: str, ingredient: str, to: str) -> str:
    tokens, operands = tokens_of(expression)
    if special := _comparison(tokens, operands):
        return special
    tokens, _, form = re.sub(
        r" (?:as|in|into|to) (?=(?:percent|decimal|fraction)s?$)", "|", tokens
    ).partition("|")
    term = Sum(in_usual_order(tokens), operands).worked_out()
    if term.unit and to:
        asked = {"amount": float(term.value), "from": term.unit.name, "to": to}
        return convert_measure(**asked, **({"ingredient": ingredient} if ingredient else {}))
    money = re.search(r"[$£€]|dollar|buck|euro", expression)
    if money and not (term.unit or form or term.percent):
        return _result(term, _said(term, money[0]))
    in_parts = any(operand.is_fraction for operand in operands) and len(operands) > 1
    usual = "percent" if term.percent and term.compound else "fraction" if in_parts else ""
    return _result(term, _said(term, form.removesuffix("s") or usual, ingredient), ingredient)


def _said(term: Term, form: str, ingredient: str = "") -> str:
    """`form` is a currency, or a way to write a number."""
    said = re.sub(r"^1/2 of", "half of", term.said)
    if term.unit:
        of = f" of {ingredient}" if ingredient else ""
        return f"{said}{of} is {measure(term.value, term.unit)}."
    is_number = form in ("", "percent", "decimal", "fraction")
    return f"{said} is {(_number if is_number else _money)(term.value, form)}."


def _result(term: Term, text: str, ingredient: str = "") -> hearth.Reply:
    """The answer may be worked on next, or converted."""
    if max(abs(term.value.numerator), term.value.denominator) > 10**60 or abs(term.value) > 10**15:
        return _reply(text)
    last = {"value": str(term.value), "said": _number(term.value), "ingredient": ingredient}
    if not term.unit:
        return hearth.Reply(_reply(text), "kitchen.answered", {"last": last | {"unit": None}})
    carry = {
        "last": last | {"unit": [term.unit.name, term.unit.system]},
        "amount": float(term.value),
        "from": term.unit.name,
    }
    food = {"ingredient": ingredient} if ingredient else {}
    return hearth.Reply(_reply(text), "kitchen.converted", carry | food)


def _comparison(tokens: str, operands: list[Operand]) -> str:
    """Questions whose answer is not simply the value of a sum."""

    def value(words: str) -> Term:
        return Sum(words, operands).worked_out()

    for pattern in _SHARE:
        if found := re.fullmatch(pattern, tokens):
            share = value(f"[ {found['part']} ] over [ {found['whole']} ]")
            part, whole = value(found["part"]).said, value(found["whole"]).said
            return f"{part} is {_number(share.value, 'percent')} of {whole}."
    if found := re.fullmatch(r"(?:is )?(.+?) (?:evenly )?divisible by (.+)", tokens):
        rest = value(f"[ {found[1]} ] mod [ {found[2]} ]").value
        division = value(f"[ {found[1]} ] over [ {found[2]} ]")
        return f"{'No' if rest else 'Yes'}, {division.said} is {_number(division.value)}."
    if found := re.fullmatch(r"(?:average|mean) (?:of )?(#\d+(?: (?:and )?#\d+)+)", tokens):
        terms = [value(operand) for operand in re.findall(r"#\d+", found[1])]
        if any(term.unit for term in terms):
            raise Unreadable
        mean = sum((term.value for term in terms), Fraction()) / len(terms)
        return f"the average of {hearth.listed(term.said for term in terms)} is {_number(mean)}."
    return ""


def _number(value: Fraction, form: str = "") -> str:
    if form == "percent":
        return f"{decimal(value * 100)} percent"
    if form == "fraction" and value.denominator <= 100 and abs(value) < 10**6:
        return fraction(value)
    return decimal(value, figures=4, places=2)


def _money(value: Fraction, currency: str) -> str:
    if abs(value) >= 10**12:
        return _number(value)
    cents = round(value, 2)
    sign = {"dollar": "$", "buck": "$", "euro": "€"}.get(currency, currency)
    figures = f"{float(abs(cents)):,.2f}".removesuffix(".00")
    return f"{'' if cents == value else 'about '}{'-' if cents < 0 else ''}{sign}{figures}"


def _reply(text: str) -> hearth.Reply:
    return hearth.Reply(text[0].upper() + text[1:])
