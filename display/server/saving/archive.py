"""The parts that outlive a room: results, and the history of puzzles played."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from display.server.saving.history import History
from display.server.saving.results import ResultFiles
from engine.protocol.codec import decode, encode
from engine.protocol.result import RESULTS, GameResult
from engine.room.save import HISTORY

ARCHIVED = (RESULTS, HISTORY)

OnResult = Callable[[str, GameResult, float], object]
"""Takes a game once it is filed, with its name and time. After an `OSError` it is called again."""


class DatedPart(NamedTuple):
    part: bytes
    at: float


class Archive:
    def __init__(self, folder: Path, on_result: OnResult | None = None) -> None:
        self._on_result = on_result
        self._history, self._results = History(folder), ResultFiles(folder)
        self._played = self._history.read()

    def history_parts(self) -> dict[str, bytes]:
        return {HISTORY + phrase: encode(number) for phrase, number in self._played.items()}

    def show(self, name: str, dated: DatedPart) -> None:
        """Lets a result be read by the time that anyone sees the finale. It does not wait."""
        if name.startswith(RESULTS):
            with suppress(OSError, ValueError):
                self._results.add_at_once(name, decode(GameResult, dated.part), dated.at)

    def file(self, parts: Mapping[str, DatedPart]) -> None:
        """Waits for the disk. A part that is damaged costs only itself."""
        played = {}
        for name, (part, at) in parts.items():
            with suppress(ValueError):
                if name.startswith(RESULTS):
                    result = decode(GameResult, part)
                    filed_as = self._results.add(name, result, at)
                    if self._on_result:
                        self._on_result(filed_as, result, at)
                else:
                    played[name.removeprefix(HISTORY)] = decode(int, part)
        if played := {p: number for p, number in played.items() if number > self._played.get(p, 0)}:
            self._history.add(played)
            self._played = self._played | played
