"""The clients of `bench.kills`: each makes one kind of write, and knows what was confirmed."""

import itertools
from contextlib import suppress

import httpx

PEOPLE = "/api/knowledge/people"


def word(number):
    """Letters alone, so that no sentence takes it for a number."""
    return "zq" + "".join("bcdfghjklm"[int(digit)] for digit in str(number))


def say(http, text, chat="bench"):
    turn = http.post("/api/chat", json={"text": text, "chat": chat}).raise_for_status().json()
    assert all(call["ok"] for call in turn["calls"]), turn
    return turn


def read(http, path, **query):
    return http.get(path, params=query).raise_for_status().json()


class Stream:
    """One kind of write. `confirmed` holds what Hearth must have."""

    most = None
    """In one life of the service, for a store that has a limit. Such a one is emptied at each."""

    def __init__(self):
        self.confirmed, self.count = set(), 0
        self._numbers = itertools.count(1)

    def flow(self, http, begun):
        try:
            with suppress(httpx.TransportError):
                for number in itertools.islice(self._numbers, self.most):
                    self.confirmed.add(self.write(http, number))
                    self.count += 1
                    begun.set()
        finally:
            begun.set()

    def lost(self, http):
        return self.confirmed - self.stored(http)


class Items(Stream):
    most = 200

    def write(self, http, number):
        say(http, f"add {word(number)} to the shopping list", "lists")
        return word(number)

    def stored(self, http):
        return set(read(http, "/api/plugin/lists/lists")["lists"][0]["items"])

    def empty(self, http):
        http.delete("/api/plugin/lists/lists/shopping").raise_for_status()


class Timers(Stream):
    most = 50

    def write(self, http, number):
        say(http, f"set a {word(number)} timer for 9 hours", "timers")
        return word(number)

    def stored(self, http):
        return {entry["name"] for entry in read(http, "/api/plugin/timers/entries")["entries"]}

    def empty(self, http):
        say(http, "cancel all timers", "timers")


class PrivateTurns(Stream):
    most = 200

    def write(self, http, number):
        return say(http, f"what is {number} plus 1", "diary")["heard"]

    def stored(self, http):
        turns = read(http, "/api/chats/turns", chat="diary", count=self.most)["turns"]
        return {turn["heard"] for turn in turns}

    def empty(self, http):
        http.delete("/api/chats/turns?chat=diary").raise_for_status()


class People(Stream):
    def write(self, http, number):
        http.post(PEOPLE, json={"name": word(number)}).raise_for_status()
        return word(number)

    def stored(self, http):
        return {person["name"] for person in read(http, PEOPLE)["people"]}


class Settings(Stream):
    """Each write replaces the last, so a value vouches for all that are lower."""

    def write(self, http, number):
        setting = {"key": "TTS_PROVIDER_VOICE", "value": f"v{number}"}
        http.put("/api/settings", json=setting).raise_for_status()
        return number

    def stored(self, http):
        value = read(http, "/api/settings")["settings"]["TTS_PROVIDER_VOICE"]
        return set(range(int(value[1:] or 0) + 1))


class Backups(Stream):
    """They confirm nothing, but are cut off too."""

    def write(self, http, number):
        http.post("/api/backup").raise_for_status()

    def stored(self, http):
        return {None}


KINDS = (Items, Timers, PrivateTurns, People, Settings, Backups)
