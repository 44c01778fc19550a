"""The scopes that tools import. One that a manifest declares is here while its plugin is loaded."""

from contextvars import ContextVar

STANDING = (
    "memory", "goal", "knowledge", "people", "email", "bitcoin", "gcal", "discord", "telegram"
)  # fmt: skip

scope_private: ContextVar[bool] = ContextVar("scope_private", default=False)
scope_rag: ContextVar[str | None] = ContextVar("scope_rag", default=None)
globals().update(
    {f"scope_{key}": ContextVar(f"scope_{key}", default="default") for key in STANDING}
)
