"""Cards: whatever a round lays on the TV besides the puzzle, such as a bluff or a stake."""

from enum import IntEnum, StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.language.text import Text


class CardKind(StrEnum):
    PLAIN = auto()
    LIE = auto()
    TRUTH = auto()
    FAVOURITE = auto()
    AUTHOR = auto()
    STAKE = auto()
    UNPLAYED = auto()


class Showing(IntEnum):
    """How much of a card the room may see. Each includes those before it."""

    NOTHING = auto()
    TEXT = auto()
    VOTERS = auto()
    ALL = auto()


class Card(Struct, frozen=True):
    id: str
    text: Text | str
    """A `str` may be a guest's own words, so the host can strike it."""
    showing: Showing = Showing.TEXT
    kind: CardKind = CardKind.PLAIN
    authors: tuple[str, ...] = ()
    voters: tuple[str, ...] = ()
    hearts: int = 0
    points: int = 0
    """For each author."""
    reward: int = 0
    """For each voter."""
    about: str | None = None
    """The guest whose name it bears."""
    caption: Text | None = None
    struck: bool = False

    def as_seen(self) -> "Card | None":
        if self.struck or self.showing is Showing.NOTHING:
            return None
        if self.showing is Showing.ALL:
            return self
        voters = self.voters if self.showing is Showing.VOTERS else ()
        return replace(self, kind=CardKind.PLAIN, authors=(), voters=voters, points=0, reward=0)
