"""Answers sums, percentages and the scaling of a recipe's amounts."""

import re
from fractions import Fraction

from core import hearth

from .amounts import decimal, fraction, measure
from .arithmetic import NoAnswer, Sum, Term
from .conversions import convert_measure
from .sum_words import Operand, Unreadable, in_usual_order, tokens_of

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


def _answer(expression: str, ingredient: str, to: str) -> str:
    tokens, operands = tokens_of(expression)
    if special := _comparison(tokens, operands):
        return special
    tokens, _, form = re.sub(
        r" (?:as|in|into|to) (?=(?:percent|decimal|fraction)s?$)", "|", tokens
    ).partition("|")
    term = Sum(in_usual_order(tokens), operands).worked_out()
    said = re.sub(r"^1/2 of", "half of", term.said)
    if term.unit is None:
        money = re.search(r"[$£€]|dollar|buck|euro", expression)
        if money and not form and not term.percent:
            return f"{said} is {_money(term.value, money[0])}."
        in_parts = any(operand.is_fraction for operand in operands) and len(operands) > 1
        usual = "percent" if term.percent and term.compound else "fraction" if in_parts else ""
        return f"{said} is {_number(term.value, form.removesuffix('s') or usual)}."
    if to:
        asked = {"amount": float(term.value), "from": term.unit.name, "to": to}
        return convert_measure(**asked, **({"ingredient": ingredient} if ingredient else {}))
    of = f" of {ingredient}" if ingredient else ""
    return f"{said}{of} is {measure(term.value, term.unit)}."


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
