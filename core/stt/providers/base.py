"""What a speech recognition provider is. Plugins import this name, so it is fixed."""


class BaseSTTProvider:
    """A subclass supplies either `transcribe_file` or `_transcribe_impl`."""

    takes_commands = True
    """If not, Whisper on the device hears the commands, and this gets all other speech."""

    def transcribe_file(self, audio_path: str) -> str | None:
        return self._transcribe_impl(audio_path)

    def _transcribe_impl(self, audio_path: str) -> str | None:
        raise NotImplementedError(f"{type(self).__name__} has no transcribe_file")

    def is_available(self) -> bool:
        return True
