"""The one decision that the room is waiting for."""

from collections.abc import Mapping

from msgspec import Struct

from engine.protocol.question import Question


class Stopwatch(Struct, frozen=True):
    earlier: float = 0.0
    since: float | None = None
    """None while it is stopped."""

    def read(self, now: float) -> float:
        return self.earlier + (0.0 if self.since is None else now - self.since)

    def running(self, on: bool, now: float) -> "Stopwatch":
        return Stopwatch(self.read(now), now if on else None)


class Plan(Struct, frozen=True):
    """What a bot will do, and when on the decision's clock."""

    when: float
    command: Mapping[str, object]


NO_MOVE = Plan(0.0, {})
"""A bot has nothing to do, or has done it."""


class Decision(Struct, frozen=True):
    clock: Stopwatch = Stopwatch()
    """It stands still during a pause, and while the game has to wait for someone."""
    extended: bool = False
    """Whether more time has been given for typing a solution."""
    typing: bool = False
    is_slow: bool = False
    """Whether the whole room has been given extra time. It stays if a phone locks."""
    lasts_until: float = 0.0
    """On its clock: a device that is being passed round is waited for at least until then."""
    last_interval: float = 0.0
    """When the latest of a step's intervals began."""
    bots: Mapping[str, Question | Plan] = {}
    """What each bot has been asked, and then what it answered."""


class Buzz(Struct, frozen=True):
    """The buzz that was pressed first, of those that have arrived. More may come for now."""

    guest: str
    pressed_at: float = 0.0
    closes_at: float = 0.0
