"""The three models, each loaded as the settings say and again when they change."""

from pathlib import Path

from appliance.state import HEARING, LANGUAGE_MODEL, VOICE
from core.chat.llm_providers.base import BaseProvider
from core.chat.llm_providers.local import LocalProvider
from core.chat.llm_providers.openai import OpenAIProvider
from core.config import Config
from core.engine import Engine, OnProgress
from core.errors import HearthError
from core.event_bus import EventBus, Events
from core.faults import Faults
from core.models.catalogue import Kind, find
from core.models.store import ModelStore, Progress
from core.stt.recogniser import Recogniser
from core.stt.whisper import Whisper
from core.tts.piper import Piper


class Engines:
    def __init__(self, store: ModelStore, config: Config, faults: Faults, bus: EventBus) -> None:
        self._store = store
        self._config = config
        self._bus = bus
        self.stt = Engine(HEARING, self._load_stt, faults)
        self.tts = Engine(VOICE, self._load_tts, faults)
        self.llm = Engine(LANGUAGE_MODEL, self._load_llm, faults)

    def close(self) -> None:
        self.llm.close()
        self.tts.close()
        self.stt.close()

    def _load_stt(self, progress: OnProgress) -> Recogniser:
        settings = self._config.current
        careful = Whisper(self._fetch(Kind.STT, settings.STT_MODEL, progress))
        name = settings.quick_stt_model
        return Recogniser(careful, Whisper(self._fetch(Kind.STT, name, progress)) if name else None)

    def _load_tts(self, progress: OnProgress) -> Piper:
        return Piper(self._fetch(Kind.TTS, self._config.current.TTS_VOICE, progress))

    def _load_llm(self, progress: OnProgress) -> BaseProvider:
        settings = self._config.current
        if settings.LLM_PROVIDER == "local":
            return LocalProvider(self._fetch(Kind.LLM, settings.LLM_MODEL, progress))
        if not settings.LLM_URL:
            raise HearthError("LLM_PROVIDER is openai, but LLM_URL is empty. Set it.")
        # The default names a local model; left alone, the server's own is used.
        model = settings.LLM_MODEL if "LLM_MODEL" in settings.model_fields_set else ""
        return OpenAIProvider(
            {"base_url": settings.LLM_URL, "api_key": settings.LLM_API_KEY, "model": model}
        )

    def _fetch(self, kind: Kind, name: str, on_progress: OnProgress) -> Path:
        last: dict[str, object] = {}

        def report(progress: Progress) -> None:
            nonlocal last
            on_progress(progress)
            if last != (last := progress_event(progress)):
                self._bus.publish(Events.MODEL_PROGRESS, last)

        return self._store.fetch(find(kind, name), report)


def progress_event(progress: Progress) -> dict[str, object]:
    return {"model": progress.model, "stage": progress.stage, "percent": progress.percent}
