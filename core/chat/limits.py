"""An honest no to what Hearth cannot do, where a model would make something up."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from core.chat.wording import forbids, plain
from core.intents.tidy import tidy


@dataclass(frozen=True)
class Limit:
    asked: str
    """Matches the start of a request for it."""
    offered: str
    """Words by which a plugin or a tool shows that it may be able to."""
    refusal: str


_READ = 300  # characters
_WEB = r"web|website|internet|online|brows\w+|url|google|duckduckgo"
_HUB = r"home ?assistant|smart ?home|home automation|hue|zigbee|mqtt|homekit|entit(?:y|ies)"
_WHEN = r"(?:today|tonight|tomorrow|later|now|outside|this \w+|next week|on \w+day)"
_TELL = r"(?:(?:tell|give|read|show|get)(?: me)?|check|i (?:want|need) to (?:know|hear))"
_WHAT = rf"(?:(?:{_TELL} )?(?:what|how)(?:'?s| is| are| will| does)?|{_TELL})"
_DEVICE = (
    r"(?:lights?|lamps?|thermostat|heating|heater|air condition\w+|ac|fan|tv|television|plug"
    r"|socket|blinds|curtains|door|oven|stove|kettle|coffee (?:maker|machine)|dishwasher)"
)
_SOME = r"(?:[\w']+ ){0,4}"

_LIMITS = (
    Limit(
        r"(?:play|shuffle)(?: (?!.*\b(?:game|trivia|quiz|questions|riddle|spy|chess|pretend|role"
        r"|along|advocate|rather|scissors|with (?:me|us))\b)|$)"
        rf"|(?:put on|turn on|start|pause|resume|skip|stop|i(?: want|'d like) to (?:hear|listen to)"
        rf") {_SOME}(?:music|songs?|track|playlist|album|radio|podcast|audiobook)$"
        r"|(?:next|previous) (?:song|track)|what song is (?:this|playing)",
        rf"music|songs?|play\w*|radio|podcasts?|spotify|youtube|sonos|media|albums?|{_HUB}",
        "Sorry, I can't play music or other audio.",
    ),
    Limit(
        r"(?:call|phone|dial|facetime) (?!me\b|it\b|that\b|this\b|you|of\b|numbers?\b)[\w+]"
        r"|(?:make|place) a (?:phone |video )?call|text (?!me\b|that\b)\w"
        r"|send (?:\w+ ){0,2}an? (?:text|sms)\b",
        r"dial\w*|(?:phone|voice|video) calls?|(?:make|place|start)s? (?:a )?calls?|^call"
        r"|telephon\w+|twilio|voip|sip|sms|texts? messages?|send (?:an? )?(?:text|message)s?"
        r"|whatsapp|telegram|signal",
        "Sorry, I can't make calls or send texts. If it's an emergency, use a phone.",
    ),
    Limit(
        rf"(?:{_WHAT} )?(?:the |\w+'s )?(?:current |local )?(?:weather|forecast)"
        rf"(?! .*\b(?:usually|typically|on (?:mars|venus|jupiter)|works?|mean|made)\b)"
        rf"(?:$| (?:like|be|going|gonna|look\w*|forecast|report|in|for|at|{_WHEN})\b)"
        r"|(?:is it|will it)(?: going to| gonna)? (?:rain|snow)(?:ing)?\b"
        rf"|(?:is it|will it|how) (?:\w+ ){{0,3}}(?:hot|cold|warm|sunny|windy)\b.*\b(?:outside"
        rf"|(?:it|be|hot|cold|warm|sunny|windy) (?:today|tonight|tomorrow))$"
        rf"|{_WHAT} the temperature (?:be )?{_WHEN}|(?:do|will) i need an umbrella",
        rf"weather|forecasts?|meteo\w*|{_WEB}|{_HUB}",
        "Sorry, I can't look up the weather.",
    ),
    Limit(
        rf"(?:(?:{_WHAT}|any|is there any) )?(?:in |on )?(?:the |today's )?"
        rf"(?:(?:latest|top|local|world|breaking|sports) )?(?:news|headlines)"
        rf"(?:$| (?:headlines|about|on|from|in|for|{_WHEN})\b)",
        rf"news|headlines?|rss|feeds?|{_WEB}",
        "Sorry, I can't look up the news.",
    ),
    Limit(
        rf"(?:turn|switch|shut) (?:(?:on|off|up|down) {_SOME}{_DEVICE}\b"
        rf"|{_SOME}{_DEVICE} (?:on|off|up|down)\b)"
        rf"|(?:dim|brighten|lock|unlock|open|close|preheat) {_SOME}{_DEVICE}\b"
        rf"|set (?:the|my) (?:\w+ )?{_DEVICE} to\b|lights (?:on|off)$",
        rf"{_DEVICE}|lighting|bulbs?|locks?|switch\w*|appliances?|devices|climate|{_HUB}",
        "Sorry, I can't control lights or appliances.",
    ),
)


def limit_met_by(request: str) -> Limit | None:
    wanted = tidy(plain(request[:_READ]))
    met = (limit for limit in _LIMITS if re.match(limit.asked, wanted))
    return None if forbids(request) else next(met, None)


def is_offered(limit: Limit, descriptions: Iterable[str]) -> bool:
    """When in doubt it is: the model then gets the request, and its claims are checked."""
    offer = re.compile(rf"\b(?:{limit.offered})\b", re.IGNORECASE)
    return any(offer.search(text.replace("_", " ")) for text in descriptions)
