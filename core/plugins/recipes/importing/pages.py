"""The recipe on a web page."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from core import hearth

from ..recipe import Recipe, checked
from ..words import say
from . import markup, schema_org
from .text import decoded

LARGEST_PAGE = 10_000_000
_PATIENCE_S = 25
_NO_SITE = "https://unknown.invalid/"
_CDATA = re.compile(r"(?://|/\*) ?(?:<!\[CDATA\[|\]\]>)(?: ?\*/)?")  # old themes wrap JSON in it
_SHORTEST_SITE_NAME = 6  # "food" is in many that have nothing to do with food.com


class TooLarge(hearth.HearthError):
    pass


def fetched(url: str) -> Recipe:
    """That page alone: none of its pictures, scripts or links."""
    try:
        page = hearth.fetch(url, limit=LARGEST_PAGE, seconds=_PATIENCE_S, entered=url)
    except hearth.FetchError as error:
        if error.reason == "size":
            raise TooLarge(say("page_too_large")) from None
        raise hearth.HearthError(say("not_fetched", why=error)) from None
    return _read(decoded(page.content, page.charset), page.url)


def given(html: str, url: str) -> Recipe:
    if len(html.encode(errors="replace")) > LARGEST_PAGE:
        raise TooLarge(say("page_too_large"))
    return _read(html, url)


def _read(html: str, url: str) -> Recipe:
    """By its site's scraper or its schema.org data; and what they lack, by its headings."""
    html = _CDATA.sub("", html)
    fields = next(filter(None, (_scraped(html, address) for address in _addresses(url))), {})
    if not fields.get("steps") and (written := markup.by_its_headings(html)):
        fields = written.model_dump() | {name: value for name, value in fields.items() if value}
    if not fields:
        raise hearth.HearthError(say("no_recipe_on_page"))
    return checked(fields | {"source": _without_login(url)})


def _scraped(html: str, address: str) -> dict[str, Any]:
    from recipe_scrapers import SCRAPERS, scrape_html  # hundreds of modules, so only when needed

    if not (page := _tried(partial(scrape_html, html, address, supported_only=False))):
        return {}
    # A site's own scraper goes stale when the site is redesigned. Its schema.org data may not.
    title, yields, ingredients = (
        _tried(getattr(page, part)) or _tried(getattr(page.schema, part))
        for part in ("title", "yields", "ingredients")
    )
    steps, data = _tried(page.instructions_list), page.schema.data
    is_known = _tried(page.host) in SCRAPERS
    if not is_known:
        listed = data.get("recipeIngredient") or data.get("ingredients")
        lines = schema_org.ingredients_in(listed)
        ingredients = lines if len(lines) > len(ingredients or ()) else ingredients
    if not (is_known and steps):
        steps = _tried(partial(schema_org.steps_in, data.get("recipeInstructions"))) or steps
    fields = {"title": title, "yields": yields or "", "ingredients": ingredients}
    return fields | {"steps": steps or []} if title and ingredients else {}


def _addresses(url: str) -> Iterator[str]:
    """Each picks a scraper, and none is fetched. A site may have moved since its own was made."""
    from recipe_scrapers import SCRAPERS

    if not (host := _tried(lambda: urlsplit(url if "//" in url else f"//{url}").hostname)):
        yield _NO_SITE
        return
    yield url
    name = host.removeprefix("www.").split(".")[0]
    known = {site.split(".")[0]: site for site in SCRAPERS}
    for its_name, site in known.items():
        if len(its_name) >= _SHORTEST_SITE_NAME and its_name in name:
            yield f"https://{site}/"


def _without_login(url: str) -> str:
    return re.sub(r"(?<=://)[^/]*@", "", url, count=1)


def _tried(read: Callable[[], Any]) -> Any:
    try:
        return read()
    except Exception:  # noqa: BLE001 (a scraper raises anything at a page that it did not expect)
        return None
