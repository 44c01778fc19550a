"""The `user` folder: its files, its key, and the one process that owns it."""

import secrets
from pathlib import Path

from filelock import FileLock, Timeout

from core.storage.files import write_atomically


class Home:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.user = root / "user"
        self.settings = self.user / "settings.json"
        self.database = self.user / "hearth.db"
        self.plugin_state = self.user / "plugin_state"
        self.plugin_settings = self.user / "webui" / "plugins"
        self.event_tasks = self.user / "event_tasks.json"
        self.credentials = self.user / "credentials.json"
        self.certificate = self.user / "certificate.pem"
        self.own_certificate = self.user / "own_certificate.pem"
        self.password = self.user / "password"
        self.reset_password = self.user / "reset-password"
        self.code = self.user / "code.json"
        self.logins = self.user / "logins.json"
        self._key = self.user / "api_key"
        self._address = self.user / "address"
        self._lock = FileLock(self.user / "hearth.lock", thread_local=False)

    def api_key(self) -> str:
        """Made on first use. To replace it, delete the file and restart."""
        self._create()
        with FileLock(self.user / "api_key.lock"):
            if not (self._key.exists() and self._key.read_text().strip()):
                write_atomically(self._key, f"{secrets.token_urlsafe(32)}\n".encode())
            return self._key.read_text().strip()

    def new_api_key(self) -> str:
        self._key.unlink(missing_ok=True)
        return self.api_key()

    def claim(self) -> bool:
        """Become the owner, unless another process is."""
        self._create()
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        self._address.unlink(missing_ok=True)  # left by a service that was killed
        return True

    def release(self) -> None:
        self._address.unlink(missing_ok=True)
        self._lock.release()

    def advertise(self, url: str) -> None:
        write_atomically(self._address, url.encode())

    def service_url(self) -> str | None:
        """Where the owner listens, if it is a service. Ask only after `claim` has failed."""
        try:
            return self._address.read_text()
        except FileNotFoundError:
            return None

    def _create(self) -> None:
        self.user.mkdir(mode=0o700, parents=True, exist_ok=True)
