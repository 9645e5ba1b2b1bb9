"""`whirling-disk results`: the finished games in a data folder, while a board runs or after."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from display.cli.data_dir import usual_data_dir
from display.cli.printing import say
from display.server.saving.results import Finished, Results
from display.server.saving.spreadsheet import results_csv
from engine.errors import SetupError
from engine.language.bundled import catalogue
from engine.protocol.result import PuzzleResult

_MOST_SOLVERS_SHOWN = 5


def results(
    context: typer.Context,
    data_dir: Annotated[
        Path | None, typer.Option(help="The board's data folder.", metavar="DIR")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")] = False,
) -> None:
    """Show the finished games, oldest first. It gives their answers away."""
    if as_json and as_csv:
        raise SetupError("choose one of --json and --csv")
    named = data_dir or (context.parent and context.parent.params.get("data_dir"))
    if named and Path(named).exists() and not Path(named).is_dir():
        raise SetupError(f"{named} is a file; --data-dir takes the folder")
    folder = Path(named or usual_data_dir())
    found, unreadable = Results(folder).read()
    for path in unreadable:
        print(f"whirling-disk: {path} cannot be read, and is left out", file=sys.stderr)
    games = list(found.values())
    if as_json:
        entries = [{"finished": f"{g.at:%Y-%m-%dT%H:%M:%SZ}", **asdict(g.game)} for g in games]
        print(json.dumps({"games": entries}, indent=2))
    elif as_csv:
        sys.stdout.buffer.write(results_csv(games, catalogue()).encode(errors="replace"))
    else:
        text = "\n\n".join("\n".join(_report(*game)) for game in enumerate(games, 1))
        say(text or f"There is no finished game in {folder}.")


def _report(number: int, finished: Finished) -> Iterator[str]:
    game, money = finished.game, catalogue().money
    about = (f"{finished.at.astimezone():%Y-%m-%d %H:%M}", game.title, game.rules)
    yield f"Game {number}: {', '.join(filter(None, about))}"
    if game.players:
        yield "  Podiums"
    for player in sorted(game.players, key=lambda player: -player.total):
        members = f" ({', '.join(player.members)})" if player.members else ""
        won = ", winner" if player.won else ""
        yield f"    {money(player.total, game.unit):>9}  {player.name}{members}{won}"
    yield "  Guests"
    yield from (f"    {guest.points:>9,}  {guest.name}" for guest in game.guests)
    yield "  Puzzles"
    for puzzle in game.puzzles:
        yield f"    {puzzle.phrase}{f' ({puzzle.category})' if puzzle.category else ''}"
        yield f"      {_solvers(puzzle)}"


def _solvers(puzzle: PuzzleResult) -> str:
    shown, rest = puzzle.solvers[:_MOST_SOLVERS_SHOWN], puzzle.solvers[_MOST_SOLVERS_SHOWN:]
    names = ", ".join(f"{solver.name} ({solver.hidden}% hidden)" for solver in shown)
    return f"solved by {names}{f' and {len(rest)} more' if rest else ''}" if names else "not solved"
