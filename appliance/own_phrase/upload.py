"""What can be told of a microWakeWord model and its manifest without running it."""

import struct

from pydantic import BaseModel, ValidationError

from appliance.own_phrase.phrase import About, MicroSettings, Phrase
from appliance.own_phrase.wording import tidied
from core.base.errors import HearthError

LARGEST_MODEL = 2**20

_STEP_MS, _BANDS = 10, 40
NOT_A_MODEL = "That is not a microWakeWord model, or it is damaged. Nothing has changed."


class _Micro(MicroSettings, frozen=True):
    feature_step_size: int = 20  # the first version's manifests do not give it


class _Manifest(BaseModel):
    wake_word: str
    micro: _Micro


def uploaded(model: bytes, manifest: bytes | None, typed: str) -> Phrase:
    """A phrase that is typed goes before the manifest's."""
    if len(model) > LARGEST_MODEL:
        raise HearthError("That is over 1 MB, which no microWakeWord model is.")
    if not _has_the_shape(model):
        raise HearthError(NOT_A_MODEL)
    if manifest is None:
        if not typed.strip():
            raise HearthError("Give the model’s .json file too, or the phrase that it hears.")
        return Phrase(About(phrase=tidied(typed), micro=MicroSettings()), model)
    try:
        given = _Manifest.model_validate_json(manifest)
    except ValidationError as error:
        first = error.errors()[0]
        reason = ": ".join([*map(str, first["loc"][-1:]), first["msg"]])
        raise HearthError(f"That is not a microWakeWord manifest ({reason}).") from None
    if given.micro.feature_step_size != _STEP_MS:
        raise HearthError("That model is of microWakeWord’s first version. Hearth needs version 2.")
    settings = MicroSettings.model_validate(given.micro.model_dump())
    return Phrase(About(phrase=tidied(typed.strip() or given.wake_word), micro=settings), model)


def _has_the_shape(model: bytes) -> bool:
    """It takes rows of a spectrogram and gives one score, both in 8 bits."""
    import tflite  # slow to import

    try:
        if not tflite.Model.ModelBufferHasIdentifier(model, 0):
            return False
        graph = tflite.Model.GetRootAs(model).Subgraphs(0)
        given, score = graph.Tensors(graph.Inputs(0)), graph.Tensors(graph.Outputs(0))
        batch, rows, bands = given.ShapeAsNumpy()
        return bool(
            (batch, bands, score.ShapeAsNumpy().prod()) == (1, _BANDS, 1)
            and 1 <= rows <= 10
            and {given.Type(), score.Type()} <= {tflite.TensorType.INT8, tflite.TensorType.UINT8}
        )
    except (struct.error, TypeError, ValueError, AttributeError):  # whatever bad offsets lead to
        return False
