"""What the peer's Whisper writes for some recordings, a line for each. Runs in its environment.

usage: peer_transcripts.py WHISPER_CT2_FOLDER RECORDING...
"""

import os
import sys

from faster_whisper import WhisperModel

if __name__ == "__main__":
    whisper = WhisperModel(sys.argv[1], compute_type="int8", cpu_threads=os.cpu_count())
    for path in sys.argv[2:]:
        segments, _ = whisper.transcribe(path, language="en", beam_size=1)
        print(" ".join(segment.text.strip() for segment in segments), flush=True)
