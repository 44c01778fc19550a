"""HTML as the lines that a reader sees, and a recipe that is marked only by its headings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from core import hearth

from ..en.amounts import opens_with_amount
from ..recipe import Recipe
from . import text

_AROUND = "script, style, template, nav, footer, aside, button, select, #comments, .comments"
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_BLOCKS = f"{_HEADINGS}, p, div, li, tr, dt, br, ul, ol, section, article, header, blockquote"
_BREAK, _HEADING = "\ue000", "\ue001"  # private characters, which no page needs
_NO_HEADING = 7
_MOST_TRIED, _MOST_ABOVE, _LEAST_AMOUNTS = 5, 8, 2


class _Line(NamedTuple):
    text: str
    level: int
    """Of its heading."""


def lines_in(fragment: str) -> list[str]:
    """For a value that may be HTML, or else plain text whose line ends count."""
    return [line.text for line in _lines(re.sub(r"\n", "<br>", fragment))]


def by_its_headings(html: str) -> Recipe | None:
    """It must have amounts and a method, or a shampoo's page would do."""
    lines = _lines(html)
    starts = [n for n, line in enumerate(lines) if text.heading_in(line.text) == "ingredients"]
    for start in starts[:_MOST_TRIED]:
        titles = [n for n in range(start) if _is_a_title(lines[n], lines[start])]
        if not titles:
            continue
        above = [line.text for line in lines[titles[-1] + 1 : start][-_MOST_ABOVE:]]
        written = [lines[titles[-1]].text, *above, *_body(lines[start:])]
        with suppress(hearth.HearthError):
            recipe = text.read("\n".join(written))
            if recipe.steps and sum(map(opens_with_amount, recipe.ingredients)) >= _LEAST_AMOUNTS:
                return recipe
    return None


def _is_a_title(line: _Line, ingredients: _Line) -> bool:
    is_above = line.level < ingredients.level or line.level == 1
    return is_above and not text.heading_in(line.text)


def _body(lines: list[_Line]) -> Iterator[str]:
    """Up to a heading of the page's own. A lesser one names a part of the recipe."""
    level = min(lines[0].level, _NO_HEADING - 1)
    for line in takewhile(lambda it: it.level > level or text.heading_in(it.text), lines):
        is_a_part = line.level < _NO_HEADING and not text.heading_in(line.text)
        yield f"{line.text.rstrip(':')}:" if is_a_part else line.text


def _lines(html: str) -> list[_Line]:
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(re.sub(f"[{_BREAK}{_HEADING}]", "", html))
    for node in page.css(_AROUND):
        node.remove(recursive=False)
    for node in page.css("td, th, dd"):
        node.insert_after(" ")
    for node in page.css(_BLOCKS):
        tag = node.tag or ""
        node.insert_before(_BREAK + _HEADING * int(tag[1]) if tag[1:].isdigit() else _BREAK)
        node.insert_after(_BREAK)
    parts = (page.body.text() if page.body else "").split(_BREAK)
    found = (_Line(" ".join(it.strip(_HEADING).split()), it.count(_HEADING)) for it in parts)
    return [line._replace(level=line.level or _NO_HEADING) for line in found if line.text]
