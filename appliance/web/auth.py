"""Everything needs the key, unless it is listed here."""

import secrets

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def _is_public(path: str) -> bool:
    return path in ("/", "/api/health") or path.startswith("/static/")


class RequireKey:
    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app = app
        self._key = key.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_public(scope["path"]) or self._has_key(scope):
            await self._app(scope, receive, send)
        else:
            detail = "Send the key that `hearth key` prints, as the X-API-Key header."
            await JSONResponse({"detail": detail}, 401)(scope, receive, send)

    def _has_key(self, scope: Scope) -> bool:
        return secrets.compare_digest(Headers(scope=scope).get("x-api-key", "").encode(), self._key)
