"""Results as one table, in CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from display.server.saving.results import Finished
from engine.language.catalogue import Catalogue
from engine.protocol.result import Ending, GameResult

_COLUMNS = {
    "game": "owner.column.game",
    "finished": "owner.column.finished",
    "title": "owner.column.title",
    "kind": "owner.column.kind",
    "name": "owner.column.name",
    "team": "owner.column.team",
    "place": "owner.column.place",
    "points": "owner.column.points",
    "category": "owner.column.category",
    "clue": "owner.column.clue",
    "phrase": "owner.column.phrase",
    "author": "owner.column.author",
    "hidden": "owner.column.hidden",
    "tries": "owner.column.tries",
    "complete": "owner.column.complete",
}
# Also after a comma or a semicolon: a spreadsheet set to split on the other starts a cell there.
_FORMULA = re.compile(r"(?:^|(?<=[,;\t\r\n]))(?=\"*[=+\-@＝＋－＠])|^(?=\s)")
_NUMBER_OR_DATE = re.compile(r"(?=.*\d)[\d\s.,/:%()$€£eE+-]+|true|false", re.IGNORECASE)
_ENDINGS: dict[Ending | None, str] = {
    Ending.SKIPPED: "owner.row.skipped",
    Ending.UNFINISHED: "owner.row.unfinished",
}

_Cells = dict[str, str | int | None]


def results_csv(games: Iterable[Finished], words: Catalogue, separator: str = ",") -> bytes:
    """It starts with a byte order mark, without which Excel does not read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(map(words.say, _COLUMNS.values()))
    for number, finished in enumerate(games, 1):
        when = f"{finished.at.astimezone():%Y-%m-%d %H:%M}"
        for row in _rows(finished.game, words):
            cells = {
                key: as_text(cell) if isinstance(cell, str) else cell for key, cell in row.items()
            }
            writer.writerow(map({**cells, "game": number, "finished": when}.get, _COLUMNS))
    return text.getvalue().encode("utf-8-sig", "replace")


def as_text(text: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would take for a formula or a number."""
    guarded = _FORMULA.sub("'", text)
    return f"'{guarded}" if _NUMBER_OR_DATE.fullmatch(guarded) else guarded


def _rows(game: GameResult, words: Catalogue) -> Iterator[_Cells]:
    def row(kind: str, **cells: str | int | None) -> _Cells:
        complete = words.say("owner.yes" if game.complete else "owner.no")
        return {"title": game.title, "kind": words.say(kind), "complete": complete, **cells}

    for player in game.players:
        place = 1 + sum((p.won, p.total) > (player.won, player.total) for p in game.players)
        yield row("owner.row.podium", name=player.name, place=place, points=player.total)
    for guest in game.guests:
        place = 1 + sum(other.points > guest.points for other in game.guests)
        yield row(
            "owner.row.guest", name=guest.name, team=guest.team, place=place, points=guest.points
        )
    for puzzle in game.puzzles:
        about = {key: getattr(puzzle, key) for key in ("category", "clue", "phrase", "author")}
        if not puzzle.solvers:
            yield row(_ENDINGS.get(puzzle.outcome, "owner.row.unsolved"), **about)
        for place, solver in enumerate(puzzle.solvers, 1):
            yield row(
                "owner.row.solved", name=solver.name, place=place, hidden=solver.hidden, **about
            )
        for miss in puzzle.missed:
            yield row("owner.row.missed", name=miss.name, tries=" / ".join(miss.tries), **about)
