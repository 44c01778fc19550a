"""An honest no to what Hearth cannot do, where a model would make something up."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from core.chat.wording import plain
from core.intents.tidy import wordings


@dataclass(frozen=True)
class Limit:
    asked: str
    """Matches the start of a request for it."""
    offered: str
    """Words by which a plugin or a tool shows that it may be able to."""
    refusal: str


_LONGEST = 150  # characters
_WEB = r"web|website|internet|online|brows\w+|url|google|duckduckgo"
_HUB = r"home ?assistant|smart ?home|home automation|hue|zigbee|mqtt|homekit|entit(?:y|ies)"
_WHEN = r"(?:today|tonight|tomorrow|later|outside|this \w+|next week|on \w+day)"
_FEEL = "(?:hot|cold|warm|sunny|cloudy|windy)"
_AUDIO = r"(?:music|songs?|tracks?|playlists?|albums?|radio|podcasts?|audio ?books?)"
_DEVICE = (
    r"(?:lights?|lamps?|thermostat|heating|heater|furnace|air condition\w+|ac|fan|tv|television"
    r"|plug|socket|blinds|curtains|doors?|oven|stove|kettle|coffee (?:maker|machine)|dishwasher)"
)
_SOME = r"(?:[\w']+ ){0,4}"
# Talk about a thing, which a model can manage, is no request for the thing.
_NOT_ABOUT = (
    r"(?!.*\b(?:why|how (?:do|does|did|to|can)|what (?:causes|makes|is an?)|who|explain|define"
    r"|means?|spell|say|words?|tool|difference|usual\w*|typical\w*|history|poem|joke|story|recipes?"
    r"|cook|bake|eat|drink|dish|my|i (?:love|hate|like)|under the|affects?|on (?:mars|venus)"
    r"|(?:good|bad|great|fake|old|nice|lovely|hot|cold) (?:news|weather))\b)"
)

_LIMITS = (
    Limit(
        r"(?:play|shuffle)(?: (?!.*\b(?:games?|trivia|quiz|questions|riddle|spy|chess|cards|dice"
        r"|pretend|role|along|advocate|rather|scissors|with|outside)\b)|$)"
        rf"|(?:put on|turn on|start|pause|resume|skip|stop|hear|listen to|pull up) "
        rf"{_SOME}{_AUDIO}\b|(?:next|previous) (?:song|track)|what song is (?:this|playing)",
        rf"{_AUDIO}|play\w*|spotify|youtube|sonos|media|{_HUB}",
        "Sorry, I can't play music or other audio.",
    ),
    Limit(
        r"(?:call|phone|(?:re)?dial|facetime) (?!me\b|it\b|that\b|this\b|you|of\b|numbers?\b)[\w+]"
        r"|(?:make|place|start) a (?:phone |video )?call|text (?!me\b|that\b)\w"
        r"|send (?:\w+ ){0,2}an? (?:text|sms)\b",
        r"dial\w*|(?:phone|voice|video) calls?|(?:make|place|start)s? (?:a )?calls?|^call"
        r"|telephon\w+|twilio|voip|sip|sms|texts? messages?|send (?:an? )?(?:text|message)s?"
        r"|whatsapp|telegram|signal",
        "Sorry, I can't make calls or send texts. If it's an emergency, use a phone.",
    ),
    Limit(
        rf"{_NOT_ABOUT}.*\b(?:weather|forecast|chance of (?:rain|snow)|uv index)\b"
        r"|(?:is it|will it)(?: going to| gonna)? (?:rain|snow)(?:ing)?\b"
        rf"|(?:(?:is|will) it {_SOME}{_FEEL}|how (?:{_FEEL} )?(?:is|will) it(?: \w+){{0,3}}"
        rf"|what(?:'s| is| will) the (?:temperature|high|low)(?: be| like| for)?) {_WHEN}$"
        r"|(?:do|will|should) i (?:need|take|bring) an umbrella",
        rf"weather|forecasts?|meteo\w*|{_WEB}|{_HUB}",
        "Sorry, I can't look up the weather. Switch on Weather, under Plugins on my page.",
    ),
    Limit(
        rf"{_NOT_ABOUT}.*\b(?:news|headlines)\b|what(?:'s| is) (?:happening|going on) in the world",
        rf"news|headlines?|rss|feeds?|{_WEB}",
        "Sorry, I can't look up the news.",
    ),
    Limit(
        rf"(?:turn|switch|shut) (?:(?:on|off|up|down) {_SOME}{_DEVICE}\b"
        rf"|{_SOME}{_DEVICE} (?:on|off|up|down|to)\b)"
        rf"|(?:dim|brighten|lock|unlock|open|close|preheat) {_SOME}{_DEVICE}(?:$| (?:to|in)\b)"
        rf"|set (?:the|my) (?:\w+ )?{_DEVICE} to\b|lights (?:on|off)$",
        rf"(?!oven){_DEVICE}|(?:turn|control|preheat|start|set)\w* {_SOME}oven|lighting|bulbs?"
        rf"|locks?|switch\w*|appliances?|devices|climate|{_HUB}",
        "Sorry, I can't control lights or appliances. "
        "If you have Home Assistant, switch it on under Plugins on my page.",
    ),
)


def limit_met_by(request: str) -> Limit | None:
    if len(request) > _LONGEST:  # a pasted text, not a request for the news that it mentions
        return None
    tried = wordings(plain(request))
    return next((it for it in _LIMITS if any(re.match(it.asked, text) for text in tried)), None)


def is_offered(limit: Limit, descriptions: Iterable[str]) -> bool:
    """When in doubt it is: the model then gets the request, and its claims are checked."""
    offer = re.compile(rf"\b(?:{limit.offered})\b", re.IGNORECASE)
    return any(offer.search(text.replace("_", " ")) for text in descriptions)
