"""The names that WAKE_WORD can have: those built in, and those of the owner's own phrases."""

import re
from pathlib import Path
from string import capwords

from core.base.errors import NotFound

BUILT_IN = ("hey_jarvis", "okay_nabu", "hey_mycroft", "alexa")
FOLDER, SUFFIX = "wake_phrases", ".phrase"
NAME = re.compile(r"[^\W_][\w'-]{0,59}")


def name_of(phrase: str) -> str:
    return "_".join(phrase.lower().split())


def phrase_of(name: str) -> str:
    return capwords(name.replace("_", " "))


def own_names(user: Path) -> list[str]:
    names = (file.name.removesuffix(SUFFIX) for file in (user / FOLDER).glob(f"*{SUFFIX}"))
    return sorted(filter(NAME.fullmatch, names))


def check_known(name: str, user: Path) -> None:
    if name not in (known := dict.fromkeys((*BUILT_IN, *own_names(user)))):
        raise NotFound(
            f"Bad value for WAKE_WORD: it must be one of {', '.join(known)}. "
            "`hearth wake learn` adds a phrase of your own."
        )
