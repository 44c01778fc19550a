"""Playing a station, a podcast or the news."""

from functools import partial
from typing import Annotated, Any

from pydantic import Field

from core import hearth

from . import finding, names, news, podcasts, stations, store
from .store import Station
from .words import Words, has, say, without

Wanted = Annotated[
    Words,
    Field(description='A name, genre or place: "Radio 4", "jazz from France". Or leave it out.'),
]
Seconds = Annotated[float, Field(gt=0, le=86_400)]


@hearth.tool(is_local=False, network=True, shown=["station"])
def play_radio(
    context: hearth.Context, station: Wanted = "", seconds: Seconds | None = None
) -> hearth.Reply:
    """Play a radio station."""
    if not without(station, "radio", "articles", "of_any_kind"):
        usual = stations.usual()
        return _play(stations.offer([usual]), seconds) if usual else _which_station(seconds)
    if has(station, "local") and not without(station, "local", "radio", "articles"):
        return _which_station(seconds)
    found, is_sure = _stations_for(station, context.settings.get("directory") or "")
    if not found:
        raise hearth.NotDone(say("no_such_station", name=station))
    if is_sure:
        return _play(stations.offer(found), seconds)
    guess = found[0]
    arguments = {"station": stations.reference(guess), **_timed(seconds)}
    question = say("did_you_mean", name=guess.name)
    return hearth.confirmation(question, "play_station", arguments).quoting()


@hearth.tool(is_local=False, network=True, hidden=True)
def play_station(station: dict[str, Any], seconds: Seconds | None = None) -> hearth.Reply:
    """Play the station that was asked about."""
    return _play(stations.offer([stations.known(station)]), seconds)


@hearth.tool(is_local=False, network=True, hidden=True)
def change_station() -> hearth.Reply:
    """Go to the next of the stations that were found, or else ask which."""
    return (stations.on_air(or_paused=True) and _skip()) or _which_station(None)


@hearth.tool(is_local=False, network=True, hidden=True)
def next_episode() -> hearth.Reply:
    """Of the podcast that is playing, or else of the usual one."""
    if not _episode():
        return play_podcast(which="next")
    return _skip() or hearth.Reply(say("no_next_episode"))


@hearth.tool(is_local=False, network=True, hidden=True)
def previous_episode() -> hearth.Reply:
    """The one that was playing before, or else the one that was published before."""
    if not (track := _episode()):
        return play_podcast(which="previous")
    return _skip(-1) or play_podcast(track.by, "previous")


@hearth.tool(reads_only=True, hidden=True)
def explain_following() -> hearth.Reply:
    """Say where podcasts are added and removed."""
    return hearth.Reply(say("follow_on_the_page"))


@hearth.tool(is_local=False, network=True, shown=[])
def play_favourite_stations(seconds: Seconds | None = None) -> hearth.Reply:
    """Play the favourite radio stations, beginning with the first."""
    if not (favourites := store.saved().favourites):
        raise hearth.NotDone(say("no_favourites"))
    return _play(stations.offer(favourites), seconds)


@hearth.tool(is_local=False, network=True, shown=["podcast", "which", "about"])
def play_podcast(
    podcast: Words = "",
    which: podcasts.Which = "",
    about: Annotated[Words, Field(description="Words of an episode's title.")] = "",
    seconds: Seconds | None = None,
) -> hearth.Reply:
    """Play a podcast that the household follows, from where it was left."""
    if not (followed := store.saved().podcasts):
        raise hearth.NotDone(say("no_podcasts"))
    rest = {name: value for name, value in (("which", which), ("about", about)) if value}
    carry = rest | _timed(seconds)
    found, fit = names.nearest(podcast, followed) if podcast else (podcasts.usual(), 1)
    if not (found or podcast):
        return hearth.Reply(say("which_podcast"), "which_podcast", carry, asks=True)
    if not found:
        raise hearth.NotDone(say("no_such_podcast", name=podcast))
    if fit < names.SURE:
        question = say("did_you_mean", name=found.name)
        meant = {"podcast": found.name} | carry
        return hearth.confirmation(question, "play_podcast", meant).quoting()
    return _play(podcasts.offer(found, which, about), seconds)


@hearth.tool(is_local=False, network=True)
def play_news(
    context: hearth.Context,
    source: Annotated[Words, Field(description="A broadcaster, if one is named.")] = "",
) -> hearth.Reply:
    """Play the latest news bulletin."""
    return _play(news.offer(context.settings, source), None)


@hearth.tool(hidden=True)
def undo_radio(bookmark: str) -> hearth.Reply:
    """Go back to what was playing before."""
    if not hearth.player.return_to(bookmark):
        raise hearth.NotDone(say("too_late"))
    return hearth.Reply(say("undone"), aside=True)


def _stations_for(wanted: str, server: str) -> tuple[list[Station], bool]:
    """And whether they are sure to be meant. A favourite that fits only in part has rivals."""
    favourite, fit = names.nearest(wanted, store.saved().favourites)
    is_a_genre = finding.is_a_genre(wanted)
    if favourite and fit >= (1 if is_a_genre else names.ALL_OF_IT):
        return [favourite], True
    try:
        found = finding.find(wanted, server)
    except hearth.NotDone:
        if not favourite:
            raise
        found = finding.Found([])
    is_sure = bool(found.listings) and found.fit >= names.SURE
    if favourite and is_sure and not is_a_genre:
        closeness = partial(names.closeness, names.as_listed(wanted))
        is_sure = closeness(found.listings[0].name) > closeness(favourite.name)
    return (
        ([favourite], fit >= names.SURE) if favourite and not is_sure else (found.stations, is_sure)
    )


def _play(offer: hearth.Offer, seconds: float | None) -> hearth.Reply:
    undo = ("undo_radio", {"bookmark": hearth.player.bookmark()})
    hearth.player.play(offer.tracks, offer.name)
    if not seconds:
        return hearth.Reply(say("playing", name=offer.name), undo=undo, quotes=True)
    hearth.player.sleep_in(seconds)
    length = hearth.spoken_length(round(seconds))
    return hearth.Reply(say("playing_for", name=offer.name, length=length), undo=undo, quotes=True)


def _episode() -> hearth.Track | None:
    now = hearth.player.now()
    return now.track if now and now.plugin == "radio" and now.track.talk else None


def _skip(by: int = 1) -> hearth.Reply | None:
    undo = ("undo_radio", {"bookmark": hearth.player.bookmark()})
    if hearth.player.skip(by) and (now := hearth.player.now()):
        return hearth.Reply(say("playing", name=now.track.title), undo=undo, quotes=True)
    return None


def _which_station(seconds: float | None) -> hearth.Reply:
    return hearth.Reply(say("which_station"), "which_station", _timed(seconds), asks=True)


def _timed(seconds: float | None) -> dict[str, Any]:
    return {"seconds": seconds} if seconds else {}
