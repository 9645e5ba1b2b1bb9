"""What is true of each kind of round and wedge. Code asks for a trait, and never compares a name.

`engine/game/rounds` and `engine/game/wedges` fill the two tables, and add what each kind does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.rules.wedge import Wedge
from engine.words.puzzle import Puzzle


class RoundStyle(StrEnum):
    """How a round looks and sounds."""

    TURNS = auto()
    SPEED = auto()
    BUZZ = auto()
    BONUS = auto()
    ALL_PLAY = auto()
    BLUFF = auto()
    RACE = auto()


@dataclass(frozen=True, kw_only=True)
class RoundTraits:
    name: str
    style: RoundStyle
    minutes: float
    """About how long people take over it."""
    numbered: bool = True
    """Whether it counts, as in "round 3 of 5"."""
    buzzes: bool = False
    """Tiles turn one at a time, and any seat may buzz."""
    for_leader: bool = False
    """The leader plays it alone, and is waited for."""
    for_everyone: bool = False
    """The whole room plays it, and the seats do not matter."""
    is_written: bool = False
    """The guests write its puzzle."""
    least_writers: int = 0
    suits: Callable[[Puzzle], bool] = lambda puzzle: True
    prefers: Callable[[Puzzle], bool] = lambda puzzle: True
    hurried: str | None = None
    """The kind of round that it becomes when the host calls time."""
    repaint: Callable[[Wedge], Wedge] = lambda wedge: wedge
    """What each wedge of the disk is in this round."""


@dataclass(frozen=True, kw_only=True)
class WedgeTraits:
    name: str
    value: int = 0
    """What each consonant earns on it."""
    colours: tuple[str, str] | None = None
    """The names of its paint and its ink in the theme."""
    listable: bool = True
    """Whether house rules can put it in `wedges` by name."""


ROUNDS: dict[str, RoundTraits] = {}
WEDGES: dict[str, WedgeTraits] = {}
