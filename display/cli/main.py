"""The entry point. A user's mistake is one line on standard error, never a traceback."""

import sys

import typer

from display.cli import puzzles
from display.cli.doctor import doctor
from display.cli.flag_help import command_with_plain_flags
from display.cli.join import join
from display.cli.owner import owner
from display.cli.play import play
from display.cli.results import results
from display.cli.voice import voice
from engine.errors import SetupError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play)
app.command()(join)
app.command()(doctor)
app.command()(owner)
app.command()(results)
app.command()(voice)
app.add_typer(puzzles.app, name="puzzles")


def main() -> None:
    try:
        status = command_with_plain_flags(app)(prog_name="whirling-disk", standalone_mode=False)
    except (SetupError, OSError) as error:
        status = _complain(str(error), 1)
    except typer.Abort:
        status = 130
    except typer.TyperException as error:
        status = _complain(getattr(error, "format_message", error.__str__)(), 2)
    sys.exit(status)


def _complain(message: str, status: int) -> int:
    if message:
        print("whirling-disk:", *message.split(), file=sys.stderr)
    return status
