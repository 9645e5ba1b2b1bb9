"""Suspense. The engine resolves a move at once; the show plays its moments out one by one."""

from collections import deque
from collections.abc import Iterable

from engine.game.events import Event, Kind
from engine.game.play import Moment

_SECONDS = {
    Kind.ROUND_OPENED: 3.0,
    Kind.SPUN: 4.0,
    Kind.LANDED: 0.6,
    Kind.BANKRUPT: 2.2,
    Kind.LOSE_TURN: 1.6,
    Kind.FOUND: 1.0,
    Kind.SHOWN: 0.0,
    Kind.NO_CONSONANTS: 2.0,
    Kind.PRIZE_TAKEN: 2.0,
    Kind.PASSED: 0.9,
    Kind.BUZZED: 0.6,
    Kind.PICKED: 0.4,
    Kind.GUESSED: 1.0,
    Kind.WRONG: 2.5,
    Kind.SOLVED: 4.5,
    Kind.UNSOLVED: 4.0,
    Kind.BONUS_WON: 5.0,
    Kind.BONUS_LOST: 5.0,
    Kind.TIME_CALLED: 2.5,
    Kind.STANDINGS: 4.5,
    Kind.GAME_OVER: 0.0,
}
_USUAL_SECONDS = 1.4


def _seconds(event: Event) -> float:
    if event.kind in (Kind.CALLED, Kind.GIVEN):
        return min(0.7 + 0.4 * event.count, 4.0)
    return _SECONDS.get(event.kind, _USUAL_SECONDS)


class Show:
    def __init__(self, pace: float) -> None:
        self.moments: deque[Moment] = deque()
        self.number = 0
        self.started = 0.0
        self._pace = pace

    @property
    def current(self) -> Moment | None:
        return self.moments[0] if self.moments else None

    @property
    def seconds(self) -> float:
        """How long the current moment lasts."""
        return _seconds(self.moments[0].event) * self._pace

    def add(self, moments: Iterable[Moment], now: float) -> None:
        if not self.moments:
            self._begin(now)
        self.moments.extend(moments)

    def advance(self, now: float) -> None:
        self.moments.popleft()
        self._begin(now)

    def _begin(self, now: float) -> None:
        self.number += 1
        self.started = now
