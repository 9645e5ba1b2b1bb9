"""Storage on a fake clock, and a result to keep in it."""

from io import BytesIO

from python_calamine import CalamineWorkbook

from display.server.saving.storage import Storage
from engine.protocol.result import (
    Ending,
    GameResult,
    GuestResult,
    Miss,
    PlayerResult,
    PuzzleResult,
    Solver,
)

NOON = 1_800_000_000
RESULT = GameResult(
    "Year 9",
    "party",
    "points",
    (PlayerResult("Owls", 900, True, ("Zoë",)), PlayerResult("=1+1", -100)),
    (GuestResult("Zoë", 1200, "Owls"), GuestResult("=1+1", 0), GuestResult("007", 0)),
    (
        PuzzleResult(
            "Food", "CRÈME BRÛLÉE", "Burnt, on purpose", None, (Solver("Zoë", 64),), Ending.SOLVED
        ),
        PuzzleResult(
            None, "GOOD MORNING", outcome=Ending.UNSOLVED, missed=(Miss("Zoë", ("=1+1", "007")),)
        ),
    ),
)


def opened(folder, now=NOON, room=None):
    """The storage, and the lines that it writes on the terminal."""
    said = []
    return Storage(folder, room, said.append, now if callable(now) else lambda: now), said


def sheets_in(workbook):
    """By name, each as its rows by their headings."""
    book, sheets = CalamineWorkbook.from_filelike(BytesIO(workbook)), {}
    for name in book.sheet_names:
        headings, *rows = book.get_sheet_by_name(name).to_python()
        whole = ([int(c) if isinstance(c, float) else c for c in row] for row in rows)
        sheets[name] = [dict(zip(headings, row, strict=True)) for row in whole]
    return sheets
