"""Decides which line is said next. It drops lines rather than fall behind the screen."""

from collections.abc import Callable, Iterable

from display.voice.line import Line, Rank, Utterance
from engine.protocol.view import View


class Schedule:
    def __init__(self) -> None:
        self.waiting: list[Line] = []
        """Highest rank first, and oldest first within a rank."""
        self.current: Line | None = None
        self._ends = 0.0

    def add(self, lines: Iterable[Line]) -> None:
        self.waiting = sorted([*self.waiting, *lines], key=lambda line: -line.rank)

    def clear(self) -> None:
        self.waiting, self.current = [], None

    def advance(self, view: View, now: float, seconds: Callable[[Utterance], float | None]) -> None:
        """Updates `current`. `seconds` is an utterance's length, or None until it is recorded."""
        self.waiting = [
            line for line in self.waiting if now <= line.expires and line.is_true_of(view)
        ]
        if now >= self._ends:
            self.current = None
        line = self.waiting[0] if self.waiting else None
        if line and now >= line.due and self._may_start(line, view):
            length = seconds(line.utterance)
            if length is not None:
                self.current, self._ends = self.waiting.pop(0), now + length

    def _may_start(self, line: Line, view: View) -> bool:
        current = self.current
        if current is None:
            return True
        if line.rank == Rank.NEWS and current.rank < Rank.NEWS:
            # Half of its patience is left for the line, in case it is slow to be recorded.
            return self._ends > (line.due + line.expires) / 2 or not current.is_true_of(view)
        return False
