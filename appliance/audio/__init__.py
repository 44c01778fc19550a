"""The microphone, the speaker, and what passes between them."""
