"""For the card on Home: what is left of today, and tomorrow."""

from datetime import timedelta
from typing import Any

from core import hearth

from .asked import Asked
from .choosing import chosen, is_over
from .language import say
from .telling import named, timing

_MOST_SHOWN = 30


def get_days(**_: object) -> dict[str, Any]:
    days, caveats = [], []
    for day in (hearth.now().date() + timedelta(ahead) for ahead in (0, 1)):
        found, more = chosen(Asked(day.isoformat()))
        caveats += more
        left = [
            {
                "kind": one.kind,
                "title": one.title or hearth.sentence(named(one))[:-1],
                "when": hearth.sentence(timing(one, day, with_end=True) or say("all_day"))[:-1],
                "place": one.place,
            }
            for one in found
            if not is_over(one)
        ]
        shown = left[:_MOST_SHOWN]
        days.append({"date": day.isoformat(), "happenings": shown, "more": len(left) - len(shown)})
    return {"days": days, "caveats": list(dict.fromkeys(caveats))}
