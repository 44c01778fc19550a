"""The lines of a schema.org recipe, which sites nest and join in more ways than scrapers know."""

from collections.abc import Iterator

from . import text
from .markup import lines_in

_DEEPEST = 6


def ingredients_in(value: object) -> list[str]:
    """Nothing, unless all are plain text."""
    items = value if isinstance(value, list) else [value]
    texts = [item for item in items if isinstance(item, str)]
    if texts != items:
        return []
    if len(texts) > 1:  # each is one line, however the page's source was wrapped
        texts = [" ".join(item.split()) for item in texts]
    return [line for item in texts for line in lines_in(item)]


def steps_in(value: object) -> list[str]:
    return text.steps_in(list(_lines(value, _DEEPEST)))


def _lines(value: object, depth: int) -> Iterator[str]:
    match value:
        case str():
            yield from lines_in(value)
        case list() if depth:
            for item in value:
                yield from _lines(item, depth - 1)
        case dict() if depth:
            fields = value.get("properties", value)
            inner = fields.get("text") or fields.get("itemListElement") or fields.get("item")
            lines = list(_lines(inner or fields.get("description"), depth - 1))
            name = " ".join(text.steps_in(lines_in(str(fields.get("name") or ""))))
            if name and not (lines and lines[0].startswith(name.rstrip(".… "))):
                yield f"{name.rstrip(':')}:" if lines else name
            yield from lines
