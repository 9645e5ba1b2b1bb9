"""What a kind of round has to provide."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.game.play import Play
from engine.game.state import Game, Move


@dataclass(frozen=True)
class Step:
    """One kind of decision."""

    ask: str
    """What the TV says. It may use `{name}`, `{value}` of the spin and `{choices}` of move."""
    moves: Mapping[str, Callable[[Play, Move], None]]
    lapse: Callable[[Play], None]
    """What happens when nobody decides."""
    countdown: float | None = None
    """Seconds that the rules allow, in place of the host's turn timer."""


@dataclass(frozen=True)
class RoundType:
    title: Callable[[Game], str]
    open: Callable[[Play], None]
    """Sets the first step and turn, and notes `ROUND_OPENED`."""
    steps: Mapping[str, Step]
    win: Callable[[Play, int], None]
    """Ends the round in favour of a seat."""
    barred: Callable[[Game], Mapping[str, str]] = lambda _: {}
    """Moves of the current step that are not on offer, each with the reason."""
