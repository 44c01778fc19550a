"""Which certificate a connection gets: the one that the device made, or the owner's."""

import logging
import socket
import ssl
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

from appliance.home import Home
from core.storage.files import write_atomically

log = logging.getLogger(__name__)

# Fixed dates, because a Pi has no clock battery and may make this before it knows the time.
_VALID_FROM, _VALID_UNTIL = datetime(2020, 1, 1, tzinfo=UTC), datetime(2099, 1, 1, tzinfo=UTC)


class Tls:
    """The owner's certificate is used from the next connection after its file changes."""

    def __init__(self, home: Home) -> None:
        ensure_certificate(home.certificate)
        self._device = context_of(home.certificate)
        self._device.sni_callback = self._on_name
        self._own_file = home.own_certificate
        self._own: ssl.SSLContext | None = None
        self._own_version: object = None

    def context(self, connection: socket.socket) -> ssl.SSLContext:
        """Commands trust the device's alone, so it serves whoever is here and asks for no name."""
        self._follow_file()
        is_here = connection.getpeername()[0] == connection.getsockname()[0]
        return self._own if self._own and not is_here else self._device

    def _on_name(self, tls: ssl.SSLSocket | ssl.SSLObject, name: str | None, _: object) -> None:
        if name and self._own:
            tls.context = self._own

    def _follow_file(self) -> None:
        try:
            stat = self._own_file.stat()
            if (version := (stat.st_ino, stat.st_mtime_ns, stat.st_size)) != self._own_version:
                self._own_version = version
                self._own = context_of(self._own_file)
        except FileNotFoundError:
            self._own = self._own_version = None
        except OSError as error:
            self._own = None
            log.warning("%s is not a key and its certificate: %s", self._own_file, error)


def context_of(path: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path, password="")  # with none, OpenSSL would ask at the terminal
    return context


def ensure_certificate(path: Path) -> None:
    """Write a private key and its self-signed certificate to `path`, unless it exists."""
    if path.exists():
        return
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Hearth")])
    host = socket.gethostname().encode("idna").decode()
    hosts = dict.fromkeys(("hearth.local", "localhost", host, f"{host}.local"))
    names = [x509.DNSName(name) for name in hosts]
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(_VALID_FROM)
        .not_valid_after(_VALID_UNTIL)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    write_atomically(path, secret + certificate.public_bytes(pem))
