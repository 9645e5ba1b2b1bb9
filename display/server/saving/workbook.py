"""Results as an xlsx workbook. Its cells have types, so it opens alike in every country."""

import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from xlsxwriter import Workbook

from display.server.saving.results import Finished
from display.server.saving.scorecards import Attempt, marked_puzzles, scorecards
from display.server.saving.spreadsheet import COLUMNS, Value, heading_of, result_rows
from engine.language.catalogue import Catalogue
from engine.protocol.result import GameResult

_ABOUT_A_MISS = ("event", "finished", "name", "phrase", "tries", "category", "clue")
_WIDEST_PIXELS = 320
_STYLES = {
    "heading": {"bold": True, "bg_color": "#E6E3F7", "bottom": 1},
    "time": {"num_format": "yyyy-mm-dd hh:mm", "align": "left"},
    "solved": {"bg_color": "#DDF3E1", "num_format": "@"},
    "missed": {"bg_color": "#FFD3D7", "num_format": "@"},
    "text": {"num_format": "@"},  # So that it stays text if someone edits the cell.
}


def results_workbook(games: Sequence[Finished], words: Catalogue) -> bytes:
    """One game opens on its guests by its puzzles, and several open on their misses."""
    file, rows = io.BytesIO(), list(result_rows(games, words))
    misses = [row for row in rows if row["kind"] == words.say("results.row.missed")]
    with Workbook(file, {"in_memory": True}) as book:
        sheets = _Sheets(book)
        if len(games) == 1:
            sheets.add(words.say("results.sheet.guests"), *_by_guest(games[0].game, words), 1)
        for name, keys, listed in (("misses", _ABOUT_A_MISS, misses), ("all", COLUMNS, rows)):
            table = ([row.get(key) for key in keys] for row in listed)
            headings = [heading_of(key, words) for key in keys]
            sheets.add(words.say(f"results.sheet.{name}"), headings, table)
    return file.getvalue()


def _by_guest(game: GameResult, words: Catalogue) -> tuple[list[str], list[list[Value | Attempt]]]:
    headings = [heading_of(key, words) for key in ("name", "solved", "played")]
    phrases = [puzzle.phrase for puzzle in marked_puzzles(game)]
    return headings + phrases, [[c.name, c.solved, c.played, *c.attempts] for c in scorecards(game)]


class _Sheets:
    def __init__(self, book: Workbook) -> None:
        self._book = book
        self._styles = {name: book.add_format(style) for name, style in _STYLES.items()}

    def add(
        self,
        name: str,
        headings: list[str],
        rows: Iterable[Sequence[Value | Attempt]],
        fixed_columns: int = 0,
    ) -> None:
        """Each cell's type is given, since `write` would take "=1+1" for a formula."""
        sheet, styles = self._book.add_worksheet(name), self._styles
        for column, heading in enumerate(headings):
            sheet.write_string(0, column, heading, styles["heading"])
        at = 0
        for at, row in enumerate(rows, 1):
            for column, value in enumerate(row):
                if isinstance(value, Attempt):
                    mark, style = ("✓", "solved") if value.solved else ("✗", "missed")
                    text = f"{mark} {' / '.join(value.tries)}".strip()
                    sheet.write_string(at, column, text, styles[style])
                elif isinstance(value, datetime):
                    sheet.write_datetime(at, column, value, styles["time"])
                elif isinstance(value, int):
                    sheet.write_number(at, column, value)
                elif value:
                    sheet.write_string(at, column, value, styles["text"])
        sheet.freeze_panes(1, fixed_columns)
        sheet.autofilter(0, 0, at, len(headings) - 1)
        sheet.autofit(_WIDEST_PIXELS)
