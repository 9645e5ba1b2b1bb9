"""`whirling-disk owner`: a way in to a running board's lists and results, with or without a TV."""

import json
from typing import Annotated

import typer

from display.cli.data_dir import DataDirOption, chosen_data_dir
from display.cli.printing import say
from display.server.owner.way_in import running_boards
from engine.errors import SetupError


def owner(
    context: typer.Context,
    data_dir: DataDirOption = None,
    room: Annotated[
        str | None, typer.Option(help="Which board, if several are running.", metavar="CODE")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None:
    """Print a private link that opens your puzzles and results in any browser."""
    folder = chosen_data_dir(context, data_dir)
    room = room or context.find_root().params.get("room")
    try:
        running = running_boards(folder)
    except PermissionError:
        raise SetupError(f"the board in {folder} is another account's; run this as it") from None
    if not running:
        raise SetupError(f"no board is running with the data folder {folder}; start one first")
    found = [board for board in running if not room or board.room == room.upper()]
    if len(found) != 1:
        codes = ", ".join(board.room for board in running)
        raise SetupError(f"choose one of the running boards with --room: {codes}")
    [board] = found
    say(json.dumps({"url": board.url, "code": board.code}) if as_json else board.url)
