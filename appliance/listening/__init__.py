"""The wake word, and the end of speech."""
