import pytest


@pytest.fixture
def people(mind):
    """The owner's view of the default scope."""
    return mind.memory.owners_people("default")


@pytest.fixture
def in_chat(mind):
    """`with in_chat(people_scope="work"):` is a turn in a chat that has those settings."""

    def enter(private=False, **settings):
        turn = mind.turns.new()
        turn.private, turn.settings = private, settings
        return mind.turns.running(turn)

    return enter
