"""M3U and PLS files, which list the addresses at which a station can be had."""

import re
from urllib.parse import urlsplit

from charset_normalizer import from_bytes

LARGEST = 2_000_000  # HLS that can be wound back some hours takes a quarter of this

_MEDIA_TYPES = re.compile(r"mpegurl|scpls|pls\+xml")
_SUFFIXES = (".m3u", ".m3u8", ".pls")
_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:#EXT|\[playlist\]|https?://)", re.IGNORECASE)
_PLS_ENTRY = re.compile(r'file\d+\s*=\s*"?(.+?)"?', re.IGNORECASE)


def text_of(content: bytes) -> str:
    """Neither playlists nor stations' titles say how they are encoded."""
    return str(
        from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best() or ""
    )


def is_playlist(url: str, media_type: str, start: bytes) -> bool:
    """Servers label them carelessly, and some answer a playlist's address with the sound."""
    if _START.match(start) or _MEDIA_TYPES.search(media_type):
        return True
    return urlsplit(url).path.lower().endswith(_SUFFIXES) and not media_type.startswith("audio/")


def is_hls(text: str) -> bool:
    return "#EXT-X-TARGETDURATION" in text or "#EXT-X-STREAM-INF" in text


def entries(text: str) -> list[str]:
    lines = [line.strip() for line in text.splitlines()]
    if "[playlist]" in map(str.lower, lines):
        return [entry[1] for entry in map(_PLS_ENTRY.fullmatch, lines) if entry]
    return [line for line in lines if line and not line.startswith("#")]
