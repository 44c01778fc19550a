"""The `credentials` that plugins import."""

from typing import cast

from core.credentials import Credentials
from core.front import Front

credentials = cast(Credentials, Front())
