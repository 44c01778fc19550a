"""Finding one recipe among many: python -m bench.recipes [COUNT]."""

import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from starlette.testclient import TestClient

from appliance.home import Home
from appliance.service import Abilities, Headless
from appliance.service.web import web_app
from appliance.state import State
from core.base.events import EventBus
from core.language.patterns import compile_all
from core.storage.files import write_json

API = "/api/plugin/recipes"
STYLES = [
    "spicy",
    "smoky",
    "creamy",
    "quick",
    "sticky",
    "crispy",
    "herby",
    "lemony",
    "rustic",
    "golden",
    "sweet",
    "green",
]
FOODS = [
    "chicken",
    "leek",
    "salmon",
    "lentil",
    "pork",
    "tofu",
    "squash",
    "bean",
    "lamb",
    "prawn",
    "mushroom",
    "beef",
    "pea",
    "cod",
]
DISHES = [
    "pie",
    "stew",
    "curry",
    "soup",
    "salad",
    "bake",
    "tart",
    "risotto",
    "noodles",
    "pilaf",
    "burger",
    "wrap",
    "gratin",
]


def main(count):
    chance = random.Random(1)
    every = [f"{style} {food} {dish}" for style in STYLES for food in FOODS for dish in DISHES]
    titles = chance.sample(every, count)
    steps = ["Stir it all together in a large pan, and simmer for 10 minutes, until soft."] * 8
    recipes = [
        {
            "title": it,
            "ingredients": [f"200 g {f}" for f in chance.sample(FOODS, 10)],
            "steps": steps,
        }
        for it in titles
    ]
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        write_json(home.settings, {"LLM_PROVIDER": "none"})
        with (
            closing(Headless(Abilities(home, EventBus()))) as hearth,
            TestClient(web_app(hearth, lambda: State.IDLE)) as http,
        ):
            http.headers["X-API-Key"] = home.api_key()
            ask = hearth.typed_turns.ask
            report(
                "import", lambda it: http.post(f"{API}/import", content=it), [json.dumps(recipes)]
            )
            report("the service's own start", lambda _: start(hearth), [None])
            some = titles[:20]
            report("search", lambda it: http.get(f"{API}/recipes", params={"q": it}), some)
            report("let's make", lambda it: ask(f"let's make the {it}"), some)
            report("next", ask, ["next"] * 7)
            report("make with", lambda it: ask(f"what can I make with {it} and peas"), FOODS)
            report("not in the book", lambda it: ask(f"open the {it} trifle recipe"), FOODS)


def start(hearth):
    """What the service does before its first request. A bare `hearth ask` pays for it each time."""
    compile_all()
    hearth.abilities.interpreter.warm_up()


def report(name, work, inputs):
    took = []
    for one in inputs:
        began = time.process_time()
        work(one)
        took.append(1000 * (time.process_time() - began))
    print(f"{name}: median {statistics.median(took):.0f} ms of CPU, most {max(took):.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
