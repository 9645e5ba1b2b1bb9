"""The one place that states the version. pyproject.toml reads it from here."""

from typing import Annotated

import typer

VERSION = "2.0.0"


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"whirling-disk {VERSION}")
        raise typer.Exit


VersionFlag = Annotated[
    bool,
    typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True),
]
