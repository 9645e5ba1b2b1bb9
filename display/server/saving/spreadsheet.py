"""Results as one table, in CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from display.server.saving.results import Finished
from display.server.saving.scorecards import scorecards
from engine.language.catalogue import Catalogue
from engine.protocol.result import Ending, GameResult

COLUMNS = (
    "game", "finished", "title", "kind", "name", "team", "place", "points", "category", "clue",
    "phrase", "author", "hidden", "tries", "complete", "event", "solved", "played",
)  # fmt: skip
# Also after a comma or a semicolon: a spreadsheet set to split on the other starts a cell there.
_FORMULA = re.compile(r"(?:^|(?<=[,;\t\r\n]))(?=\"*[=+\-@＝＋－＠])|^(?=\s)")
_NUMBER_OR_DATE = re.compile(r"(?=.*\d)[\d\s.,/:%()$€£eE+-]+|true|false", re.IGNORECASE)
_ENDINGS: dict[Ending | None, str] = {
    Ending.SKIPPED: "results.row.skipped",
    Ending.UNFINISHED: "results.row.unfinished",
}

Value = str | int | datetime | None
_Cells = dict[str, Value]


def heading_of(column: str, words: Catalogue) -> str:
    return words.say(f"results.column.{column}")


def result_rows(games: Iterable[Finished], words: Catalogue) -> Iterator[_Cells]:
    """Each by its `COLUMNS`, with local times."""
    for number, finished in enumerate(games, 1):
        when = finished.at.astimezone().replace(tzinfo=None)
        yield from (
            {**row, "game": number, "finished": when} for row in _rows(finished.game, words)
        )


def results_csv(games: Iterable[Finished], words: Catalogue) -> bytes:
    """It starts with a byte order mark, without which Excel does not read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(heading_of(column, words) for column in COLUMNS)
    for row in result_rows(games, words):
        cells = {key: as_text(cell) if isinstance(cell, str) else cell for key, cell in row.items()}
        writer.writerow(
            map({**cells, "finished": f"{row['finished']:%Y-%m-%d %H:%M}"}.get, COLUMNS)
        )
    return text.getvalue().encode("utf-8-sig", "replace")


def as_text(text: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would take for a formula or a number."""
    guarded = _FORMULA.sub("'", text)
    return f"'{guarded}" if _NUMBER_OR_DATE.fullmatch(guarded) else guarded


def _rows(game: GameResult, words: Catalogue) -> Iterator[_Cells]:
    def row(kind: str, **cells: Value) -> _Cells:
        complete = words.say("results.yes" if game.complete else "results.no")
        whole: _Cells = {"event": game.event, "title": game.title, "complete": complete}
        return {**whole, "kind": words.say(kind), **cells}

    for player in game.players:
        place = 1 + sum((p.won, p.total) > (player.won, player.total) for p in game.players)
        yield row("results.row.podium", name=player.name, place=place, points=player.total)
    marks = {c.name: {"solved": c.solved, "played": c.played} for c in scorecards(game)}
    for guest in game.guests:
        place = 1 + sum(other.points > guest.points for other in game.guests)
        yield row(
            "results.row.guest",
            name=guest.name,
            team=guest.team,
            place=place,
            points=guest.points,
            **marks.get(guest.name, {}),
        )
    for puzzle in game.puzzles:
        about = {key: getattr(puzzle, key) for key in ("category", "clue", "phrase", "author")}
        if not puzzle.solvers:
            yield row(_ENDINGS.get(puzzle.outcome, "results.row.unsolved"), **about)
        for place, solver in enumerate(puzzle.solvers, 1):
            yield row(
                "results.row.solved",
                name=solver.name,
                place=place,
                hidden=solver.hidden,
                tries=" / ".join(solver.tries),
                **about,
            )
        for miss in puzzle.missed:
            yield row("results.row.missed", name=miss.name, tries=" / ".join(miss.tries), **about)
