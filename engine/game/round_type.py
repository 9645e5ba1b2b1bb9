"""What a kind of round has to provide. Each module in `rounds` registers one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.game.along import PlayingAlong
from engine.game.play import Play
from engine.game.state import Game, Round
from engine.game.step import Step
from engine.language.text import Text
from engine.rules.traits import ROUNDS, RoundTraits

_AT_THE_PODIUMS = PlayingAlong()


@dataclass(frozen=True)
class Progress:
    """How the room is getting on with a puzzle that everyone plays."""

    solved: int
    playing: int
    people_have_solved: bool
    """All of them. People do not wait for bots."""
    can_move_on: bool
    """Whether the TV has shown everything, and there is no pause."""


@dataclass(frozen=True, kw_only=True)
class RoundType(RoundTraits):
    title: Callable[[Game], Text]
    open: Callable[[Play], None]
    """Sets the first step and turn, and notes `ROUND_OPENED`."""
    steps: Mapping[str, Step]
    win: Callable[[Play, int], None] = lambda play, seat: None
    """Ends the round in favour of a seat, when the host accepts its solution."""
    barred: Callable[[Game], Mapping[str, Text]] = lambda _: {}
    """Moves of the current step that are not on offer, each with the reason."""
    along: PlayingAlong | None = _AT_THE_PODIUMS
    """None if guests cannot pick letters or try solutions."""
    follow: Callable[[Play, Progress], None] | None = None


ROUND_TYPES: dict[str, RoundType] = {}


def register(round_type: RoundType) -> RoundType:
    ROUNDS[round_type.name] = ROUND_TYPES[round_type.name] = round_type
    return round_type


def current_step(round_: Round) -> Step:
    return ROUND_TYPES[round_.kind].steps[round_.step]
