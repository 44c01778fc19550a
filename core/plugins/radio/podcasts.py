"""Which episode of a podcast to play, and keeping the place in it."""

from functools import partial
from typing import Literal

from core import hearth

from . import feeds, store
from .feeds import Episode, Feed
from .store import Podcast
from .streams.recording import Recording
from .words import say

Which = Literal["", "latest", "first", "next", "previous", "again"]

_MOST_IN_A_QUEUE = 20
_MOST_PLACES, _MOST_HEARD = 50, 1000
_BARELY_BEGUN_S = 5


def usual() -> Podcast | None:
    """What "my podcast" means: the last that was played, or the only one."""
    saved = store.saved()
    last = [one for one in saved.podcasts if one.id == saved.last_podcast] or saved.podcasts
    return last[0] if len(last) == 1 else None


def offer(podcast: Podcast, which: Which = "", about: str = "") -> hearth.Offer:
    """Those that have not been heard follow."""
    feed = feeds.read(podcast.url, podcast.url)
    first = _about(about, feed, podcast) if about else _chosen(which, feed, podcast)
    later = feed.episodes[feed.episodes.index(first) + 1 :]
    heard = set(podcast.heard)
    queue = [first, *(one for one in later if one.id not in heard)][:_MOST_IN_A_QUEUE]
    tracks = [track(one, podcast.name, podcast.url) for one in queue]
    for episode, its_track in zip(queue, tracks, strict=True):
        its_track.on_position = partial(_keep_place, podcast.id, episode.id)
        if not (episode is first and which == "again"):
            its_track.start = podcast.places.get(episode.id, 0)
    wording = "episode_resumed" if tracks[0].start else "episode"
    return hearth.Offer(say(wording, title=first.title.rstrip("."), name=podcast.name), tracks)


def track(episode: Episode, by: str, entered: str | None) -> hearth.Track:
    return hearth.Track(episode.title, partial(Recording, episode.url, entered), by=by, talk=True)


def _chosen(which: Which, feed: Feed, podcast: Podcast) -> Episode:
    if which == "latest":
        return feed.latest
    if which == "first":
        return min(reversed(feed.episodes), key=lambda episode: episode.published)
    if which == "previous":
        return _before(feed, podcast)
    listed = {episode.id: episode for episode in feed.episodes}
    begun = [*(podcast.heard if which == "again" else ()), *podcast.places]
    last = next((listed[one] for one in reversed(begun) if one in listed), None)
    if last and which != "next":
        return last
    heard = set(podcast.heard)
    later = feed.episodes[feed.episodes.index(last) + 1 :] if last else feed.episodes
    return next((one for one in later if one.id not in heard), feed.latest)


def _before(feed: Feed, podcast: Podcast) -> Episode:
    """By date, before the one that is playing, or else that would be."""
    now = hearth.player.now()
    playing = (it for it in feed.episodes if now and now.track.title == it.title)
    present = next(playing, None) or _chosen("", feed, podcast)
    if not (earlier := [it for it in feed.episodes if it.published < present.published]):
        raise hearth.NotDone(say("no_earlier_episode", name=podcast.name))
    return max(earlier, key=lambda episode: episode.published)


def _about(words: str, feed: Feed, podcast: Podcast) -> Episode:
    keywords = hearth.keywords(words)
    for episode in feed.episodes:
        if keywords and hearth.overlap(keywords, episode.title) == 1:
            return episode
    raise hearth.NotDone(say("no_such_episode", name=podcast.name, words=words))


def _keep_place(podcast_id: str, episode_id: str, seconds: float, finished: bool) -> None:
    with store.changing() as saved:
        for podcast in (one for one in saved.podcasts if one.id == podcast_id):
            saved.last_podcast = podcast_id
            places = [place for place in podcast.places.items() if place[0] != episode_id]
            if finished:
                others = [one for one in podcast.heard if one != episode_id]
                podcast.heard = [*others, episode_id][-_MOST_HEARD:]
            elif seconds > _BARELY_BEGUN_S:
                places.append((episode_id, round(seconds, 1)))
            podcast.places = dict(places[-_MOST_PLACES:])
