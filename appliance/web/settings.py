"""The route by which `hearth config set` takes effect at once."""

from pydantic import BaseModel, JsonValue
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from core.config import Config


class Change(BaseModel):
    key: str
    value: JsonValue


def settings_routes(config: Config) -> list[Route]:
    async def change(request: Request) -> JSONResponse:
        wanted = Change.model_validate_json(await request.body())
        await run_in_threadpool(config.set, wanted.key, wanted.value)
        return JSONResponse({"settings": config.current.shown()})

    return [Route("/api/settings", change, methods=["PUT"])]
