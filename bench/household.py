"""A person who uses Hearth all day, and what goes wrong meanwhile. No wait here is endless."""

from collections import Counter
from contextlib import contextmanager, suppress
from itertools import cycle

from tests.plugin_files import install
from tests.room.kitchen import WAKE_WORD, kitchen_with
from tests.room.room import wait_until

PATIENCE_S = 20
MODEL = "the model"
TIME = ("What time is it?", "get_time")
QUESTION = ("Why is the sky blue?", MODEL)
REQUESTS = [
    TIME,
    ("Set a timer for ten minutes.", "start_timer"),
    ("Cancel the timer.", "cancel_timer"),
    ("Add milk to the list.", "add_to_household_list"),
    ("What's two plus two?", "do_arithmetic"),
    ("Take milk off the list.", "remove_from_household_list"),
    TIME,
    ("What's the date?", "get_date"),
    ("What's the volume?", "get_volume"),
    TIME,
    QUESTION,
]

UNRULY = {
    "hooks": """
        def post_chat(event):
            if "date" in event.input:
                raise ValueError("spilt")
    """,
    "tools": """
        import threading
        from core import hearth

        TOOLS = [hearth.tool(name, "Fails.", hidden=True) for name in ("bake", "stew")]

        def execute(name, arguments, config):
            if name == "stew":
                threading.Event().wait()
            raise SystemExit("burnt")
    """,
    "intents": """
        intents:
          bake: {data: [{sentences: [bake some bread]}]}
          stew: {data: [{sentences: [make some soup]}]}
    """,
}


@contextmanager
def household(home, language_model, env=None):
    """Hearth talks fast, to save time. The room's echo would not outlive an unplugged speaker."""
    install(home, "unruly", **UNRULY)
    settings = {"LLM_MODEL": language_model, "TTS_SPEED": 2, "ALLOW_UNSIGNED_PLUGINS": True}
    with kitchen_with(home, echo=0, env=env, **settings) as kitchen:
        yield Household(kitchen)


class Household:
    def __init__(self, kitchen):
        self.kitchen, self.room, self.service = kitchen, kitchen.room, kitchen.service
        self.outcomes = Counter()
        self.mishaps = Counter()
        self._requests = cycle(REQUESTS)
        self._by_button = cycle((False, True))
        self._said, self._said_at = "", 0.0

    def take_turn(self, mishap=None):
        """`right`, `misheard` or `missed`. A mishap gives the turn that follows from it."""
        outcome, since = "missed", len(self.service.events)
        with suppress(TimeoutError):
            outcome = mishap(self) if mishap else self.ask(*next(self._requests))
        self.outcomes[outcome] += 1
        if outcome != "right":
            heard = [turn["heard"] for turn in self._events(since, "turn")]
            states = [event["state"] for event in self._events(since, "state")]
            print(f"  {outcome} {self._said!r}: heard {heard}; went {' '.join(states)}")
        self.room.plug()
        self.room.forget()
        return outcome

    def ask(self, words, answerer, *, by_button=None):
        """Hears a command's answer out, and leaves the model's for the next turn to interrupt."""
        since = self._say(words, by_button)
        self._await(since, "tts_playing")
        if not self.room.first_sound(self._said_at, within=self.room.now - self._said_at + 2):
            return "missed"
        turns = self._events(since, "turn")
        if not turns:  # an intent's turn is stored before it is spoken
            return "right" if answerer == MODEL else "misheard"
        self._await(since, "tts_stopped")
        tools = [call["tool"] for call in turns[-1]["calls"]]
        right = answerer in tools or (answerer == MODEL and turns[-1]["route"] == "model")
        return "right" if right else "misheard"

    def hush(self):
        """Ends whatever is under way, as a press and then silence do."""
        self.kitchen.press()
        self.room.wait(1)
        self.service.await_state("idle", seconds=120)

    def unplug_microphone(self):
        return self._unplug("microphone")

    def unplug_speaker(self):
        return self._unplug("speaker")

    def kill_the_model(self):
        for server in self.service.children("llama"):
            server.kill()
            self.mishaps["killed model servers"] += 1
        return self.ask(*QUESTION)

    def crash_a_plugin(self):
        outcome = self.ask("Bake some bread.", "bake")
        self.mishaps["plugins that exited"] += outcome == "right"
        return outcome

    def hang_a_plugin(self):
        """The person gives up on it, and asks for something else."""
        self._await(self._say("Make some soup."), "state", state="thinking")
        self.room.wait(1.5)
        self.mishaps["plugins that hung"] += self.service.state == "thinking"
        return self.ask(*TIME, by_button=True)

    def ring_a_timer(self):
        self.service.chat("set a timer for one second", chat="typed")
        self.service.await_state("ringing", seconds=PATIENCE_S)
        self.mishaps["rings"] += 1
        self.kitchen.press()
        self.room.wait(1)
        return self.ask(*TIME)

    def _unplug(self, device):
        self.room.unplug(device)
        wait_until(lambda: device in self.service.faults, PATIENCE_S)
        self.mishaps["unplugs"] += 1
        self.room.plug()
        wait_until(lambda: device not in self.service.faults, PATIENCE_S)
        self.room.wait(0.5)
        return self.ask(*TIME)

    def _say(self, words, by_button=None):
        """Gives the number of events that came before the request."""
        self._said, since = words, len(self.service.events)
        if by_button or next(self._by_button):
            self.kitchen.press()
            self._await(since, "woken")
            self._said_at = self.kitchen.say(words)
        else:
            self._said_at = self.kitchen.say(WAKE_WORD, 0.2, words)
            self._await(since, "woken", seconds=3)
        kinds = [event["type"] for event in self.service.events[since:]]
        return since + kinds.index("woken")

    def _events(self, since, kind, **data):
        events = (event["data"] for event in self.service.events[since:] if event["type"] == kind)
        return [found for found in events if data.items() <= found.items()]

    def _await(self, since, kind, seconds=PATIENCE_S, **data):
        """Gives up at once if Hearth has gone back to rest."""

        def over():
            rested = kind != "woken" and self._events(since, "state", state="idle")
            return rested or self._events(since, kind, **data)

        wait_until(over, seconds)
        if not self._events(since, kind, **data):
            raise TimeoutError(kind)


MISHAPS = [
    Household.unplug_microphone,
    Household.crash_a_plugin,
    Household.kill_the_model,
    Household.unplug_speaker,
    Household.hang_a_plugin,
    Household.ring_a_timer,
]
