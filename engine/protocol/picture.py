"""What the room hands the TV: the public view, and what it takes to animate towards the next.

A picture knows where the disk will stop and which tiles will turn, so it never leaves the process.
Times are on the clock that drives the room.
"""

from dataclasses import dataclass, field

from engine.game.events import Event
from engine.protocol.private import HostMenu
from engine.protocol.view import View
from engine.rules.wedge import Wedge


@dataclass(frozen=True)
class Beat:
    """One event being played out. Its `number` rises with each."""

    number: int
    event: Event
    started: float
    seconds: float
    next_tiles: tuple[str, ...]
    """The board as it will be when this beat ends."""


@dataclass(frozen=True)
class Reaction:
    number: int
    kind: str
    at: float


@dataclass(frozen=True)
class Picture:
    view: View = field(default_factory=View)
    beat: Beat | None = None
    deadline: float | None = None
    """When `view.timer` runs out."""
    disk: tuple[Wedge, ...] = ()
    lesson: tuple[str, ...] = ()
    """The rules in force, in a few short lines for the lobby."""
    menu: HostMenu = field(default_factory=HostMenu)
    reactions: tuple[Reaction, ...] = ()
    """The latest few."""
