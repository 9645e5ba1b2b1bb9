"""From the sources that a host names to playable puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.errors import SetupError
from engine.words.puzzle import Puzzle
from puzzles.bundled import _puzzles, pack_files


@dataclass(frozen=True)
class Skipped:
    file: str
    line: int
    reason: str


@dataclass(frozen=True)
class FileReport:
    file: str


@dataclass(frozen=True)
class Reading:
    puzzles: tuple[Puzzle, ...]
    skipped: tuple[Skipped, ...]
    files: tuple[FileReport, ...]


def read_puzzles(
    sources: Sequence[str | Path], *, language: str | None = None, columns: str | None = None
) -> Reading:
    puzzles: dict[str, Puzzle] = {}
    for source in sources:
        path = pack_files().get(str(source), Path(source))
        if not path.is_file():
            raise SetupError(f"there is no file or pack called {source}")
        for puzzle in _puzzles(path.read_text(encoding="utf-8")):
            puzzles.setdefault(puzzle.phrase, puzzle)
    return Reading(tuple(puzzles.values()), (), tuple(FileReport(str(s)) for s in sources))
