import threading
from contextlib import closing
from unittest.mock import Mock

import pytest

from core.base.cancel import CancelToken
from core.base.errors import HearthError
from core.base.events import EventBus
from core.base.faults import Faults
from core.models import engine as engine_module
from core.models.engine import Engine, Unavailable
from core.models.store import Progress
from tests.room.room import wait_until


@pytest.fixture
def faults():
    return Faults(EventBus())


def test_a_turn_is_told_how_far_a_download_has_got_and_does_not_wait(faults):
    finish = threading.Event()

    def load(progress):
        progress(Progress("big", "downloading", 40, 100))
        finish.wait()
        return Mock()

    with closing(Engine("language model", load, faults)) as engine:
        loading = engine.keep_loaded()
        wait_until(lambda: engine.progress, 10)
        with pytest.raises(Unavailable, match="still downloading, 40 percent"):
            engine.get()
        finish.set()

        assert loading.result(10) is engine.get()


def test_a_part_that_failed_to_load_is_a_fault_until_a_retry_works(faults, monkeypatch):
    monkeypatch.setattr(engine_module, "RETRY_S", 0.01)
    seen = []

    def load(progress):
        seen.append(faults.current())
        if len(seen) == 1:
            raise HearthError("No network.")
        return Mock()

    with closing(Engine("voice", load, faults)) as engine:
        engine.keep_loaded()
        wait_until(lambda: engine.loaded, 10)

        assert (seen, faults.current()) == ([{}, {"voice": "No network."}], {})


def test_a_part_that_breaks_is_closed_and_replaced(faults):
    engine = Engine("voice", lambda progress: Mock(), faults)
    first = engine.get()

    with pytest.raises(HearthError, match="The voice failed"):
        engine.use(lambda part: 1 / 0, 10, CancelToken())

    assert engine.get() is not first
    wait_until(lambda: first.close.called, 10)


def test_a_part_that_keeps_breaking_is_a_fault_until_it_works(faults):
    engine = Engine("voice", lambda progress: Mock(), faults)
    for expected in ([], ["voice in use"]):
        with pytest.raises(HearthError):
            engine.use(lambda part: 1 / 0, 10, CancelToken())
        assert list(faults.current()) == expected

    engine.use(lambda part: None, 10, CancelToken())

    assert faults.current() == {}


def test_a_part_that_cannot_warm_up_is_closed_and_the_fault_names_a_cause(faults):
    part = Mock()
    engine = Engine("voice", lambda progress: part, faults)
    engine.when_loaded(Mock(side_effect=MemoryError))

    with pytest.raises(Unavailable):
        engine.get()

    assert part.close.called
    assert faults.current() == {"voice": "The voice did not load (MemoryError)."}


def test_a_late_failure_of_a_replaced_part_leaves_its_successor_loaded(faults):
    engine = Engine("voice", lambda progress: Mock(), faults)
    successors = []

    def work(part):
        engine.reload()
        successors.append(engine.get())
        raise RuntimeError("closed")

    with pytest.raises(HearthError):
        engine.use(work, 10, CancelToken())

    assert [engine.loaded] == successors


def test_a_model_that_was_given_up_while_it_loaded_is_closed_and_never_warmed(faults):
    finish, part = threading.Event(), Mock()
    engine = Engine("voice", lambda progress: finish.wait() and part, faults)
    engine.when_loaded(warm := Mock())
    engine.keep_loaded()

    engine.close()
    finish.set()

    wait_until(lambda: part.close.called, 10)
    assert not warm.called


def test_a_part_set_aside_is_closed_and_excused_and_then_comes_back(faults):
    with closing(Engine("language model", lambda _: Mock(), faults)) as engine:
        first = engine.keep_loaded().result(10)

        with engine.set_aside("Later."):
            first.close.assert_called_once()
            engine.reload()
            with pytest.raises(Unavailable, match="Later"):
                engine.get()
            assert not engine.loaded
            assert not faults.current()

        assert wait_until(lambda: engine.loaded, 10) is not first
