"""Routes for a wake phrase of the owner's own."""

from pydantic import Base64Bytes, BaseModel, Field
from starlette.requests import Request
from starlette.routing import Route

from appliance.own_phrase import recordings
from appliance.own_phrase.own_phrases import OwnPhrases
from appliance.own_phrase.upload import LARGEST_MODEL
from appliance.web.endpoints import Json, endpoint


class Recording(BaseModel, extra="forbid"):
    name: str = Field(default="A recording", max_length=255)
    audio: Base64Bytes


class ToLearn(BaseModel, extra="forbid"):
    phrase: str = Field(max_length=1000)
    recordings: list[Recording] = []


class Upload(BaseModel, extra="forbid"):
    model: Base64Bytes
    manifest: Base64Bytes | None = None
    phrase: str = Field(default="", max_length=1000)


def wake_routes(phrases: OwnPhrases) -> list[Route]:
    """Files come as JSON, because a large part of a form would be spooled to the card."""

    def learn(request: Request, body: bytes) -> Json:
        given = ToLearn.model_validate_json(body)
        phrases.learn(given.phrase, [(one.name, one.audio) for one in given.recordings])
        return phrases.listed()

    def upload(request: Request, body: bytes) -> Json:
        given = Upload.model_validate_json(body)
        phrases.upload(given.model, given.manifest, given.phrase)
        return phrases.listed()

    def cancel(request: Request, body: bytes) -> Json:
        phrases.cancel()
        return phrases.listed()

    def forget(request: Request, body: bytes) -> Json:
        phrases.forget(request.path_params["name"])
        return phrases.listed()

    # Starlette's own refusal does not name the limit, so it is only the backstop.
    most_heard, largest = 2 * recordings.LARGEST, 4 * LARGEST_MODEL
    return [
        Route("/api/wake", endpoint(lambda *_: phrases.listed())),
        Route("/api/wake/learn", endpoint(learn, 202), methods=["POST"], max_body_size=most_heard),
        Route("/api/wake/upload", endpoint(upload, 202), methods=["POST"], max_body_size=largest),
        Route("/api/wake/job", endpoint(cancel), methods=["DELETE"]),
        Route("/api/wake/phrases/{name}", endpoint(forget), methods=["DELETE"]),
    ]
