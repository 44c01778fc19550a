import os

import psutil

from appliance.listening.silero import fresh_silero


def test_silero_waits_for_no_other_thread():
    def threads():
        return {thread.id for thread in psutil.Process().threads()}

    before, silero = threads(), fresh_silero()

    assert silero.process_samples([0.0] * 512) < 0.1
    assert threads() <= before
    assert "OMP_THREAD_LIMIT" not in os.environ
