import pytest

from tests.chatting import PASSPHRASE, quick_argon, say  # noqa: F401


@pytest.fixture
def chats(mind, quick_argon):  # noqa: F811
    """With an open vault, and an ordinary chat named Diary."""
    mind.chats.vault.set_up(PASSPHRASE)
    say(mind, "Diary", "dear diary")
    return mind.chats
