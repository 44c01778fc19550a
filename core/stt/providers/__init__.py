"""What a speech recogniser is."""
