"""Takes secrets out of text that is about to be logged or shown, such as a plugin's error."""

from collections.abc import Callable, Iterable
from urllib.parse import quote_plus

_SHORTEST_SECRET = 4  # or ordinary words would be riddled with holes


class Redactor:
    def __init__(self, *sources: Callable[[], Iterable[str]]) -> None:
        self._sources = sources

    def __call__(self, text: str) -> str:
        secrets = {s for source in self._sources for s in source() if len(s) >= _SHORTEST_SECRET}
        for secret in sorted(secrets, key=len, reverse=True):
            # An HTTP library's error quotes the address, with a key as the query spells it.
            for spelling in (secret, quote_plus(secret, errors="replace"), repr(secret)[1:-1]):
                text = text.replace(spelling, "(hidden)")
        return text
