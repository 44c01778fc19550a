"""A recipe that was typed or pasted. No line is lost: what is neither kind goes in the notes."""

import re

from core import hearth

from ..en.amounts import opens_with_amount
from ..recipe import Recipe, checked
from ..words import WORDS, any_of, say

LONGEST_TEXT = 100_000
_LONGEST_BARE_INGREDIENT = 6  # words

_BULLET = re.compile(r"^(?:[-*+–—](?= )|[•·▢□☐✓◦▪●]|\[[ x]?\]|\s)+")
_NUMBER = re.compile(
    rf"^(?:{WORDS.pattern('step')} ?\d{{1,2}}\b[.:)]?|\d{{1,2}}(?:\)|\.(?!\d)))\s*|^\d{{1,2}}$",
    re.IGNORECASE,
)
_HEADING = re.compile(
    "(?:"
    + "|".join(
        f"(?P<{it}>{WORDS.pattern(f'heads_{it}')})" for it in ("ingredients", "steps", "notes")
    )
    + r")(?: ?\((?P<aside>[^)]*)\))?(?: ?:\s*(?P<rest>.*))?",
    re.IGNORECASE,
)
_YIELD = re.compile(
    rf"{WORDS.pattern('yield_before')}:? ?(?:\w+ )?(?:\d|{hearth.NUMBER}).{{0,40}}"
    rf"|\d[\d\s–-]* {WORDS.pattern('servings')}",
    re.IGNORECASE,
)
_TIMING = re.compile(rf"{WORDS.pattern('timings')}(?::| \d).*", re.IGNORECASE)


def decoded(content: bytes, charset: str | None = None) -> str:
    from bs4 import UnicodeDammit

    known = [charset] if charset else []
    return (
        UnicodeDammit(content, known, is_html=True, user_encodings=["utf-8"]).unicode_markup or ""
    )


def read(text: str) -> Recipe:
    if len(text) > LONGEST_TEXT:
        raise hearth.HearthError(say("text_too_long", most=LONGEST_TEXT))
    title, *lines = [_unmarked(line) for line in text.lstrip("\ufeff").strip().splitlines()] or [""]
    if not title or _HEADING.fullmatch(title):
        raise hearth.HearthError(say("no_title"))
    parts, yields = _under_headings(lines)
    if not any(parts["ingredients"]):
        parts["top"], parts["ingredients"] = _from_first_amount(parts["top"])
    if not any(parts["steps"]):
        parts["ingredients"], parts["steps"] = _until_first_step(parts["ingredients"])
    ingredients = [_NUMBER.sub("", line) or line for line in parts["ingredients"] if line]
    if not ingredients:
        raise hearth.HearthError(say("no_recipe_in_text"))
    notes = "\n".join(filter(None, parts["top"] + parts["notes"]))
    fields = {"title": title, "yields": yields, "ingredients": ingredients, "notes": notes}
    return checked(fields | {"steps": steps_in(parts["steps"])})


def heading_in(line: str) -> str:
    """`ingredients`, `steps` or `notes`, if it heads them."""
    found = _HEADING.fullmatch(_unmarked(line))
    return next((it for it in ("ingredients", "steps", "notes") if found and found[it]), "")


def steps_in(lines: list[str]) -> list[str]:
    """One for each line, but for those that were wrapped."""
    steps: list[str] = []
    is_open = False
    for line in map(_unmarked, lines):
        text = _NUMBER.sub("", line)
        if is_open and text and text == line and (text[0].islower() or text[0].isdigit()):
            steps[-1] += f" {text}"
        elif text:
            steps.append(text)
        is_open = bool(text) and len(text) > 40 and not text.endswith((".", "!", ":"))
    return steps


def _unmarked(line: str) -> str:
    """Without bullets, or Markdown's marks."""
    return " ".join(_BULLET.sub("", line.replace("**", "").lstrip("# ")).split())


def _under_headings(lines: list[str]) -> tuple[dict[str, list[str]], str]:
    parts: dict[str, list[str]] = {"top": [], "ingredients": [], "steps": [], "notes": []}
    part, yields = "top", ""
    for line in lines:
        if part != "steps" and _TIMING.fullmatch(line):
            parts["notes"].append(line)
        elif heading := _HEADING.fullmatch(line):
            part = heading_in(line)
            rest, aside = heading["rest"] or "", heading["aside"] or ""
            parts[part] += re.split(r", ", rest) if part == "ingredients" else [rest]
            yields = yields or (aside if _YIELD.fullmatch(aside) else "")
        elif not yields and _YIELD.fullmatch(line):
            yields = line.rstrip(".")
        else:
            parts[part].append(line)
    return parts, yields


def _from_first_amount(lines: list[str]) -> tuple[list[str], list[str]]:
    """Short lines just above it are ingredients too."""
    amounts = (n for n, it in enumerate(lines) if opens_with_amount(it) and not _is_a_step(it))
    first = next(amounts, len(lines))
    while 0 < first < len(lines) and lines[first - 1] and not _is_a_step(lines[first - 1]):
        first -= 1
    return lines[:first], lines[first:]


def _until_first_step(lines: list[str]) -> tuple[list[str], list[str]]:
    first = next((n for n, line in enumerate(lines) if _is_a_step(line)), len(lines))
    return lines[:first], lines[first:]


def _is_a_step(line: str) -> bool:
    text = _NUMBER.sub("", line)
    if opens_with_amount(text) and not (text[0].isalpha() and text.endswith((".", "!"))):
        return False
    is_long = len(text.split(",")[0].split()) > _LONGEST_BARE_INGREDIENT
    return bool(text != line or is_long or any_of("orders").match(text) or text.endswith("."))
