"""Serves the app: plain HTTP on a loopback address, and HTTPS on any other."""

import socket
from ipaddress import ip_address
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from appliance.web.certificate import ensure_certificate
from core.errors import HearthError


class Server:
    """Binds at once, so that a port in use is reported before anything else starts."""

    def __init__(self, host: str, port: int, certificate: Path) -> None:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._socket = socket.create_server((host, port), family=family)
        except OSError as error:
            reason = (error.strerror or str(error)).split(" (")[0]
            advice = "Choose another --host or --port."
            raise HearthError(f"Can't listen on {host} port {port}: {reason}. {advice}") from error
        bound, self._port = self._socket.getsockname()[:2]
        self._address = ip_address(bound)
        self._certificate = None if self._address.is_loopback else certificate
        if self._certificate:
            ensure_certificate(certificate)

    @property
    def local_url(self) -> str:
        """For commands on this machine."""
        host = str(self._address)
        if self._address.is_unspecified:
            host = "127.0.0.1" if self._address.version == 4 else "::1"
        return self._url(f"[{host}]" if ":" in host else host)

    @property
    def url(self) -> str:
        """For people."""
        if self._address.is_unspecified:
            return self._url(f"{socket.gethostname().split('.')[0]}.local")
        return self.local_url

    def serve(self, app: ASGIApp) -> None:
        """Until SIGINT or SIGTERM, which uvicorn raises again once it has stopped."""
        config = uvicorn.Config(
            app,
            ssl_certfile=self._certificate,
            log_config=None,
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        uvicorn.Server(config).run([self._socket])

    def _url(self, host: str) -> str:
        return f"{'https' if self._certificate else 'http'}://{host}:{self._port}"
