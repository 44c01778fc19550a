"""The path of a turn, from its words to its stored reply."""

import logging
import time
from collections.abc import Callable

from core.alerts import Alerts
from core.cancel import Cancelled
from core.chat.history import History
from core.chat.thinker import Thinker
from core.chat.toolbox import Toolbox
from core.chat.turn import Route, Turn
from core.config import Config
from core.deadline import Overdue
from core.engine import Unavailable
from core.errors import HearthError
from core.event_bus import EventBus, Events
from core.faults import Faults
from core.intents.matcher import STOP, Match, Matcher
from core.plugin_host.hook_runner import HookRunner
from core.stt.transcript import Transcript

log = logging.getLogger(__name__)

APOLOGY = "Sorry, something went wrong. Please try again."
NO_MODEL = "I can't help with that while my language model is off."

Say = Callable[[str], None]


class Assistant:
    def __init__(
        self,
        matcher: Matcher,
        tools: Toolbox,
        thinker: Thinker,
        hooks: HookRunner,
        history: History,
        alerts: Alerts,
        config: Config,
        faults: Faults,
        bus: EventBus,
    ) -> None:
        self._matcher = matcher
        self._tools = tools
        self._thinker = thinker
        self._hooks = hooks
        self._history = history
        self._alerts = alerts
        self._config = config
        self._faults = faults
        self._bus = bus

    def answer_spoken(self, turn: Turn, transcribe: Callable[[], Transcript], say: Say) -> None:
        """Answer what was said. No words, and the turn stays `ignored`."""
        try:
            transcript = transcribe()
        except (HearthError, Overdue) as error:
            self._apologise(turn, error, say)
            self._publish(turn)
            return
        turn.heard, turn.timings_ms["stt"] = transcript.text, transcript.took_ms
        if turn.heard and self._matcher.match(turn.heard) is not STOP:
            event = self._hooks.fire("post_stt", turn.event(input=turn.heard), turn.cancel)
            turn.heard = event.input.strip()
        if turn.heard:
            self.answer(turn, say)

    def answer(self, turn: Turn, say: Say = lambda piece: None) -> None:
        """Fill in `turn`, handing `say` the reply piece by piece. Raises only `Cancelled`."""
        began = time.monotonic()
        stop = not turn.from_stranger and self._matcher.match(turn.heard) is STOP
        keep = True

        def tell(piece: str) -> None:
            turn.note_time("first_words", began)
            turn.reply += piece
            say(piece)

        try:
            if stop:
                turn.route = Route.INTENT
                self._alerts.silence_ring()
                tell("Okay.")
            else:
                keep = self._route(turn, tell)
        except Cancelled:
            # What was done, or said to somebody, still happened.
            keep = bool(turn.calls or (turn.reply and not turn.from_stranger))
            raise
        except Exception as error:  # noqa: BLE001 (whatever broke, the person is waiting)
            self._apologise(turn, error, say)
        finally:
            turn.reply = turn.reply.strip()
            turn.note_time("reply", began)
            if keep:
                self._save(turn)
        if not stop and turn.route is not Route.PLUGIN:
            self._hooks.fire("post_chat", turn.event(input=turn.heard, response=turn.reply))

    def _route(self, turn: Turn, tell: Say) -> bool:
        """Have a plugin, an intent or the model answer. False if the turn is not to be kept."""
        event = self._hooks.fire("pre_chat", turn.event(input=turn.heard), turn.cancel)
        turn.heard = event.input
        if event.skip_llm:
            turn.route = Route.PLUGIN
            tell(event.response or "")
            return bool(event.response) and not event.ephemeral
        if not turn.from_stranger and (match := self._matcher.match(turn.heard)):
            turn.route = Route.INTENT
            tell(self._call_tool(match, turn))
        else:
            turn.route = Route.MODEL
            self._ask_model(turn, tell)
        return True

    def _call_tool(self, match: Match, turn: Turn) -> str:
        tool = self._tools.allowed(turn).get(match.tool)
        if tool is None:
            return "I can't do that right now."
        return self._tools.call(tool, match.arguments, turn).text

    def _ask_model(self, turn: Turn, tell: Say) -> None:
        if self._config.current.LLM_PROVIDER == "none":
            tell(NO_MODEL)
        elif self._hooks.has_handlers("post_llm"):
            # That hook may rewrite the reply, so none of it can be said before it has run.
            reply = "".join(self._thinker.reply(turn))
            event = turn.event(input=turn.heard, response=reply)
            tell(self._hooks.fire("post_llm", event, turn.cancel).response or reply)
        else:
            for piece in self._thinker.reply(turn):
                tell(piece)

    def _apologise(self, turn: Turn, error: Exception, say: Say) -> None:
        if not isinstance(error, HearthError | Overdue):
            # An error's message may quote what was said.
            trace = None if turn.private else error
            log.error("A turn failed with %s", type(error).__name__, exc_info=trace)
        turn.error = " ".join(str(error).split()) or type(error).__name__
        apology = error.spoken if isinstance(error, Unavailable) else APOLOGY
        piece = f"\n{apology}" if turn.reply else apology
        turn.reply += piece
        say(piece)

    def _save(self, turn: Turn) -> None:
        try:
            self._history.save(turn)
        except HearthError as error:
            self._faults.report("history", str(error))
        else:
            self._faults.clear("history")
            self._bus.publish("message_added", {})
        self._publish(turn)

    def _publish(self, turn: Turn) -> None:
        if not turn.private:
            self._bus.publish(Events.TURN, turn.public())
