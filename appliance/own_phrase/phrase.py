"""One phrase of the owner's: its words, and the model that hears it."""

import io
import os
import weakref
import zipfile
import zlib
from dataclasses import dataclass
from importlib.resources import files

from pydantic import BaseModel, Field
from pymicro_wakeword import MicroWakeWord

from appliance.listening.wake_word import Micro, WakeWord
from core.settings.schema import Sensitivity
from core.stt.phrases import FittedCheck

_ABOUT, _MODEL = "about.json", "model"


class MicroSettings(BaseModel, frozen=True):
    """As in a microWakeWord manifest."""

    probability_cutoff: float = Field(default=0.97, gt=0, lt=1)
    sliding_window_size: int = Field(default=5, ge=1, le=50)


class About(BaseModel, frozen=True):
    phrase: str
    check: FittedCheck | None = None
    micro: MicroSettings | None = None
    """If it was trained elsewhere."""


@dataclass(frozen=True)
class Phrase:
    about: About
    model: bytes

    @classmethod
    def from_bytes(cls, content: bytes) -> "Phrase":
        """Raises ValueError if it is damaged."""
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as file:
                return cls(About.model_validate_json(file.read(_ABOUT)), file.read(_MODEL))
        except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError) as error:
            raise ValueError(error) from error

    def to_bytes(self) -> bytes:
        """A zip file, whose checksums keep a damaged model from TensorFlow Lite."""
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as file:
            file.writestr(_ABOUT, self.about.model_dump_json())
            file.writestr(_MODEL, self.model)
        return content.getvalue()

    def engine(self, sensitivity: Sensitivity = "normal") -> WakeWord:
        engine: WakeWord
        if self.about.micro:
            engine = Micro(_InMemory(self.about.phrase, self.about.micro, self.model), sensitivity)
        else:  # onnx is slow to import, and most starts have no use for it
            from appliance.listening.classifier import Classifier
            from appliance.listening.learnt import Learnt

            engine = Learnt(self.about.phrase, Classifier.from_bytes(self.model), sensitivity)
        engine.check = self.about.check
        return engine


class _InMemory(MicroWakeWord):
    """The library reads its file again after each wake, by when one on the card may have gone."""

    def __init__(self, phrase: str, settings: MicroSettings, model: bytes) -> None:
        self._descriptor = os.memfd_create("wake phrase")
        weakref.finalize(self, os.close, self._descriptor)
        os.write(self._descriptor, model)
        super().__init__(
            phrase,
            wake_word=phrase,
            tflite_model="",
            trained_languages=[],
            libtensorflowlite_c_path=str(files("pymicro_wakeword") / "lib/libtensorflowlite_c.so"),
            **settings.model_dump(),
        )

    def _load_model(self) -> None:
        self.model_path = f"/proc/self/fd/{self._descriptor}".encode()
        super()._load_model()
