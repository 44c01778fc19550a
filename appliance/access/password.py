"""The owner's password, as a salt and an Argon2id hash."""

import secrets
import unicodedata
from pathlib import Path

from core.chat.store.cipher import SALT_BYTES, stretch
from core.errors import HearthError
from core.storage.files import write_atomically

SHORTEST, LONGEST = 8, 1000


class Password:
    """A damaged file matches nothing, and still counts as a password: it must not open the door."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def is_set(self) -> bool:
        return self._path.exists()

    def matches(self, given: str) -> bool:
        try:
            salt, digest = map(bytes.fromhex, self._path.read_text().split())
        except (FileNotFoundError, ValueError):
            return False
        return len(salt) == SALT_BYTES and secrets.compare_digest(_hashed(given, salt), digest)

    def set(self, new: str) -> None:
        salt = secrets.token_bytes(SALT_BYTES)
        write_atomically(self._path, f"{salt.hex()} {_hashed(checked(new), salt).hex()}\n".encode())

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


def checked(new: str) -> str:
    if not SHORTEST <= len(new) <= LONGEST:
        raise HearthError(f"A password takes {SHORTEST} to {LONGEST:,} characters.")
    return new


def _hashed(password: str, salt: bytes) -> bytes:
    """Keyboards differ in how they spell an accent."""
    return stretch(unicodedata.normalize("NFKC", password), salt)
