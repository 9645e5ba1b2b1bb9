"""Storage on a fake clock, and a result to keep in it."""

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
