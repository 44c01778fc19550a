"""One turn of conversation: history, tools and the language model."""
