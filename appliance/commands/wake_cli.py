"""The arguments of `hearth wake`. Each command imports its work when called."""

from pathlib import Path
from typing import Annotated

import typer

from appliance.home import Home


def commands(home: Home) -> typer.Typer:
    app = typer.Typer(help="Give Hearth a wake phrase of your own.", no_args_is_help=True)

    @app.command()
    def learn(
        phrase: str,
        recordings: Annotated[list[Path] | None, typer.Argument(metavar="[RECORDING]...")] = None,
    ) -> None:
        """Learn PHRASE, and return once it is in use. Recordings of it fit it to your voices."""
        from appliance.commands.wake import learn

        learn(home, phrase, recordings or [])

    @app.command()
    def upload(
        model: Annotated[Path, typer.Argument(help="The .tflite file.")],
        manifest: Annotated[Path | None, typer.Argument(help="Its .json file.")] = None,
        phrase: Annotated[str, typer.Option(help="What it hears, if there is no manifest.")] = "",
    ) -> None:
        """Test a microWakeWord model that was trained elsewhere, and use it."""
        from appliance.commands.wake import upload

        upload(home, model, manifest, phrase)

    @app.command("list")
    def show() -> None:
        """Print the names that WAKE_WORD can have."""
        from appliance.commands.wake import show

        show(home)

    @app.command()
    def forget(phrase: str) -> None:
        """Delete a phrase of your own. If it is in use, "Hey Jarvis" takes over."""
        from appliance.commands.wake import forget

        forget(home, phrase)

    return app
