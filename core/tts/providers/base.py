"""What a voice provider is. Plugins import this name, so it is fixed."""

from typing import Any


class BaseTTSProvider:
    audio_content_type = "audio/ogg"
    SPEED_MIN = 0.5
    SPEED_MAX = 2.5
    takes_commands = True
    """If not, Piper on the device answers commands and announces, and this speaks the rest."""

    def generate(self, text: str, voice: str, speed: float, **kwargs: Any) -> bytes | None:
        """An audio file's bytes, in any common format; None if it failed."""
        raise NotImplementedError(f"{type(self).__name__} has no generate")

    def is_available(self) -> bool:
        return True

    def list_voices(self) -> list[dict[str, Any]]:
        """Each as `{"voice_id", "name"}`."""
        return []
