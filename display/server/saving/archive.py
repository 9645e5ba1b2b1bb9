"""The parts that outlive a room: results, and the history of puzzles played."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from display.server.saving.history import History
from display.server.saving.results import Results
from engine.protocol.codec import decode, encode
from engine.protocol.result import RESULTS, GameResult
from engine.room.save import HISTORY

KEPT_APART = (RESULTS, HISTORY)

OnResult = Callable[[str, GameResult, float], None]
"""Takes a game once it is filed, with its name and time. After an `OSError` it is called again."""


class Archive:
    """What it is given waits in memory until `flush` has written it."""

    def __init__(self, folder: Path, on_result: OnResult) -> None:
        self._on_result = on_result
        self._history, self._results = History(folder), Results(folder)
        self._played = self._history.read()
        self._new_played: dict[str, int] = {}
        self._new_results: dict[str, tuple[GameResult, float]] = {}

    def history_parts(self) -> dict[str, bytes]:
        return {HISTORY + phrase: encode(number) for phrase, number in self._played.items()}

    def take(self, name: str, part: bytes, now: float) -> None:
        if name.startswith(RESULTS):
            self._new_results[name] = decode(GameResult, part), now
            return
        phrase = name.removeprefix(HISTORY)
        with suppress(ValueError):
            if (number := decode(int, part)) > self._played.get(phrase, 0):
                self._played[phrase] = self._new_played[phrase] = number

    def flush(self) -> None:
        for name, (result, finished_at) in list(self._new_results.items()):
            self._on_result(self._results.add(name, result, finished_at), result, finished_at)
            del self._new_results[name]
        if self._new_played:
            self._history.add(self._new_played)
            self._new_played.clear()
