"""From the odds of each meaning to commands, a question, an honest no, or talk."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.base.calls import Reply
from core.base.turn_result import Route
from core.language.data import say
from core.language.en.claims import ASKS_OF_THE_HOUSE, HOUSEHOLD
from core.language.en.spans import spans
from core.language.en.wording import (
    asks_about_it,
    asks_the_same,
    goes_on,
    holds_an_order,
    is_about_here,
    is_about_our_own,
    is_about_somebody_unnamed,
    is_order,
    is_question,
    is_remark,
    marks_as_done,
    objects,
    only_acknowledges,
    only_points,
    points_at_one,
)
from core.language.en.words import stems
from core.understanding.conversation import Conversation
from core.understanding.meaning.examples import HOST, Label
from core.understanding.meaning.learner import Meaning
from core.understanding.meaning.library import Ability
from core.understanding.reading import Command, Request, read_by_label
from core.understanding.templates.matcher import Match

# Shares of the odds, tuned on the tuning halves of TOPv2 and CLINC.
_VERY_SURE = 0.85
_SURE = 0.6
_WORTH_ASKING = 0.3
_WORTH_READING = 0.02
_SURE_OF_A_NO = 0.45
_TALK = 0.5
_LEANING = 0.4
_FEW_WORDS = 3
_LEAST_LEFT = 0.15  # when readers have turned down the rest

Outcome = tuple[str, str]
"""A plugin, and what it would do."""
Readings = dict[str, tuple[Request, Sequence[Command] | None]]
"""What each plugin's reader was given, and what it made of it."""
_MODEL = HOST, ""
_PARTINGS = (HOST, "good_night"), (HOST, "goodbye")
_FOR_THE_MODEL = ("world", "talk")
_HEARD = Match(HOST, "leave", {}, say=say("okay"))
NOT_UNDERSTOOD = Match(HOST, "not_understood", {}, ask=say("not_understood"))


@dataclass(frozen=True)
class Choice:
    commands: list[Match]
    """None, if it is for the language model."""
    label: Label | None = None
    """What was asked for, if Hearth lacks it or has it switched off."""
    is_borne_out: bool = False
    """A reader is sure of it, and the odds give its plugin a fair share."""


def choose(
    text: str, meaning: Meaning, abilities: dict[str, Ability], conversation: Conversation
) -> Choice:
    odds = {name: p for name, p in meaning.odds.items() if _is_known(meaning, name, abilities)}
    if asks_about_it(text):  # "is it nearly done" silences nothing
        odds.pop("stop", None)
    if _goes_on_about_the_world(text, _shares(meaning, odds, abilities), conversation):
        return Choice([])
    sure, read = _put_to_readers(text, meaning, odds, abilities, conversation)
    if sure:
        return sure
    refused = {plugin for plugin, (_, commands) in read.items() if commands == []}
    lost = _lost(meaning, odds, refused)
    odds = {name: p for name, p in odds.items() if meaning.labels[name].plugin not in refused}
    shares = _shares(meaning, odds, abilities)
    if not _follows_a_tool(text, odds, conversation) and _is_for_the_model(
        text, shares, sum(odds.values()), abilities, conversation
    ):
        return _for_the_model(text, conversation)
    shares.pop(_MODEL, None)
    named = {
        plugin for plugin, (_, commands) in read.items() if commands and HOUSEHOLD.search(text)
    }
    outcome = _likeliest(shares, abilities, named)
    plugin = outcome[0]
    ranked = (meaning.labels[name] for name in sorted(odds, key=odds.__getitem__, reverse=True))
    labels = [label for label in ranked if label.plugin == plugin]
    label, share = next(it for it in labels if _outcome(it, abilities) == outcome), shares[outcome]
    share = max(share, _WORTH_ASKING) if plugin in named else share
    if _is_lacking(outcome, abilities):
        share = _share_of_a_no(text, share, shares, abilities)
        share *= max(sum(odds.values()), _LEAST_LEFT) ** 0.5  # a reader's no says little for it
    if plugin == HOST or not abilities[plugin].on:
        return _hosts_own(label, abilities.get(plugin), share) or lost
    if share < _WORTH_ASKING:
        return lost
    request, commands = read[plugin]
    commands = commands or read_by_label(request, label)
    return Choice(checked(plugin, commands, request, labels, sure=share >= _SURE))


