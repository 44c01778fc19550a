"""The owner's phrases in `user/`, one file each, where backups find them."""

from contextlib import suppress
from pathlib import Path

from appliance.listening.wake_word import Micro, WakeWord
from appliance.own_phrase.phrase import About, Phrase
from core.base.errors import HearthError, NotFound
from core.base.faults import Faults
from core.settings.schema import Sensitivity, Settings
from core.settings.wake_names import BUILT_IN, FOLDER, SUFFIX, name_of, own_names, phrase_of
from core.storage.files import sync, write_atomically

FAULT = "wake phrase"


class PhraseStore:
    """One that has the name of a built-in phrase takes its place."""

    def __init__(self, user: Path) -> None:
        self._user = user

    def listed(self) -> dict[str, About]:
        """By name. A damaged one is there too, so that it can be forgotten."""
        found = {name: About(phrase=phrase_of(name)) for name in own_names(self._user)}
        for name in found:
            with suppress(OSError, ValueError):
                found[name] = self._read(name).about
        return found

    def keep(self, phrase: Phrase) -> str:
        """Gives its name."""
        name = name_of(phrase.about.phrase)
        write_atomically(self._file(name), phrase.to_bytes())
        return name

    def forget(self, name: str) -> None:
        if name not in own_names(self._user):
            raise NotFound(
                f"You have no phrase “{phrase_of(name)}”. `hearth wake list` shows them."
            )
        self._file(name).unlink()
        sync(self._file(name).parent)

    def engine(self, name: str, sensitivity: Sensitivity) -> WakeWord:
        if name in BUILT_IN and not self._file(name).exists():
            return Micro(name, sensitivity)
        try:
            return self._read(name).engine(sensitivity)
        except (OSError, ValueError) as error:
            raise HearthError(
                f"The wake phrase “{phrase_of(name)}” is missing or damaged. Add it again."
            ) from error

    def engine_or_default(self, settings: Settings, faults: Faults) -> WakeWord:
        """There is always a wake word."""
        try:
            engine = self.engine(settings.WAKE_WORD, settings.WAKE_SENSITIVITY)
        except HearthError as error:
            engine = Micro(BUILT_IN[0], settings.WAKE_SENSITIVITY)
            faults.report(FAULT, f"{error} Meanwhile, say {engine.phrase}.")
        else:
            faults.clear(FAULT)
        return engine

    def _read(self, name: str) -> Phrase:
        return Phrase.from_bytes(self._file(name).read_bytes())

    def _file(self, name: str) -> Path:
        return self._user / FOLDER / f"{name}{SUFFIX}"
