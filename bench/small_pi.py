"""The most memory that Hearth takes, set up as on a 2 GB Pi. See docs/dependability.md."""

import argparse
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from bench.household import MISHAPS, QUESTION, household
from bench.people import cards
from bench.soak import answers
from bench.usage import family, usage
from core.mind.vcard_lines import LARGEST_FILE, MOST_CARDS
from core.models.machine import llm_for
from core.paths import models_dir
from tests.room.room import wait_until
from tests.running import PASSWORD
from tests.speech import joined

LIMIT_MB = 1600
MODEL = llm_for(2 * 2**30, "Raspberry Pi 4")
LONG_STORY = "Tell me a long story about a cook who bakes bread for a whole town"


@contextmanager
def peak_of(title, house, peaks):
    looks, over = [], threading.Event()

    def look():
        while not over.wait(0.05):
            looks.append(usage(house.service.process.pid))

    with ThreadPoolExecutor() as pool:
        looking = pool.submit(look)
        try:
            yield
        finally:
            over.set()
        looking.result()
    most = max(looks, key=lambda look: look["MB in all"])
    peaks.append(most["MB in all"])
    print(f"{title:<44}{most['MB in the service']:8}{most['MB in all']:8}", flush=True)


def largest_file():
    """The most cards, with notes that fill the rest: unlike photos, notes are kept."""
    plain = cards(MOST_CARDS)
    padding = b" Likes tea." * ((LARGEST_FILE - len(plain)) // MOST_CARDS // 11)
    return plain.replace(b"badly\r\n", b"badly" + padding + b"\r\n")


def import_people(service):
    files = {"file": ("people.vcf", largest_file())}
    reply = service.http.post("/api/knowledge/people/import-vcf", files=files, timeout=900)
    assert reply.raise_for_status().json()["imported"] == MOST_CARDS, reply.text


def log_in(service):
    service.http.post("/api/login", json={"password": PASSWORD}).raise_for_status()


def talk_at_length(house):
    """Speech up to the cap, which costs Whisper most. Its answer is heard out."""
    before = len(house.service.turns)
    house.room.say(joined("Hey Jarvis.", 0.5, *[LONG_STORY] * 9))
    with suppress(TimeoutError):
        wait_until(lambda: house.service.turns[before:], 90)
        house.service.await_state("idle", seconds=90)


def first_to_be_killed(service):
    def score(process):
        return int(Path(f"/proc/{process.pid}/oom_score").read_text())

    return max(family(service.process.pid), key=score)


def models_but_the_llm(folder):
    folder.mkdir()
    for file in models_dir().iterdir():
        if file.is_file() and file.suffix != ".gguf":
            (folder / file.name).symlink_to(file)
    return folder


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--converted", action="store_true", help="spare the 700 MB download")
    options, peaks = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        models = models_dir() if options.converted else models_but_the_llm(Path(folder, "models"))
        with household(Path(folder), MODEL, {"HEARTH_MODELS": str(models)}) as house:
            service = house.service
            print(f"{'Peak MB':<44}{'Service':>8}{'In all':>8}")
            with peak_of("converting and loading the language model", house, peaks):
                wait_until((models / f"{MODEL}.gguf").exists, 1800, "the conversion")
                answers(house, *QUESTION)
            with peak_of("the soak's mishaps, and 30 s of speech", house, peaks):
                for mishap in MISHAPS:
                    house.take_turn(mishap)
                talk_at_length(house)
            with peak_of("then a login", house, peaks):
                log_in(service)
            with peak_of("the largest import, with logins and turns", house, peaks):
                importing = pool.submit(import_people, service)
                while not importing.done():
                    log_in(service)
                    house.take_turn()
                    house.room.wait(5)  # an import waits for turns
                importing.result()
            with peak_of("a question, while that is embedded", house, peaks):
                answers(house, *QUESTION)
            victim = first_to_be_killed(service) in service.children("llama_child")
    print(f"Turns: {dict(house.outcomes)}. The model server would be killed first: {victim}.")
    return 0 if max(peaks) < LIMIT_MB and victim else 1


if __name__ == "__main__":
    sys.exit(main())
