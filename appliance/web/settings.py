"""Routes for Hearth's settings, the choices that go with them, and its credentials."""

from pydantic import BaseModel, JsonValue
from starlette.requests import Request
from starlette.routing import Route

from appliance.web.endpoints import Json, endpoint
from core.chat.toolbox import Toolbox
from core.config import Config
from core.credentials import Credentials, Kind
from core.plugin_host.providers import Providers
from core.plugin_host.scopes import Scopes


class Value(BaseModel):
    value: JsonValue


class Change(Value):
    key: str


class Credential(BaseModel):
    kind: Kind
    name: str


def settings_routes(config: Config) -> list[Route]:
    def change(request: Request, body: bytes) -> Json:
        wanted = Change.model_validate_json(body)
        config.set(wanted.key, wanted.value)
        return {"settings": config.current.shown()}

    return [Route("/api/settings", endpoint(change), methods=["PUT"])]


def choice_routes(providers: Providers, scopes: Scopes, tools: Toolbox) -> list[Route]:
    def listed_tools(request: Request, body: bytes) -> Json:
        return {"tools": [tool.described() for tool in tools.in_set("all")]}

    return [
        Route("/api/providers", endpoint(lambda *_: providers.listed())),
        Route("/api/scopes", endpoint(lambda *_: {"scopes": scopes.declared()})),
        Route("/api/tools", endpoint(listed_tools)),
    ]


def credential_routes(credentials: Credentials, providers: Providers) -> list[Route]:
    """They can be set and deleted, but only their names are ever sent back."""

    def store(request: Request, body: bytes) -> Json:
        which = Credential.model_validate(request.path_params)
        value = Value.model_validate_json(body).value if request.method == "PUT" else None
        credentials.store(which.kind, which.name, value)
        providers.settled(afresh=which.kind)
        return credentials.names()

    return [
        Route("/api/credentials", endpoint(lambda *_: credentials.names())),
        Route("/api/credentials/{kind}/{name}", endpoint(store), methods=["PUT", "DELETE"]),
    ]
