"""Failures that are meant for the owner's eyes."""


class HearthError(Exception):
    """Its message is one line that says what happened and what to do."""
