"""How many requests the intents understand, and how fast: `python -m bench.intents`.

Each set is split by a hash of the text. Templates are tuned on one half, and `--misses` shows only
that half, so that the other says how they do on sentences that nobody has read.
"""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from subprocess import PIPE

import yaml

from appliance.home import Home
from appliance.service import Abilities, Mind
from bench import intent_speed
from core.event_bus import EventBus
from tests.running import HEARTH, Owner
from tests.speech import DATA

HALVES = ("tuning", "held back")
_TIMER = {"start_timer", "ask_timer_length"}
_ALARM = {"schedule_alarm", "schedule_two_alarms", "offer_alarm"}
_READ_LIST = {"read_household_list", "check_household_list"}
_CHANGE_LIST = {
    *(f"{verb}_household_list" for verb in ("add_to", "remove_from", "update", "clear")),
    *("offer_for_household_list", "ask_about_household_list"),
}
# CLINC files "wake me in an hour" under timer and "set a timer for 4 pm" too.
RIGHT_TOOLS = {
    "timer": _TIMER | _ALARM | {"get_timers", "cancel_timer"},
    "alarm": _TIMER | _ALARM | {"schedule_reminder", "read_out_alarms"},
    "time": {"get_time"},
    "date": {"get_date", "get_calendar_part"},
    "shopping_list": _READ_LIST,
    "shopping_list_update": _CHANGE_LIST,
    "change_volume": {"set_volume", "change_volume", "change_volume_by", "ask_volume_level"},
    "measurement_conversion": {"convert_measure"},
    "calculator": {"do_arithmetic"},
}
LEFT_ASIDE = re.compile("reminder|todo|calendar|meeting|^order$|^cancel$|cook_time")
LABELLED_AT = 1_798_639_500.0
SETTINGS = {"LLM_PROVIDER": "none", "USER_TIMEZONE": "UTC", "CLOCK_HOURS": 12, "MEASURES": "us"}


def matched(owner, name):
    """The rows of a set, each with its half and what `hearth match` makes of it."""
    lines = (DATA / "text" / f"{name}.jsonl").read_text().splitlines()
    rows = [json.loads(line) for line in lines]
    said = "".join(f"{row['text']}\n" for row in rows).encode()
    done = subprocess.run([*HEARTH, "match"], env=owner.env, input=said, stdout=PIPE, check=True)
    found = map(json.loads, done.stdout.splitlines())
    return [
        match | row | {"half": HALVES[zlib.crc32(row["text"].encode()) % 2]}
        for row, match in zip(rows, found, strict=True)
    ]


def report(what, rows, counts, *, bad=False):
    shares = []
    for half in HALVES:
        found = [bool(counts(row)) for row in rows if row["half"] == half]
        shares.append(f"{half} {sum(found)}/{len(found)} ({sum(found) / len(found):.2%})")
    print(f"{what:46}", *shares, sep="  ")
    for row in rows if "--misses" in sys.argv else ():
        if row["half"] == HALVES[0] and bool(counts(row)) == bad:
            print("   ", row["text"], "->", row["tool"], row["arguments"])


def reaches_its_tool(row):
    return row["tool"] in RIGHT_TOOLS[row["intent"]]


def starts_exactly(row):
    slots = row["slots"]
    units = {"hours": 3600, "minutes": 60, "seconds": 1}
    seconds = sum(size * slots.get(unit, 0) for unit, size in units.items())
    name = {"name": slots["name"]} if "name" in slots else {}
    return (row["tool"], row["arguments"]) == ("start_timer", {"seconds": seconds} | name)


def verdict(row, label, ask):
    ask("never mind")
    reply = ask(row["text"])
    if "says" in label:
        is_right = re.search(rf"(?<![\d.,/])(?:{label['says']})(?!\w|[.,/]\d)", reply)
    else:
        arguments = dict(row["arguments"] or {})
        if re.fullmatch(r"(my |the )?shopping( list)?", arguments.get("list", "")):
            del arguments["list"]
        is_right = (row["tool"], arguments) == (label["tool"], label["arguments"])
    if is_right and row["tool"]:
        return "right"
    found = "missed" if not row["tool"] else "asked" if reply.endswith("?") else "wrong"
    if "--misses" in sys.argv:
        print("   ", found, row["text"], "->", row["tool"], row["arguments"], reply)
    return found


def check_arguments(home, rows):
    labels = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    by_key = {hashlib.sha256(row["text"].encode()).hexdigest()[:8]: row for row in rows}
    verdicts = {"calculator": Counter(), "the eight": Counter()}
    with closing(Mind(Abilities(Home(home), EventBus(), lambda: LABELLED_AT))) as mind:
        for key, label in labels.items():
            group = "calculator" if by_key[key]["intent"] == "calculator" else "the eight"
            found = verdict(by_key[key], label, lambda text: mind.desk.ask(text).turn["reply"])
            verdicts[group][found] += 1
    for group, counts in verdicts.items():
        print(f"labelled sample, {group}: {dict(counts)} of {counts.total()}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        owner = Owner(Path(folder), **SETTINGS)
        clinc, slurp, assistant = (
            matched(owner, name) for name in ("clinc150", "slurp", "home_assistant")
        )
        ours = [row for row in clinc if row["intent"] in RIGHT_TOOLS]
        for intent in RIGHT_TOOLS:
            report(intent, [row for row in ours if row["intent"] == intent], reaches_its_tool)
        eight = [row for row in ours if row["intent"] != "calculator"]
        report("all but calculator", eight, reaches_its_tool, bad=None)

        others = {
            "CLINC": [
                row
                for row in clinc
                if not re.match("timer|alarm|shopping_list", row["intent"])
                and not LEFT_ASIDE.search(row["intent"])
            ],
            "SLURP": [r for r in slurp if not re.match("alarm|lists|calendar", r["intent"])],
            "Home Assistant": [r for r in assistant if not re.search("Timer|List", r["intent"])],
        }
        for name, rows in others.items():
            what = f"other {name} requests in timers, lists"
            report(what, rows, lambda row: row["plugin"] in ("timers", "lists"), bad=True)

        starts = [row for row in assistant if row["intent"] == "HassStartTimer"]
        starts = [row for row in starts if "conversation_command" not in row["slots"]]
        report("Home Assistant timers, exact", starts, starts_exactly)
        check_arguments(Path(folder), ours)

        began = time.perf_counter()
        owner.output("match")
        print(f"hearth match starts and ends in {time.perf_counter() - began:.2f} s")
        intent_speed.report(Path(folder), [row["text"] for row in clinc], [r["text"] for r in ours])


if __name__ == "__main__":
    main()
