"""The arguments of `hearth people`. Each command imports its work when called."""

from pathlib import Path
from typing import Annotated

import typer

from appliance.home import Home

Scope = Annotated[str, typer.Option(help="Whose people, such as `work` or `global`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]


def commands(home: Home) -> typer.Typer:
    app = typer.Typer(help="Import, list and export people.", no_args_is_help=True)

    @app.command("import")
    def import_file(file: Path, scope: Scope = "default", as_json: AsJson = False) -> None:
        """Add the people in a vCard file. Nothing that is stored is overwritten."""
        from appliance.commands.people import import_file

        import_file(home, file, scope, as_json=as_json)

    @app.command("list")
    def show(scope: Scope = "default", as_json: AsJson = False) -> None:
        """Print the scope's people, and those in `global`."""
        from appliance.commands.people import show

        show(home, scope, as_json=as_json)

    @app.command()
    def export(
        file: Annotated[Path | None, typer.Argument(help="A new file; else stdout.")] = None,
        scope: Scope = "default",
        as_json: AsJson = False,
    ) -> None:
        """Write the scope's own people as vCards."""
        from appliance.commands.people import export

        export(home, file, scope, as_json=as_json)

    return app
