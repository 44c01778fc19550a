"""The Starlette app: its guards, its page and its errors."""

from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from appliance.web.auth import RequireKey
from core.errors import HearthError

LARGEST_BODY = 2 * 2**20  # 30 s of 16 kHz audio in base64, with room to spare

_STATIC = Path(__file__).parent / "static"
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; form-action 'none'"


def build_app(routes: list[Route], key: str) -> Starlette:
    return Starlette(
        routes=[*routes, Route("/", _page), Mount("/static", StaticFiles(directory=_STATIC))],
        middleware=[Middleware(RequireKey, key=key)],
        exception_handlers=dict.fromkeys((HearthError, ValidationError, HTTPException), _refusal),
        max_body_size=LARGEST_BODY,
    )


async def _page(request: Request) -> FileResponse:
    return FileResponse(_STATIC / "index.html", headers={"Content-Security-Policy": _POLICY})


async def _refusal(request: Request, error: Exception) -> JSONResponse:
    match error:
        case HTTPException():
            return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
        case ValidationError():
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "The body"
            return JSONResponse({"detail": f"{where}: {first['msg']}."}, 400)
    return JSONResponse({"detail": str(error)}, 400)
