"""Decides which line is said next. It drops lines rather than fall behind the screen."""

from collections.abc import Callable, Container, Iterable

from display.voice.line import Priority, SpokenLine, Utterance
from engine.protocol.view import View

_MARGIN = 0.2
"""Seconds, since `advance` is not called at the very moment that a line ends."""


class Schedule:
    def __init__(self) -> None:
        self.waiting: list[SpokenLine] = []
        """Highest rank first, and oldest first within a rank."""
        self.current: SpokenLine | None = None
        self._ends = 0.0

    def add(self, lines: Iterable[SpokenLine]) -> None:
        self.waiting = sorted([*self.waiting, *lines], key=lambda line: -line.rank)

    def clear(self) -> None:
        self.waiting, self.current = [], None

    def keep_to(self, on_the_tv: Container[str | None]) -> None:
        """Drops what is about text that has left the screen, even in mid-word."""
        self.waiting = [line for line in self.waiting if line.needs in on_the_tv]
        if self.current and self.current.needs not in on_the_tv:
            self.current = None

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
                self.waiting.pop(0)
                if now + length <= line.ends_by:
                    self.current, self._ends = line, now + length

    def _may_start(self, line: SpokenLine, view: View) -> bool:
        """News cuts a lesser line short, unless that one will end soon enough."""
        current = self.current
        if current is None:
            return True
        if line.rank < Priority.NEWS or current.rank == Priority.NEWS:
            return False
        if current.rank == Priority.PROMPT and not current.is_true_of(view):
            return True
        return self._ends > line.expires - _MARGIN
