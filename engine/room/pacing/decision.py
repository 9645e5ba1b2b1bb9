"""The one decision that the room is waiting for."""

from dataclasses import dataclass, field

from engine.game.state import Move
from engine.protocol.question import Question


@dataclass
class Decision:
    """Its times count on `elapsed`, which stands still during a pause or while everyone is away."""

    limit: float | None
    countdown: bool
    """Whether the limit is the rules' own: it cannot be extended, and runs on through retries."""
    elapsed: float = 0.0
    typing: bool = False
    last_tile: float = 0.0
    """When the latest tile of a toss-up turned."""
    thinking: dict[int, Question] = field(default_factory=dict)
    """What each bot's seat has been asked and not yet answered."""
    plans: dict[int, tuple[float, Move]] = field(default_factory=dict)
    """What each bot's seat will do, and when."""
