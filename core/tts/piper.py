"""Piper, set up to share a small machine."""

import json
import os
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice

from core.errors import HearthError
from core.sound import Sound
from core.tts.pronounce import pronounce

_AUDIBLE = 0.004
_LEAD_S, _TAIL_S = 0.02, 0.08  # enough for a soft "f" at either end


class Piper:
    def __init__(self, model: Path) -> None:
        self.voice = model.stem
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(len(os.sched_getaffinity(0)), 4)
        # Spinning would take cores from the language model, and the arena never shrinks.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no base class
            raise HearthError(f"{model} is not a Piper voice. Check TTS_VOICE.") from error
        self._piper = PiperVoice(session, config)

    def synthesise(self, text: str) -> Sound:
        """The words without the silence around them; pauses are the caller's to place."""
        rate = self._piper.config.sample_rate
        sentences = [chunk.audio_float_array for chunk in self._piper.synthesize(pronounce(text))]
        samples = np.concatenate([np.zeros(0, np.float32), *sentences])
        audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
        if not audible.size:
            return Sound.silence(0, rate)
        start = max(audible[0] - round(_LEAD_S * rate), 0)
        return Sound(samples[start : audible[-1] + round(_TAIL_S * rate)], rate)

    def close(self) -> None:
        """onnxruntime frees the model with this object."""
