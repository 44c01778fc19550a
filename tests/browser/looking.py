"""Checks on how a page looks."""

import os
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

# Only the violations come back: the whole report names every rule, and is slow to send.
_VIOLATIONS = """async (options) =>
    (await axe.run({...options, resultTypes: ["violations"]})).violations"""


def check_accessible(page):
    """Nothing that axe-core calls serious, in light or in dark, and no scrolling sideways."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    contrast = {"runOnly": ["color-contrast"]}
    for scheme, options in (("dark", contrast), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        serious = [
            f"{scheme}, {violation['id']}: {node['html']}\n{node['failureSummary']}"
            for violation in page.evaluate(_VIOLATIONS, options)
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not serious, "\n\n".join(serious)


def screenshots(page, name):
    """If HEARTH_SCREENSHOTS names a folder, saves the page there: two sizes, light and dark."""
    if not (folder := os.environ.get("HEARTH_SCREENSHOTS")):
        return
    for device, size in (("desktop", DESKTOP), ("phone", PHONE)):
        page.set_viewport_size(size)
        # Not `full_page`, which would leave the bottom bar across the middle.
        if not page.locator("dialog[open]").count():
            height = page.evaluate("document.documentElement.scrollHeight")
            page.set_viewport_size(size | {"height": min(height, 2400)})
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=Path(folder) / f"{name}-{device}-{scheme}.png")
    page.set_viewport_size(PHONE)


def look(page, name):
    screenshots(page, name)
    check_accessible(page)
