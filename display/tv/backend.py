"""The board as the TV sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

from engine.protocol.picture import Picture


class Period(StrEnum):
    TODAY = auto()
    WEEK = auto()
    EVER = auto()


@dataclass(frozen=True)
class HighScore:
    name: str
    points: int


ScoreTables = Mapping[Period, tuple[HighScore, ...]]
"""Each is highest first."""


@dataclass(frozen=True)
class Record:
    period: Period
    score: HighScore


class Reach(StrEnum):
    """Where guests can join from."""

    LOCAL = auto()
    CONNECTING = auto()
    """The tunnel is starting. `join_url` is still the local one, and is about to change."""
    PUBLIC = auto()
    DROPPED = auto()
    """The tunnel is down, and is being tried again. `join_url` is the local one."""


class LoadedPhoto(NamedTuple):
    """The file that `Picture.photo` names."""

    name: str
    size: tuple[int, int]
    data: bytes
    mosaic: bytes | None = None
    """While it is the clue, a PNG with one pixel for each square."""


@dataclass(frozen=True)
class Signage:
    """What the TV shows that is no part of the game."""

    join_url: str
    """Unless `reach` is local it ends in `?key=KEY`, and a guest needs all of it."""
    room: str
    has_network: bool = True
    warning: str | None = None
    """A standing problem, such as saving having failed."""
    picture: bytes | None = None
    """The open event's picture, of at most 2048 pixels a side. A new object on each change."""
    photo: LoadedPhoto | None = None
    """It follows the picture by a moment, so it may be the last puzzle's."""
    high_scores: ScoreTables = field(default_factory=dict)
    """In a kiosk, those of the present settings."""
    record: Record | None = None
    """The one that a kiosk's latest game set."""
    reach: Reach = Reach.LOCAL
    nobody_came: bool = False
    """Whether a local room has been open for a minute and no phone has reached it."""
    tunnel_help: tuple[str, ...] = ()
    """If the host asked for a tunnel and cloudflared is missing: a heading, then what to do."""


class TvBackend(Protocol):
    """Every method is safe to call from the TV's thread."""

    def picture(self) -> Picture:
        """The latest picture: a new object on each change."""

    def now(self) -> float:
        """The clock of the picture's times."""

    def signage(self) -> Signage: ...

    def watch(self, changed: Callable[[], None]) -> None:
        """Calls `changed`, from another thread, on each new picture or signage."""

    def operate(self, command: dict[str, object]) -> str | None:
        """Runs a host command, or a move for the keyboard seat that is up.

        Returns the refusal's sentence, or None.
        """

    def give_way(self) -> None:
        """Pauses for a moment if the room has work to do. It is cheap enough to call often."""

    def next_address(self) -> None: ...

    def load_puzzles(self, path: Path) -> None:
        """Returns at once. A notice follows, and a list that is in doubt opens in the browser."""

    def open_owner_page(self) -> None:
        """Admits this computer's browser as the owner's, and opens it. Returns at once."""

    def pin(self) -> str | None:
        """What unlocks a kiosk's keyboard, if anything does."""

    def strike(self, name: str | None) -> None:
        """Takes a name out of a kiosk's high scores, or with None every name."""

    def stopping(self) -> bool:
        """Whether the process was asked to end."""
