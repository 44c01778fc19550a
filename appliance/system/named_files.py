"""Which words of a command name files. One that is missed is only out of the service's reach."""

from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path

from appliance.report import naming


class Use(Enum):
    READ = auto()
    SIGN = auto()
    CREATE = auto()
    OVERWRITE = auto()


_OPERANDS = {
    "backup": Use.CREATE,
    "restore": Use.READ,
    "people import": Use.READ,
    "people export": Use.CREATE,
    "plugin install": Use.READ,
    "plugin verify": Use.READ,
    "plugin trust": Use.READ,
    "plugin sign": Use.SIGN,
    "plugin dev": Use.SIGN,
    "wake learn": Use.READ,
    "wake upload": Use.READ,
}
_OPTIONS = {
    "--audio": Use.READ,
    "--key": Use.READ,
    "--passphrase-file": Use.READ,
    "--out": Use.OVERWRITE,
    **dict.fromkeys(("--chat", "--scope", "--name", "--phrase", "--remove", "--unsigned")),
}


def named_files(arguments: list[str]) -> tuple[list[str], dict[int, Use]]:
    """The command with each file as a word of its own, and what is done to those words."""
    length = 2 if arguments[:1] in (["people"], ["plugin"], ["wake"]) else 1
    words, rest = arguments[:length], iter(arguments[length:])
    command = " ".join(words)
    if {"-h", "--help"} & set(arguments) or command not in (*_OPERANDS, "ask", "doctor"):
        return arguments, {}
    uses: dict[int, Use | None] = {}
    for word in rest:
        option, equals, value = word.partition("=")
        if option in _OPTIONS and "--" not in words:
            words.append(option)
            if (given := value if equals else next(rest, None)) is not None:
                uses[len(words)] = _OPTIONS[option]
                words.append(given)
        else:
            if word == "-" or not word.startswith("-") or "--" in words:
                uses[len(words)] = _OPERANDS.get(command)
            words.append(word)
    if command == "wake learn" and uses:
        del uses[min(uses)]  # the phrase
    if command == "backup":
        _name_the_backup(words, uses)
    if command == "doctor" and "--report" in words and "--out" not in words:
        words += ["--out", naming.file_name()]
        uses[len(words) - 1] = Use.OVERWRITE
    return words, {place: use for place, use in uses.items() if use and words[place] != "-"}


def _name_the_backup(words: list[str], uses: dict[int, Use | None]) -> None:
    """The service's user must not choose a name in the caller's folder."""
    from appliance.backup.taking import file_name

    if Use.CREATE not in uses.values():
        words.append(".")
        uses[len(words) - 1] = Use.CREATE
    for place, use in uses.items():
        if use is Use.CREATE and words[place] != "-" and Path(words[place]).is_dir():
            words[place] = str(Path(words[place], file_name(datetime.now(UTC).astimezone())))
