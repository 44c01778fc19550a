"""Text to speech: from a reply to spoken chunks."""
