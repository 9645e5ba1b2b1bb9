"""`whirling-disk join`: play from a terminal."""

from typing import Annotated

import typer


def join(
    url: Annotated[
        str | None,
        typer.Argument(
            help="The join URL, or mqtt://HOST:PORT/ROOM. Without it, looks for boards nearby.",
            show_default=False,
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Your name. The same name returns to the same seat.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print states and replies as JSON Lines.")
    ] = False,
    claim: Annotated[
        bool, typer.Option("--claim", help="If the name is taken, ask the host for that place.")
    ] = False,
) -> None:
    """Play from this terminal, or from a pipe with one move a line."""
    # Imported here, so that starting a board does not pay for it.
    from controller.terminal.joining import play

    play(url, name, as_json=as_json, claim=claim)
