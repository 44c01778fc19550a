"""A plugin's `plugin.json`, as far as the host acts on it. Other keys are ignored."""

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)

Files = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class Daemon(BaseModel):
    entry: str | None = None


class Capabilities(BaseModel):
    hooks: dict[str, str] = {}
    tools: Files = []
    intents: Files = []
    daemon: Daemon = Daemon()


class Manifest(BaseModel):
    name: str = Field(min_length=1)
    priority: int = 50
    default_enabled: bool = False
    capabilities: Capabilities = Capabilities()

    @field_validator("priority", mode="wrap")
    @classmethod
    def _usable_priority(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            return 50
