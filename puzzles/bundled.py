"""The packs in the box. Their format is known, so start-up pays for no guessing."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from engine.words.puzzle import Puzzle, make_puzzle

_FOLDER = Path(__file__).parent / "packs"
_FIRST = ("general", "kids", "holidays")


def pack_files() -> dict[str, Path]:
    files = {path.stem: path for path in sorted(_FOLDER.glob("*.txt"))}
    return {name: files[name] for name in _FIRST if name in files} | files


def bundled_packs() -> dict[str, tuple[Puzzle, ...]]:
    """Every bundled pack by name, `general` first."""
    return {name: bundled_pack(name) for name in pack_files()}


@cache
def bundled_pack(name: str) -> tuple[Puzzle, ...]:
    return tuple(_puzzles(pack_files()[name].read_text(encoding="utf-8")))


def _puzzles(text: str) -> Iterator[Puzzle]:
    category, language = None, "en"
    for line in map(str.strip, text.splitlines()):
        if line.startswith("language:"):
            language = line.removeprefix("language:")
        elif line.startswith("[") and line.endswith("]"):
            category = line[1:-1]
        elif line and not line.startswith("#"):
            yield make_puzzle(line, category, language)
