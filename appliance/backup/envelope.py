"""An archive under a passphrase: libsodium's secretstream, with a key from Argon2id.

Spaces round the passphrase do not count: editors and phones add them unseen.
"""

import os
from typing import BinaryIO

from nacl import bindings as sodium
from nacl.exceptions import CryptoError

from core.chat.store.cipher import SALT_BYTES, stretch
from core.chat.store.vault import checked_passphrase, normal_passphrase
from core.storage.archive import Refused, damaged, newer

FAMILY = b"Hearth sealed backup "
MAGIC = FAMILY + b"1\n"

_PIECE = 2**16
_ADDED = sodium.crypto_secretstream_xchacha20poly1305_ABYTES
_HEADER = sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES
_MORE = sodium.crypto_secretstream_xchacha20poly1305_TAG_MESSAGE
_LAST = sodium.crypto_secretstream_xchacha20poly1305_TAG_FINAL
_State = sodium.crypto_secretstream_xchacha20poly1305_state
_push = sodium.crypto_secretstream_xchacha20poly1305_push
_pull = sodium.crypto_secretstream_xchacha20poly1305_pull


def is_sealed(file: BinaryIO) -> bool:
    file.seek(0)
    return file.read(len(FAMILY)) == FAMILY


def seal(plain: BinaryIO, sealed: BinaryIO, passphrase: str) -> None:
    state, salt = _State(), os.urandom(SALT_BYTES)
    secret = stretch(checked_passphrase(passphrase.strip()), salt)
    header = sodium.crypto_secretstream_xchacha20poly1305_init_push(state, secret[:32])
    sealed.write(MAGIC + salt + secret[32:48] + header)
    plain.seek(0)
    while len(piece := plain.read(_PIECE)) == _PIECE:
        sealed.write(_push(state, piece, tag=_MORE))
    sealed.write(_push(state, piece, tag=_LAST))


def unseal(sealed: BinaryIO, plain: BinaryIO, passphrase: str | None) -> None:
    sealed.seek(0)
    if (magic := sealed.readline(len(MAGIC) + 2)) != MAGIC:
        raise newer() if magic[len(FAMILY) : -1].isdigit() else damaged("its first line is changed")
    if not passphrase:
        raise Refused("That backup has a passphrase. Give it, and try again.")
    state, salt, proof, header = _State(), *map(sealed.read, (SALT_BYTES, 16, _HEADER))
    if len(header) < _HEADER:
        raise damaged("it is cut short")
    secret = stretch(normal_passphrase(passphrase.strip()), salt)
    if proof != secret[32:48]:
        raise Refused("That is not the backup's passphrase.")
    sodium.crypto_secretstream_xchacha20poly1305_init_pull(state, header, secret[:32])
    tag = _MORE
    try:
        while tag != _LAST:
            piece, tag = _pull(state, sealed.read(_PIECE + _ADDED))
            plain.write(piece)
    except CryptoError as error:
        raise damaged("it is cut short or changed") from error
