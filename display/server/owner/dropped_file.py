"""A file that was dropped on the TV, and the ways in which it could be read."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.errors import RefusedError
from engine.language.text import Text, t
from engine.words.puzzle import tidy, upper
from puzzles.preview import Preview, preview
from puzzles.records import MOST_BYTES, Entry

MOST_WAYS = 6
_LONGEST_SAMPLE = 40


@dataclass(frozen=True)
class Way:
    label: Text
    sample: Text
    """Only one puzzle, since guests may be watching."""
    columns: str | None


class DroppedFile:
    """Reading takes time, and raises `RefusedError`, `ProblemError` or `OSError`."""

    def __init__(self, path: Path, language: str | None, columns: str | None) -> None:
        self.path, self._language = path, language
        with path.open("rb") as file:
            self._data = file.read(MOST_BYTES + 1)
        self._first = columns, preview(self._data, path.name, language=language, columns=columns)
        read = self._first[1]
        skipped = sum(row.problem is not None for row in read.rows)
        self.note = read.question or t(
            "owner.drop.summary", count=len(read.puzzles), skipped=skipped
        )
        self.ways = tuple(_ways(read, columns)[:MOST_WAYS])

    def read(self, way: Way) -> Preview:
        columns, read = self._first
        if way.columns != columns:
            read = preview(self._data, self.path.name, language=self._language, columns=way.columns)
        if not read.puzzles:
            raise _nothing_playable(read)
        return read


def _ways(read: Preview, columns: str | None) -> list[Way]:
    if read.question:
        return [Way(choice.label, _sample(choice.rows), choice.columns) for choice in read.choices]
    ways = [Way(t("owner.drop.use"), _sample(read.rows), columns)] if read.puzzles else []
    if read.swapped:
        rows = [
            row._replace(phrase=row.category or "", category=row.phrase) for row in read.rows[:1]
        ]
        ways.append(Way(t("owner.swap"), _sample(rows), read.swapped))
    if not ways:
        raise _nothing_playable(read)
    return ways


def _sample(rows: Sequence[Entry]) -> Text:
    row = next((row for row in rows if not row.problem), rows[0] if rows else Entry(0, ""))
    phrase = _short(upper(row.phrase))
    if category := row.category or row.clue:
        return t("owner.drop.sample", category=_short(tidy(category)), phrase=phrase)
    return t("owner.drop.bare_sample", phrase=phrase)


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_SAMPLE else f"{text[: _LONGEST_SAMPLE - 1]}…"


def _nothing_playable(read: Preview) -> RefusedError:
    problem = next((row.problem for row in read.rows if row.problem), None)
    return RefusedError("bad_puzzle", problem or t("owner.nothing_found"))
