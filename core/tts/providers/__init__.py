"""What a voice is, and the one that Hearth ships."""
