"""Everything needs the key or a login, unless it is listed here."""

import secrets

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

_PUBLIC = ("/", "/api/health", "/api/login")


class Login(BaseModel):
    key: str


class RequireLogin:
    """Leaves in `scope["caller"]` who it let in. Needs `SessionMiddleware` outside it."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app = app
        self._key = key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        public = scope["type"] == "lifespan" or path in _PUBLIC or path.startswith("/static/")
        app = self._app if public else self._refusal(Request(scope)) or self._app
        await app(scope, receive, send)

    def _refusal(self, request: Request) -> JSONResponse | None:
        if _same(request.headers.get("x-api-key", ""), self._key):
            request.scope["caller"] = request.client and request.client.host
        elif token := request.session.get("csrf"):
            reads = request.method in ("GET", "HEAD")
            if not (reads or _same(request.headers.get("x-csrf-token", ""), token)):
                detail = "Send the token from /api/session, as the X-CSRF-Token header."
                return JSONResponse({"detail": detail}, 403)
            request.scope["caller"] = token
        else:
            detail = "Log in, or send the key that `hearth key` prints as the X-API-Key header."
            return JSONResponse({"detail": detail}, 401)
        return None


def login_routes(key: str) -> list[Route]:
    async def log_in(request: Request) -> JSONResponse:
        if not _same(Login.model_validate_json(await request.body()).key.strip(), key):
            raise HTTPException(401, "That is not the key. `hearth key` prints it.")
        request.session["csrf"] = secrets.token_urlsafe(32)
        return await session(request)

    async def session(request: Request) -> JSONResponse:
        if request.method == "DELETE":
            request.session.clear()
        token = request.session.get("csrf")
        return JSONResponse({"csrf_token": token}, headers={"Cache-Control": "no-store"})

    return [
        Route("/api/login", log_in, methods=["POST"]),
        Route("/api/session", session, methods=["GET", "DELETE"]),
    ]


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
