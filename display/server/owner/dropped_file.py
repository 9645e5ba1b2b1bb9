"""Reads what was dropped on the TV. This runs in a `CappedProcess`."""

from dataclasses import dataclass
from pathlib import Path

from display.server.running.packs_and_rules import load_own
from engine.errors import SetupError
from engine.language.text import t
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle
from puzzles import UnusableError

_UNUSED_NAMED = 3


@dataclass(frozen=True)
class Playable:
    puzzles: tuple[Puzzle, ...]
    skipped: int
    unused: tuple[str, ...]
    """The first few columns that are not played."""
    report: str
    """For the terminal."""


@dataclass(frozen=True)
class Doubtful:
    data: bytes
    report: str


def read_dropped(path: Path, language: str | None, columns: str | None) -> Playable | Doubtful:
    try:
        own = load_own([path], language, columns)
    except UnusableError as error:
        if error.excerpt:
            return Doubtful(path.read_bytes(), str(error))
        if isinstance(error.__cause__, SetupError):
            raise error.__cause__ from None
        if error.reading.skipped:
            raise SetupError(error.reading.skipped[0].reason) from None
        raise ProblemError(t("reader.empty")) from None
    unused = {name: None for file in own.reading.files for name in file.unused}
    skipped = len(own.reading.skipped)
    return Playable(own.reading.puzzles, skipped, tuple(unused)[:_UNUSED_NAMED], own.report)
