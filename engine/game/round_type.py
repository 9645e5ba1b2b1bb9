"""What a kind of round has to provide. Each module in `rounds` registers one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.game.letters import Letters
from engine.game.play import Play
from engine.game.state import Game, Move, Round
from engine.language.text import Text
from engine.rules.traits import ROUNDS, RoundTraits


@dataclass(frozen=True)
class Step:
    """One kind of decision."""

    words: str
    """The catalogue's `ask.WORDS` is for the TV, and `instruction.WORDS` for whoever is up."""
    moves: Mapping[str, Callable[[Play, Move], None]]
    lapse: Callable[[Play], None]
    """What happens when nobody decides."""
    skip: Callable[[Play], None] | None = None
    """What happens when whoever is up is skipped, if that is not the lapse."""
    countdown: float | None = None
    """Seconds that the rules allow, in place of the host's turn timer."""
    picking: bool = False
    """Whether those who play along may pick a letter."""
    retries: bool = False
    """Whether a wrong solution costs nothing."""


@dataclass(frozen=True, kw_only=True)
class RoundType(RoundTraits):
    title: Callable[[Game], Text]
    open: Callable[[Play], None]
    """Sets the first step and turn, and notes `ROUND_OPENED`."""
    steps: Mapping[str, Step]
    win: Callable[[Play, int], None]
    """Ends the round in favour of a seat."""
    barred: Callable[[Game], Mapping[str, Text]] = lambda _: {}
    """Moves of the current step that are not on offer, each with the reason."""
    picks: Letters = Letters.CONSONANT
    """What those who play along may pick."""


ROUND_TYPES: dict[str, RoundType] = {}


def register(round_type: RoundType) -> RoundType:
    ROUNDS[round_type.name] = ROUND_TYPES[round_type.name] = round_type
    return round_type


def current_step(round_: Round) -> Step:
    return ROUND_TYPES[round_.kind].steps[round_.step]
