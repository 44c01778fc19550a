"""From a request that no intent matched to the words of the answer."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field

from core.base.calls import Reply, Schema
from core.base.cancel import CancelToken
from core.language.data import say
from core.language.en.claims import declines
from core.language.en.prompts import WITH_RESULT
from core.language.en.wording import is_order
from core.language.en.writing import listed
from core.llm.call_log import MAX_RESULT_CHARS, Caller, CallLog, what_was_done
from core.llm.completion import Completion
from core.llm.hedging import hedged
from core.llm.honesty import HonestText
from core.llm.providers.base import BaseProvider, Message, ToolCall, ToolsUnsupported
from core.llm.tool_choice import choose_call, guess_call
from core.tools.schemas import name_of, required_of
from core.understanding.meaning.descriptions import Fit

MAX_TOOL_ROUNDS = 5
MAX_CALLS_A_ROUND = 8


@dataclass(frozen=True)
class Remit:
    """What was decided before the model runs. It binds any that is not given all the tools."""

    fits: list[Fit] = field(default_factory=list)
    otherwise: Callable[[], Iterable[str]] | None = None
    """Answers in the model's place, unless one of the fits is called."""
    has_a_reading: bool = False
    """`otherwise` has more to say than that it did not understand, should the model fail."""


def _ignore(text: str) -> None:
    pass


def stream_reply(
    provider: BaseProvider,
    messages: list[Message],
    offered: Callable[[], list[Schema]],
    call: Caller,
    cancel: CancelToken,
    remit: Remit,
    on_thinking: Callable[[str], None] = _ignore,
    on_leak: Callable[[str], None] = _ignore,
) -> Iterator[str]:
    """Yield the answer to the last message, in pieces that are safe to speak.

    There is always an answer, unless `Cancelled`, `Overdue` or `HearthError` is raised.
    `on_leak` is given pieces that have since turned out to be thinking.
    """
    answer = _Answer(provider, messages, CallLog(call, cancel), cancel, on_thinking, on_leak)
    return answer.pieces(offered, remit)


class _Answer:
    def __init__(
        self,
        provider: BaseProvider,
        messages: list[Message],
        log: CallLog,
        cancel: CancelToken,
        on_thinking: Callable[[str], None],
        on_leak: Callable[[str], None],
    ) -> None:
        self._provider = provider
        self._messages = list(messages)
        self._request = str(messages[-1]["content"])
        results = (str(m.get("content")) for m in messages if m["role"] == "tool")
        self._earlier = " ".join(text for text in results if not declines(text))
        self._log = log
        self._cancel = cancel
        self._on_thinking = on_thinking
        self._on_leak = on_leak
        self._said = ""

    def pieces(self, offered: Callable[[], list[Schema]], remit: Remit) -> Iterator[str]:
        log = self._log
        for rounds_left in range(MAX_TOOL_ROUNDS, -1, -1):
            tools = offered()
            try:
                if remit.otherwise and not (tools or log.calls):
                    raise ToolsUnsupported
                wanted = yield from self._round(self._messages, tools)
            except ToolsUnsupported:
                yield from self._prompted(tools, remit)
                return
            if not wanted:
                return
            if rounds_left:
                self._messages += log.run(wanted[:MAX_CALLS_A_ROUND], self._provider)
            if last_word := log.last_word():
                yield from self._say_apart(last_word)
                return
        yield from self._say_apart(f"{what_was_done(log.calls)} {say('unfinished')}")

    def _prompted(self, tools: list[Schema], remit: Remit) -> Iterator[str]:
        """At most one call, chosen apart from the conversation; then the answer."""
        messages, names = self._messages, set(map(name_of, tools))
        fits = [fit for fit in remit.fits if fit.tool.name in names and not fit.faint]
        chosen = choose_call(self._provider, self._request, fits, self._cancel)
        if fits and remit.otherwise and not (chosen or remit.has_a_reading):
            chosen = guess_call(self._request, fits[0])
        if chosen:
            result = self._log.make(*chosen)
            if not result.ok or (isinstance(result.text, Reply) and result.text.strip()):
                yield from self._say_apart(self._log.tools_own_words())
                return
            found = result.text[:MAX_RESULT_CHARS]
            asking = WITH_RESULT.format(tool=result.tool, result=found, request=self._request)
            messages = [*messages[:-1], {"role": "user", "content": asking}]
        elif instead := self._in_its_place(fits, remit):
            for reply in instead:
                yield from self._say_apart(reply)
            return
        yield from self._round(messages, [], small=True)

    def _in_its_place(self, fits: list[Fit], remit: Remit) -> list[str]:
        """What is said when no tool was called, unless the request is a small model's to answer."""
        if remit.otherwise and (remit.has_a_reading or not (fits and fits[0].sure)):
            return list(remit.otherwise())
        if fits and fits[0].sure and (needs := required_of(fits[0].tool.schema)):
            words = {"tool": fits[0].tool.name, "what": listed(needs)}
            return [say("needs_more", **words).replace("_", " ")]
        return [say("not_done")] if remit.otherwise or is_order(self._request) else []

    def _round(
        self, messages: list[Message], tools: list[Schema], *, small: bool = False
    ) -> Generator[str, None, list[ToolCall]]:
        """Speak one completion, and return the calls that it asks for."""
        start, small = len(self._said), small or not self._provider.takes_tools
        earlier = "" if small else self._earlier  # it is not shown those turns
        honest = HonestText(self._request, self._log.calls, earlier, small=small)
        completion = Completion(self._provider, self._cancel, honest, self._on_thinking)
        with closing(completion.words(messages, tools, self._request)) as words:
            for text in hedged(words, self._request) if honest.knows_nothing else words:
                yield from self._say(text, start)
        if leaked := completion.leaked.strip():
            self._on_leak(leaked)
        spoke = any(map(str.isalnum, self._said[start:]))
        if not completion.wanted and (honest.stopped or not spoke):
            if honest.gave_an_amount:
                yield from self._say_apart(say("no_amounts"))
            elif honest.spoke_for_the_house and not self._log.calls:
                yield from self._say_apart(say("not_sure_of_that"))
            else:
                yield from self._say_apart(self._log.instead(claimed=honest.claimed))
        return completion.wanted

    def _say_apart(self, sentence: str) -> Iterator[str]:
        return self._say(sentence, len(self._said))

    def _say(self, text: str, start: int) -> Iterator[str]:
        """`start` is where this passage began in the reply; a space parts it from the last."""
        if len(self._said) == start and (text := text.lstrip()) and self._said[-1:].strip():
            text = f" {text}"
        if text:
            self._cancel.check()
            self._said += text
            yield text
