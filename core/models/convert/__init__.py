"""From a safetensors checkpoint to a file that whisper.cpp or llama.cpp loads."""
