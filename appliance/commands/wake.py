"""`hearth wake`."""

import sys
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from appliance.commands.config import change, read_settings
from appliance.commands.remote import Remote, service_or_claim
from appliance.commands.terminal import quiet_bus
from appliance.home import Home
from appliance.own_phrase import recordings
from appliance.own_phrase.own_phrases import OwnPhrases
from appliance.own_phrase.store import PhraseStore
from appliance.own_phrase.upload import LARGEST_MODEL
from appliance.own_phrase.wording import is_command
from core.base.errors import HearthError
from core.base.events import EventBus
from core.settings.config import Config
from core.settings.wake_names import BUILT_IN

_POLL_S = 0.5

Listed = dict[str, Any]


def learn(home: Home, phrase: str, paths: list[Path]) -> None:
    recordings.check_sizes([path.stat().st_size for path in paths])
    files = [(path.name, _read(path, recordings.LARGEST)) for path in paths]
    with service_or_claim(home) as service:
        if service:
            sent = [{"name": name, "audio": _encoded(audio)} for name, audio in files]
            _through(service, "learn", {"phrase": phrase, "recordings": sent})
            return
    (phrases := _here(home)).learn(phrase, files)
    _follow(phrases.listed(), phrases.listed, phrases.cancel)


def upload(home: Home, model: Path, manifest: Path | None, phrase: str) -> None:
    if model.suffix == ".json":
        model, manifest = manifest or model.with_suffix(".tflite"), model
    elif not manifest and model.suffix and model.with_suffix(".json").is_file():
        manifest = model.with_suffix(".json")
    content = _read(model, LARGEST_MODEL)
    about = _read(manifest, LARGEST_MODEL) if manifest else None
    with service_or_claim(home) as service:
        if service:
            files = {"model": _encoded(content), "manifest": about and _encoded(about)}
            _through(service, "upload", files | {"phrase": phrase})
            return
    (phrases := _here(home)).upload(content, about, phrase)
    _follow(phrases.listed(), phrases.listed, phrases.cancel)


def show(home: Home) -> None:
    own, in_use = PhraseStore(home.user).listed(), read_settings(home).WAKE_WORD
    kinds = dict.fromkeys(BUILT_IN, "built in")
    kinds |= {name: "uploaded" if about.micro else "learnt" for name, about in own.items()}
    for name, kind in kinds.items():
        print(f"{name:{max(map(len, kinds))}}  {kind}{', in use' if name == in_use else ''}")


def forget(home: Home, phrase: str) -> None:
    with service_or_claim(home) as service:
        if service:
            service.request("DELETE", f"/api/wake/phrases/{quote(phrase.replace('/', ' ') or ' ')}")
            return
    _here(home).forget(phrase)


def _here(home: Home) -> OwnPhrases:
    """It claims the home only to switch, so that Hearth can start or be asked in the meantime."""
    config, use = Config(home.settings, EventBus()), partial(change, home, "WAKE_WORD")
    return OwnPhrases(PhraseStore(home.user), config, partial(_is_command, home), use)


def _is_command(home: Home, text: str) -> bool:
    from appliance.service import Abilities  # slow to import
    from appliance.service.match_only import MatchOnly

    with redirect_stdout(sys.stderr):  # whatever a plugin prints
        return is_command(MatchOnly(Abilities(home, quiet_bus())).abilities.commands, text)


def _through(service: Remote, action: str, body: dict[str, Any]) -> None:
    _follow(
        service.request("POST", f"/api/wake/{action}", body),
        partial(service.request, "GET", "/api/wake"),
        partial(service.request, "DELETE", "/api/wake/job"),
    )


def _follow(started: Listed, listed: Callable[[], Listed], cancel: Callable[[], object]) -> None:
    """A line for each stage and tenth, until the job ends."""
    job, shown = started["job"], None
    try:
        while job and job["number"] == started["job"]["number"]:
            if job["state"] == "failed":
                raise HearthError(job["message"])
            if job["state"] == "done":
                print(job["message"])
                return
            if job["percent"] and shown != (shown := (job["message"], job["percent"] // 10)):
                print(f"{job['percent']:3}%  {job['message']}", file=sys.stderr, flush=True)
            time.sleep(_POLL_S)
            job = listed()["job"]
    except (KeyboardInterrupt, SystemExit):
        with suppress(HearthError):
            cancel()
        raise
    raise HearthError("It was cancelled on the page, or Hearth restarted.")


def _read(path: Path, largest: int) -> bytes:
    """Enough for a file that is too large to be refused as such."""
    with path.open("rb") as file:
        return file.read(largest + 1)


def _encoded(content: bytes) -> str:
    return b64encode(content).decode()
