"""A finished game, as it is kept for the owner. It holds the answers, so it is never published."""

from dataclasses import dataclass
from enum import StrEnum, auto

RESULTS = "result/"
"""The start of the name under which the room hands a result over to be saved."""


@dataclass(frozen=True)
class PlayerResult:
    name: str
    total: int
    won: bool = False
    members: tuple[str, ...] = ()
    """Of a team."""


@dataclass(frozen=True)
class GuestResult:
    name: str
    points: int
    team: str | None = None
    bot: bool = False


@dataclass(frozen=True)
class Solver:
    name: str
    hidden: int
    """The percentage of the letters that were still hidden."""
    tries: tuple[str, ...] = ()
    """Their wrong answers before it."""


@dataclass(frozen=True)
class Miss:
    """A guest who played a puzzle and did not solve it."""

    name: str
    tries: tuple[str, ...] = ()


class Ending(StrEnum):
    SOLVED = auto()
    UNSOLVED = auto()
    SKIPPED = auto()
    UNFINISHED = auto()
    """The game ended while it was in play."""


@dataclass(frozen=True)
class PuzzleResult:
    category: str | None
    phrase: str
    clue: str | None = None
    author: str | None = None
    solvers: tuple[Solver, ...] = ()
    """Earliest first."""
    outcome: Ending | None = None
    """None in a results file of format 1."""
    missed: tuple[Miss, ...] = ()


@dataclass(frozen=True)
class GameResult:
    title: str
    rules: str
    unit: str
    players: tuple[PlayerResult, ...]
    guests: tuple[GuestResult, ...]
    """Highest first."""
    puzzles: tuple[PuzzleResult, ...]
    terms: str = ""
    """The same for games whose scores can fairly be compared."""
    complete: bool = True
    """False if the game was put away before its finale."""
    event: str = ""
    """The name of the saved event that it was a game of."""
    event_id: str | None = None
    replay: bool = False
    """Whether it had only the puzzles that an earlier game's guests missed."""
    misses_recorded: bool = True
    """False in a results file of format 1, which names only the solvers."""