def _put_to_readers(
    text: str,
    meaning: Meaning,
    odds: dict[str, float],
    abilities: dict[str, Ability],
    conversation: Conversation,
) -> tuple[Choice | None, Readings]:
    """The likeliest first, until one is sure. One that may know nothing lets the others try."""
    is_plainly_other = not asks_the_same(text) and any(
        (p >= _SURE and _is_lacking(it, abilities)) or (p >= _VERY_SURE and it in _PARTINGS)
        for it, p in _shares(meaning, odds, abilities).items()
    )
    read: Readings = {}
    held = None
    in_turn = list(_by_plugin(meaning, odds).items())
    if only_points(text):  # at what was last spoken of
        in_turn.sort(
            key=lambda it: not any(label.tool in conversation.last_tools for label in it[1])
        )
    for plugin, labels in in_turn:
        request = _request(text, labels, odds, conversation.opening)
        ability, share = abilities[plugin], sum(request.odds.values())
        heeds = share >= _WORTH_READING or (request.last.topic and not is_plainly_other)
        commands = ability.reader(request) if ability.reader and heeds else None
        read[plugin] = request, commands
        if not (commands and all(command.sure for command in commands)):
            continue
        found = checked(plugin, commands, request, labels, sure=True)
        choice = Choice(found, is_borne_out=share >= _WORTH_ASKING)
        if any(command.may_be_worldly for command in commands):
            held = held or choice
        elif not held or all(match.complete and not match.ask for match in found):
            return choice, read
    return held, read


def _goes_on_about_the_world(
    text: str, shares: dict[Outcome, float], conversation: Conversation
) -> bool:
    """ "How long is it", of a river that the model has just spoken of."""
    best = max((p for (plugin, _), p in shares.items() if plugin != HOST), default=0)
    return best < _VERY_SURE and asks_about_it(text) and conversation.is_on_the_world


def _follows_a_tool(text: str, odds: dict[str, float], conversation: Conversation) -> bool:
    """A small model is not shown that turn, and would take "it" for something older."""
    if not conversation.last_tools or only_acknowledges(text):
        return False
    is_a_scrap = len(text.split()) <= _FEW_WORDS and any(s.kind != "number" for s in spans(text))
    is_bare = odds.get("talk/follow_ups", 0) >= _LEANING and len(stems(text)) < 2
    points = asks_about_it(text) or only_points(text) or points_at_one(text)
    return points or is_bare or objects(text) or (is_a_scrap and not is_remark(text))


def _for_the_model(text: str, conversation: Conversation) -> Choice:
    """But not a bare "yes, thanks" to something that it did not say."""
    is_open = conversation.answerer is Route.MODEL or conversation.opening.asks
    return Choice([_HEARD] if only_acknowledges(text) and not is_open else [])


def _lost(meaning: Meaning, odds: dict[str, float], refused: set[str]) -> Choice:
    """If it is plainly for a tool whose reader made nothing of it, that tool says what it needs."""
    name = max(odds, key=odds.__getitem__)
    is_plain = odds[name] >= _SURE and meaning.labels[name].plugin in refused
    return Choice([replace(NOT_UNDERSTOOD, hint=meaning.labels[name].unread if is_plain else "")])


def _likeliest(
    shares: dict[Outcome, float], abilities: dict[str, Ability], named: set[str]
) -> Outcome:
    """Never a no to what Hearth may well be able to do, or to what a `named` plugin has read."""
    outcome = max(shares, key=shares.__getitem__)
    if not _is_lacking(outcome, abilities):
        return outcome
    offers = {it: p for it, p in shares.items() if it[0] != HOST and abilities[it[0]].on}
    best = max(offers, key=offers.__getitem__, default=outcome)
    return best if shares[best] >= _WORTH_ASKING or best[0] in named else outcome


def _share_of_a_no(
    text: str, share: float, shares: dict[Outcome, float], abilities: dict[str, Ability]
) -> float:
    """ "They've moved it" asks for nothing that could be refused, and nor does "switch off"."""
    is_bare = len(stems(text)) < 2 and (is_order(text) or len(text.split()) <= 2)
    if is_remark(text) or is_bare:
        return share if share >= _VERY_SURE else 0
    # It is one thing or another that Hearth cannot do.
    return min(sum(p for it, p in shares.items() if _is_lacking(it, abilities)), 2 * share)


def _is_for_the_model(
    text: str,
    shares: dict[Outcome, float],
    unrefused: float,
    abilities: dict[str, Ability],
    conversation: Conversation,
) -> bool:
    """Words that lean on the turn before are for whoever answered that."""
    idle = ("negation", "part", "day", "vague") if is_remark(text) else ("negation",)
    talk, has_figures = shares.get(_MODEL, 0), any(s.kind not in idle for s in spans(text))
    if has_figures and talk * unrefused < _WORTH_ASKING:
        return False  # a sum that a reader could not make out is still a sum
    is_ours = is_about_here(text) or (unrefused < _TALK and is_about_our_own(text))
    if is_ours and talk * unrefused < max(_WORTH_ASKING, 1 - unrefused):
        return False
    if HOUSEHOLD.search(text) and not is_question(text):
        return False
    if marks_as_done(text) or ASKS_OF_THE_HOUSE.search(text):
        return False
    if conversation.answerer is Route.MODEL and not holds_an_order(text):
        rival = max(p for outcome, p in shares.items() if outcome != _MODEL)
        return talk >= _TALK or (rival < _SURE_OF_A_NO and not (has_figures or is_order(text)))
    if (conversation.answerer and goes_on(text)) or is_about_somebody_unnamed(text):
        return False
    if holds_an_order(text):
        return talk >= _VERY_SURE
    lacking = sum(p for outcome, p in shares.items() if _is_lacking(outcome, abilities))
    acts = sum(p for (plugin, _), p in shares.items() if plugin != HOST and abilities[plugin].on)
    return talk >= _TALK or (talk == max(shares.values()) and max(lacking, acts) < _WORTH_ASKING)


