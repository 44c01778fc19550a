"""The household's own recordings of the phrase. They are only ever in memory."""

import io
from collections.abc import Sequence

import numpy as np

from appliance.own_phrase.scenes import SLICE, levels_of, trimmed
from core.base.errors import HearthError
from core.base.sound import SPEECH_RATE, Samples, Sound

MOST, LONGEST_S, LARGEST = 20, 15, 10 * 2**20

_PAUSE_SLICES, _SHORTEST_SLICES, _LONGEST_SLICES = 20, 12, 150


def decoded(files: Sequence[tuple[str, bytes]]) -> dict[str, list[Samples]]:
    """For each file's name, what was said in it between pauses."""
    check_sizes([len(content) for _, content in files])
    found: dict[str, list[Samples]] = {}
    for name, content in files:
        sound = Sound.decode(io.BytesIO(content), name, LONGEST_S).at(SPEECH_RATE)
        if not (sayings := _sayings(sound)):
            raise HearthError(f"{name} has no phrase said by itself. Record it somewhere quiet.")
        found.setdefault(name, []).extend(sayings)
    return found


def check_sizes(sizes: Sequence[int]) -> None:
    if len(sizes) > MOST:
        raise HearthError(f"Give at most {MOST} recordings. Three for each person are plenty.")
    if sum(sizes) > LARGEST:
        raise HearthError(f"The recordings come to over {LARGEST // 2**20} MB. Trim them.")


def _sayings(sound: Samples) -> list[Samples]:
    levels = levels_of(sound)
    if not levels.any():
        return []
    background = np.percentile(levels, 10)
    least = np.clip(3 * background, 0.05 * levels.max(), 0.3 * levels.max())
    loud = np.flatnonzero(levels > least)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > _PAUSE_SLICES) + 1)
    return [
        trimmed(sound[max(run[0] - 3, 0) * SLICE : (run[-1] + 3) * SLICE])
        for run in runs
        if _SHORTEST_SLICES <= run[-1] - run[0] <= _LONGEST_SLICES
    ]
