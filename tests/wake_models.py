"""A microWakeWord model, as if it had been trained elsewhere."""

from importlib.resources import files
from pathlib import Path

MODEL = Path(str(files("pymicro_wakeword") / "models/hey_mycroft.tflite"))
MANIFEST = MODEL.with_suffix(".json")
