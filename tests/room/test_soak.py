"""The short form of bench/soak.py: every mishap. Memory is left to the long one."""

import pytest

from bench.household import household
from bench.soak import soak


@pytest.mark.timeout(600)
def test_after_every_mishap_it_listens_and_holds_no_more_than_it_did(tmp_path):
    with household(tmp_path, "smollm2-135m") as house:
        result = soak(house, turns=8, early_turn=4)

    assert result.listening
    assert {"unplugs", "killed model servers", "plugins that exited"} <= set(+house.mishaps)
    assert {"threads", "file handles", "processes"}.isdisjoint(result.grown)
