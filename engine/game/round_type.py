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
    people_are_done: bool
    """Each has solved it, or has no tries left."""
    can_move_on: bool
    """Whether the TV has shown everything, and there is no pause."""
    is_passing: bool = False
    """Whether a shared device is going round, and has yet to reach someone."""


@dataclass(frozen=True)
class Verdicts:
    """How the room did on a finished puzzle."""

    solvers: Mapping[str, int]
    """Each with the percentage of the letters that were still hidden."""
    playing: int
    tries: tuple[tuple[str, str], ...]
    """Each guest and solution that may go on the TV."""
    author: str | None
    """Of a puzzle that was submitted before the game."""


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
    encore: Callable[[Play, Verdicts], None] = lambda play, verdicts: None
    """What follows the finished puzzle. It may ask a step, with `ask_encore`."""
    note: Callable[[Game, str], Text | None] = lambda game, guest: None
    """A line for one guest alone, while everyone is asked or there is a twist."""


ROUND_TYPES: dict[str, RoundType] = {}
SHARED_STEPS: dict[str, Step] = {}
"""Those that can follow a round of any type."""


def register(round_type: RoundType) -> RoundType:
    ROUNDS[round_type.name] = ROUND_TYPES[round_type.name] = round_type
    return round_type


def current_step(round_: Round) -> Step:
    return ROUND_TYPES[round_.kind].steps.get(round_.step) or SHARED_STEPS[round_.step]


def interval_of(round_: Round) -> float | None:
    interval = current_step(round_).interval
    return interval and (round_.hold or interval)


def ask_encore(play: Play, step: str) -> None:
    """Its `close` ends the encore."""
    play.change_round(step=step, in_encore=True, turn=None, disputed=None)
    if play.round.cut_short:
        drop_encore(play)


def drop_encore(play: Play) -> None:
    if play.round.in_encore:
        play.change_round(in_encore=False)
        current_step(play.round).lapse(play)
