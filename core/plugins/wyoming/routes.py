"""For the settings' button: what is at each address."""

from starlette.responses import PlainTextResponse

from core.hearth import HearthError

from .server import NAMES, Server

_WORK = {"stt": "recognise speech", "tts": "speak"}


def check(**_: object) -> PlainTextResponse:
    return PlainTextResponse("\n".join(f"{NAMES[kind]}: {_found(kind)}" for kind in NAMES))


def _found(kind: str) -> str:
    try:
        server = Server.of(kind)
        info = server.describe()
    except HearthError as error:
        return str(error)
    if names := [program.name for program in (info.asr if kind == "stt" else info.tts)]:
        return f"{server} works. It runs {', '.join(names)}."
    return f"{server} does not {_WORK[kind]}. Check the port."
