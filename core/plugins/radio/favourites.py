"""Keeping favourite stations by voice, and naming what is kept."""

from typing import Any

from core import hearth

from . import finding, names, stations, store
from .store import Station
from .words import Words, say

_MOST_READ_OUT = 10


@hearth.tool(is_local=False)
def save_station(context: hearth.Context, station: Words = "") -> hearth.Reply:
    """Add the radio station that is playing, or one that is named, to the favourites."""
    if not station:
        return _saved(_playing())
    found = finding.find(station, context.settings.get("directory") or "")
    if not found.listings:
        raise hearth.NotDone(say("no_such_station", name=station))
    best = found.stations[0]
    if found.by_name and found.fit >= names.SURE:
        return _saved(best)
    question = say("did_you_mean", name=best.name)
    meant = {"station": stations.reference(best)}
    return hearth.confirmation(question, "save_found_station", meant).quoting()


@hearth.tool(is_local=False, hidden=True)
def save_found_station(station: dict[str, Any]) -> hearth.Reply:
    """Add the station that was asked about."""
    return _saved(stations.known(station))


@hearth.tool(is_local=False)
def forget_station(station: Words = "") -> hearth.Reply:
    """Take a radio station off the favourites."""
    favourites = store.saved().favourites
    if station:
        found, _ = names.nearest(station, favourites)
    else:
        station, playing_id = _playing().name, _playing().id
        found = next((one for one in favourites if one.id == playing_id), None)
    if not found:
        raise hearth.NotDone(say("not_a_favourite", name=station))
    question = say("forget", name=found.name)
    meant = {"station_id": found.id}
    return hearth.confirmation(question, "remove_favourite_station", meant).quoting()


@hearth.tool(is_local=False, hidden=True)
def remove_favourite_station(station_id: str) -> hearth.Reply:
    """After a yes, or to undo saving it."""
    store.remove_favourite(station_id)
    return hearth.Reply(say("forgotten"))


@hearth.tool(reads_only=True)
def list_stations() -> hearth.Reply:
    """Name the favourite radio stations."""
    return _listed([one.name for one in store.saved().favourites], "favourites")


@hearth.tool(reads_only=True)
def list_podcasts() -> hearth.Reply:
    """Name the podcasts that the household follows."""
    return _listed([one.name for one in store.saved().podcasts], "podcasts")


def _playing() -> Station:
    if not (track := stations.on_air(or_paused=True)):
        raise hearth.NotDone(say("no_station_playing"))
    return track.station


def _saved(station: Station) -> hearth.Reply:
    if any(one.id == station.id for one in store.saved().favourites):
        return hearth.Reply(say("already_saved", name=station.name), quotes=True)
    store.add_favourite(station)
    undo = ("remove_favourite_station", {"station_id": station.id})
    return hearth.Reply(say("saved", name=station.name), undo=undo, quotes=True)


def _listed(all_names: list[str], kind: str) -> hearth.Reply:
    if not all_names:
        return hearth.Reply(say(f"no_{kind}"))
    more = (
        [say("more", count=len(all_names) - _MOST_READ_OUT)] if all_names[_MOST_READ_OUT:] else []
    )
    text = say(kind, names=hearth.listed([*all_names[:_MOST_READ_OUT], *more]))
    return hearth.Reply(text, quotes=True)
