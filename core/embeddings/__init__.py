"""Text to vectors, for searching by meaning."""
