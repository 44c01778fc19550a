"""The `hearth` command. Each command imports its work when called, so the quick ones stay quick."""

import io
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from appliance.commands import backup_cli, people_cli, plugin_cli, wake_cli
from appliance.home import Home
from appliance.system.malloc import collect_seldom, keep_the_heap_small, pause_collecting
from core.base.errors import HearthError
from core.base.paths import PROJECT_ROOT

Words = Annotated[list[str] | None, typer.Argument(metavar="TEXT")]

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
config = typer.Typer(help="Read and change settings.", no_args_is_help=True)
app.add_typer(config, name="config")

home = Home(PROJECT_ROOT)
app.add_typer(people_cli.commands(home), name="people")
app.add_typer(plugin_cli.commands(home), name="plugin")
app.add_typer(wake_cli.commands(home), name="wake")
app.add_typer(backup_cli.commands(home))


def _print_version(asked: bool) -> None:
    if asked:
        from core.base.version import VERSION

        print(VERSION)
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Hearth, a kitchen voice assistant."""


@app.command()
def run(
    host: Annotated[str, typer.Option(help="A loopback address serves plain HTTP.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65_535)] = 8073,
) -> None:
    """Run the appliance."""
    pause_collecting()
    from appliance.backup.restart import restartable
    from appliance.commands.run import run

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # the usual way for a service to end
    with restartable(home):
        run(home, host, port)


@app.command()
def ask(
    words: Words = None,
    audio: Annotated[Path | None, typer.Option(help="What was said after the wake word.")] = None,
    chat: Annotated[str | None, typer.Option(help="A chat other than the active one.")] = None,
    out: Annotated[Path | None, typer.Option(help="Speak the reply into this WAV file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole turn.")] = False,
) -> None:
    """Take one turn, with no sound card. With no TEXT or --audio, a turn per line of stdin."""
    from appliance.commands.ask import ask

    text = " ".join(words) if words else None
    raise typer.Exit(0 if ask(home, text, audio, chat, out, as_json=as_json) else 1)


@app.command()
def match(words: Words = None) -> None:
    """Print the tool call that TEXT would make. With no TEXT, each line of stdin's."""
    from appliance.commands.match import match

    match(home, " ".join(words) if words else None)


@config.command("get")
def config_get(key: str) -> None:
    """Print one setting."""
    from appliance.commands.config import show_one

    show_one(home, key)


# A value may begin with a dash, and have an h in it.
@config.command(
    "set", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
def config_set(key: str, value: str) -> None:
    """Change one setting. A running Hearth uses it at once."""
    from appliance.commands.config import change

    change(home, key, value)


@config.command("list")
def config_list() -> None:
    """Print every setting."""
    from appliance.commands.config import show_all

    show_all(home)


@app.command()
def key() -> None:
    """Print the key that scripts send as X-API-Key."""
    print(home.api_key())


@app.command()
def code() -> None:
    """Print a code that sets the page's password. It works once, for five minutes."""
    from appliance.access.codes import Codes

    home.api_key()  # makes the home, with its permissions
    print(Codes(home.code).issue(resets=True))


models = typer.Typer(invoke_without_command=True)
app.add_typer(models, name="models")


@models.callback()
def models_default(context: typer.Context) -> None:
    """List and fetch models."""
    if context.invoked_subcommand is None:
        models_list()


@models.command("list")
def models_list() -> None:
    """Show each model's source, licence and size, and whether it is here."""
    from appliance.commands.models import show

    show(home)


@models.command("fetch")
def models_fetch(names: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Download these models of the catalogue, or with no NAMES those that the settings use."""
    from appliance.commands.models import fetch

    fetch(home, names or [])


@app.command()
def doctor(
    report: Annotated[
        bool, typer.Option("--report", help="Time this board instead, and save a report.")
    ] = False,
    out: Annotated[Path | None, typer.Option(help="The report's file.")] = None,
) -> None:
    """Find what is wrong, and name each fix. Checks sound, GPIO, models, disk and clock."""
    if report or out:
        from appliance.commands.report import write_report

        write_report(home, out)
        return
    from appliance.commands.doctor import examine

    raise typer.Exit(0 if examine(home) else 1)


def main() -> None:
    keep_the_heap_small()
    collect_seldom()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that is not UTF-8
    # Importing lgpio moves the process to this folder, and plugins count on its being the home.
    os.environ["LG_WD"] = str(home.root)
    status = _run()
    with suppress(OSError):  # a closed pipe
        sys.stdout.flush()
    # Python's own exit would wait for ever on a plugin's thread, and abort on one inside a model.
    os._exit(status)


def _run() -> int:
    try:
        app(prog_name="hearth")
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except HearthError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"{error.filename}: {error.strerror}." if error.filename else error, file=sys.stderr)
    return 1
