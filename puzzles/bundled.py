"""The bundled packs, read with no guessing or tidying so that the board starts quickly.

A test checks that each line is already as `make_puzzle` would leave it.
"""

import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from engine.words.puzzle import Puzzle

_FOLDER = Path(__file__).parent / "packs"
_FIRST = ("general", "kids", "holidays", "weddings", "birthdays", "office")

MEASUREMENTS = _FOLDER / "difficulty.tsv"
"""Written by `benchmarks.difficulty`: a fingerprint, a difficulty and bonus odds on each line."""


def pack_files() -> dict[str, Path]:
    files = {path.stem: path for path in sorted(_FOLDER.glob("*.txt"))}
    return {name: files[name] for name in _FIRST if name in files} | files


def bundled_packs() -> dict[str, tuple[Puzzle, ...]]:
    """Every bundled pack by name, `general` first."""
    return {name: bundled_pack(name) for name in pack_files()}


@cache
def bundled_pack(name: str) -> tuple[Puzzle, ...]:
    return tuple(_puzzles(pack_files()[name].read_text(encoding="utf-8")))


def fingerprint(phrase: str) -> str:
    return f"{zlib.crc32(phrase.encode()):08x}"


@cache
def measurements() -> dict[str, tuple[int, int]]:
    rows = map(str.split, MEASUREMENTS.read_text(encoding="utf-8").splitlines()[1:])
    return {key: (int(difficulty), int(odds)) for key, difficulty, odds in rows}


def _puzzles(text: str) -> Iterator[Puzzle]:
    category, language = None, "en"
    for line in map(str.strip, text.splitlines()):
        if line.startswith("language:"):
            language = line.removeprefix("language:").strip()
        elif line.startswith("[") and line.endswith("]"):
            category = line[1:-1]
        elif line and not line.startswith("#"):
            difficulty, odds = measurements().get(fingerprint(line), (None, None))
            yield Puzzle(category, line, language, difficulty=difficulty, bonus_odds=odds)
