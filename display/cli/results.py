"""`whirling-disk results`: the games in a data folder, while a board runs or after."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

import typer

from display.cli.data_dir import DataDirOption, chosen_data_dir
from display.cli.printing import say
from display.server.saving.results import Finished, ResultFiles
from display.server.saving.scorecards import by_guest
from display.server.saving.spreadsheet import results_csv
from engine.errors import SetupError
from engine.language.bundled import catalogue
from engine.protocol.result import Ending, Miss, PuzzleResult

_MOST_NAMES = 5
_ENDINGS: dict[Ending | None, str] = {Ending.SKIPPED: "skipped", Ending.UNFINISHED: "not finished"}


def results(
    context: typer.Context,
    data_dir: DataDirOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")] = False,
) -> None:
    """Show the games' results, oldest first. It gives their answers away."""
    if as_json and as_csv:
        raise SetupError("choose one of --json and --csv")
    folder = chosen_data_dir(context, data_dir)
    found, unreadable = ResultFiles(folder).read()
    for path in unreadable:
        print(f"whirling-disk: {path} cannot be read, and is left out", file=sys.stderr)
    games = list(found.values())
    if as_json:
        entries = [{"finished": f"{g.at:%Y-%m-%dT%H:%M:%SZ}", **asdict(g.game)} for g in games]
        print(json.dumps({"games": entries}, indent=2))
    elif as_csv:
        sys.stdout.buffer.write(results_csv(games, catalogue()))
    else:
        text = "\n\n".join("\n".join(_report(*game)) for game in enumerate(games, 1))
        say(text or f"There is no finished game in {folder}.")


def _report(number: int, finished: Finished) -> Iterator[str]:
    game, money = finished.game, catalogue().money
    when = f"{finished.at.astimezone():%Y-%m-%d %H:%M}"
    about = (when, game.event or game.title, game.rules, "" if game.complete else "unfinished")
    yield f"Game {number}: {', '.join(filter(None, about))}"
    if game.players:
        yield "  Podiums"
    for player in sorted(game.players, key=lambda player: -player.total):
        members = f" ({', '.join(player.members)})" if player.members else ""
        won = ", winner" if player.won else ""
        yield f"    {money(player.total, game.unit):>9}  {player.name}{members}{won}"
    yield "  Guests"
    marks = {name: f" (solved {got} of {of})" for name, (got, of) in by_guest(game).items()}
    yield from (f"    {g.points:>9,}  {g.name}{marks.get(g.name, '')}" for g in game.guests)
    yield "  Puzzles"
    for puzzle in game.puzzles:
        yield f"    {puzzle.phrase}{f' ({puzzle.category})' if puzzle.category else ''}"
        yield f"      {_outcome(puzzle)}"
        if puzzle.missed:
            yield f"      missed by {_some([_with_tries(miss) for miss in puzzle.missed])}"


def _outcome(puzzle: PuzzleResult) -> str:
    solvers = _some([f"{solver.name} ({solver.hidden}% hidden)" for solver in puzzle.solvers])
    if ending := _ENDINGS.get(puzzle.outcome):
        return f"{ending}, after {solvers} solved it" if solvers else ending
    return f"solved by {solvers}" if solvers else "not solved"


def _with_tries(miss: Miss) -> str:
    return f"{miss.name} ({' / '.join(miss.tries)})" if miss.tries else miss.name


def _some(names: list[str]) -> str:
    rest = len(names[_MOST_NAMES:])
    return ", ".join(names[:_MOST_NAMES]) + (f" and {rest} more" if rest else "")
