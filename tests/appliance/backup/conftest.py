import pytest

from tests.chatting import quick_argon  # noqa: F401
from tests.homes import lived_in


@pytest.fixture(autouse=True)
def _quick(quick_argon):  # noqa: F811
    pass


@pytest.fixture
def home(tmp_path):
    return lived_in(tmp_path / "old")
