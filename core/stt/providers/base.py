"""What a speech recognition provider is. Plugins import this name, so it is fixed."""


class BaseSTTProvider:
    """A subclass supplies either `transcribe_file` or `_transcribe_impl`."""

    def transcribe_file(self, audio_path: str) -> str | None:
        return self._transcribe_impl(audio_path)

    def _transcribe_impl(self, audio_path: str) -> str | None:
        raise NotImplementedError(f"{type(self).__name__} has no transcribe_file")

    def is_available(self) -> bool:
        return True
