import asyncio

import pytest

from appliance.web import pacing
from appliance.web.pacing import ONE_BROWSER, Paced

CROWD = 20


async def ignore(message):
    pass


@pytest.mark.parametrize(
    ("clients", "busy", "rests"),
    [(CROWD, True, CROWD - 1 - ONE_BROWSER), (CROWD, False, 0), (ONE_BROWSER + 1, True, 0)],
)
def test_only_a_crowd_is_held_back_and_only_during_a_turn(monkeypatch, clients, busy, rests):
    sleep, rested, under_way, most = asyncio.sleep, [], set(), []
    monkeypatch.setattr(pacing, "_LONGEST_HOLD_S", 60)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: rested.append(seconds) or sleep(0))

    async def app(scope, receive, send):
        under_way.add(scope)
        await sleep(0)
        most.append(len(under_way))
        under_way.remove(scope)

    async def visit():
        paced = Paced(app, lambda: busy)
        await asyncio.gather(*(paced(client, None, ignore) for client in range(clients)))

    asyncio.run(visit())
    assert (most, len(rested)) == ([1] * clients, rests)


def test_a_request_that_waits_fails_or_is_dropped_holds_nobody_up():
    async def app(scope, receive, send):
        if scope == "waits":
            await asyncio.Event().wait()
        return 1 / (scope != "fails")

    async def visit():
        paced = Paced(app, lambda: True)
        waits, dropped, fails, works = (
            asyncio.create_task(paced(kind, None, ignore))
            for kind in ("waits", "dropped", "fails", "works")
        )
        await asyncio.sleep(0)
        dropped.cancel()
        await asyncio.wait_for(works, 60)
        return waits.done(), type(fails.exception())

    assert asyncio.run(visit()) == (False, ZeroDivisionError)
