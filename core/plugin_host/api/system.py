"""The `system` object. Plugins probe it with `hasattr`, so it has only members that work."""

from collections.abc import Callable

from core.chat.thinker import Thinker
from core.chat.turn import Route, Turn, checked_message, current_turn
from core.chat.turns import Turns
from core.config import Config
from core.errors import HearthError
from core.plugin_host.api.functions import FunctionManager
from core.plugin_host.api.sessions import SessionManager
from core.plugin_host.api.tts import Tts
from core.plugin_host.worker import host_call


class LlmChat:
    def __init__(
        self,
        sessions: SessionManager,
        functions: FunctionManager,
        thinker: Thinker,
        answer: Callable[[Turn], None],
    ) -> None:
        self.session_manager = sessions
        self.function_manager = functions
        self._thinker = thinker
        self._answer = answer

    def chat(self, text: str) -> str:
        """A whole turn, which is not spoken. Begun inside another, it has that one's limits."""
        turn = self.function_manager.turn_like_this()
        turn.heard = checked_message(text)
        with host_call():
            self._answer(turn)
        return turn.reply

    def set_system_prompt(self, text: str) -> bool:
        self._thinker.system_prompt = str(text)
        return True

    def get_system_prompt_template(self) -> str:
        return self._thinker.system_prompt


class System:
    """What a plugin switches here lasts until a restart, or until the owner switches it."""

    def __init__(self, tts: Tts, llm_chat: LlmChat, turns: Turns, config: Config) -> None:
        self.tts = tts
        self.llm_chat = llm_chat
        self._turns = turns
        self._config = config

    def toggle_stt(self, enabled: bool) -> bool:
        """Off is the mute. On takes that back, but never the owner's own mute."""
        self._config.override("MUTED", None if enabled else True)
        return True

    def toggle_wakeword(self, enabled: bool) -> bool:
        self._config.override("WAKE_WORD_ENABLED", bool(enabled))
        return True

    def switch_tts_provider(self, key: str) -> bool:
        try:
            with host_call():
                self._config.override("TTS_PROVIDER", key)
        except HearthError:
            return False
        return True

    def cancel_generation(self) -> bool:
        """A command that stops the others is not stopped itself, unless the model has it."""
        own = current_turn.get()
        spared = own.cancel if own and own.route is not Route.MODEL else None
        turns = [t for t in self._turns.under_way() if t.heard and t.cancel is not spared]
        for turn in turns:
            turn.cancel.cancel()
        return bool(turns)