def checked(
    plugin: str, commands: Sequence[Command], request: Request, labels: list[Label], *, sure: bool
) -> list[Match]:
    """As matches, each with a question if Hearth is unsure or has not used all that was said."""
    left_over = [request.text[span.start : span.end] for span in request.unused()]
    matches = []
    for command in commands:
        own = [label for label in labels if label.tool == command.tool]
        runs_on = any(label.runs_to_end for label in own)
        match = Match(
            plugin, command.tool, command.arguments, command.complete, runs_to_end=runs_on
        )
        match = replace(
            match,
            takes_tasks=command.takes_tasks,
            may_be_worldly=command.may_be_worldly,
            gives_way=command.gives_way,
        )
        if left_over or not (sure if command.sure is None else command.sure):
            question = command.ask or next((label.ask for label in own if label.ask), "")
            question = question or say("shall_i_run", tool=command.tool.replace("_", " "))
            doubt = say("left_over", words=left_over[0]) if left_over else ""
            match = replace(match, ask=f"{doubt} {question}".strip())
        matches.append(match)
    return matches


def _is_known(meaning: Meaning, name: str, abilities: dict[str, Ability]) -> bool:
    """What was learnt a moment ago may name a plugin that has gone since."""
    return meaning.labels[name].plugin in (HOST, *abilities)


def _by_plugin(meaning: Meaning, odds: dict[str, float]) -> dict[str, list[Label]]:
    """The likeliest plugin first, and its likeliest label."""
    labels: dict[str, list[Label]] = {}
    for name in sorted(odds, key=odds.__getitem__, reverse=True):
        if (label := meaning.labels[name]).plugin != HOST:
            labels.setdefault(label.plugin, []).append(label)
    return labels


def _request(text: str, labels: list[Label], odds: dict[str, float], last: Reply) -> Request:
    tools: dict[str, float] = {}
    for label in labels:
        tools[label.tool] = tools.get(label.tool, 0) + odds[label.name]
    tool = max(tools, key=tools.__getitem__)
    fixed = next(label.arguments for label in labels if label.tool == tool)
    return Request(text, tool, dict(fixed), tools, last)


def _shares(
    meaning: Meaning, odds: dict[str, float], abilities: dict[str, Ability]
) -> dict[Outcome, float]:
    """Of what is left of the odds, by outcome."""
    left = max(sum(odds.values()), _LEAST_LEFT)
    shares: dict[Outcome, float] = defaultdict(float)
    for name, p in odds.items():
        shares[_outcome(meaning.labels[name], abilities)] += p / left
    return shares


def _outcome(label: Label, abilities: dict[str, Ability]) -> Outcome:
    """Labels with the same outcome pool their odds. With other arguments, it is another."""
    if label.plugin == HOST:
        return HOST, "" if label.tool in _FOR_THE_MODEL else label.key
    if not abilities[label.plugin].on:
        return label.plugin, ""
    return label.plugin, f"{label.tool}{label.arguments or ''}"


def _is_lacking(outcome: Outcome, abilities: dict[str, Ability]) -> bool:
    plugin, tool = outcome
    return tool.startswith("lacks/") if plugin == HOST else not abilities[plugin].on


def _hosts_own(label: Label, ability: Ability | None, share: float) -> Choice | None:
    """A no, a fixed reply, a stop or an undo, if it is likely enough."""
    if ability:
        reply = ability.when_off or say("switched_off", plugin=ability.plugin)
        match = Match(HOST, "lacks", {"what": ability.plugin}, say=reply)
    else:
        match = Match(HOST, label.tool, {"what": label.variant} if label.variant else {})
        sure = _VERY_SURE if label.tool == "undo" else _SURE
        match = replace(match, say=label.reply, ask=label.ask if share < sure else "")
    if share < (_SURE if label.tool == "stop" else _SURE_OF_A_NO) or not (match.say or label.ask):
        return None
    return Choice([match], label if match.tool == "lacks" else None)
