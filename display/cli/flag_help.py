"""Typer's help shows `<bool>` after each flag, as if it took a value."""

from typing import Any

import typer


def command_with_plain_flags(app: typer.Typer) -> Any:
    command = typer.main.get_command(app)
    _hide_bool(command)
    return command


def _hide_bool(command: Any) -> None:
    for parameter in command.get_params(typer.Context(command)):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _hide_bool(subcommand)
