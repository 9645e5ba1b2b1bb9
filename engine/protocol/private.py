"""What the board tells one guest alone. `docs/protocol.md` describes each field."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.protocol.offer import Offer
from engine.protocol.view import Notice

REACTIONS = ("heart", "laugh", "wow", "star")
BOT_LEVELS = ("easy", "medium", "hard")


class Role(StrEnum):
    CONTESTANT = auto()
    AUDIENCE = auto()
    NONE = auto()


class Reason(StrEnum):
    """Why a client has no place."""

    LEFT = auto()
    REMOVED = auto()
    MOVED = auto()
    DENIED = auto()
    IDLE = auto()


class Suggestion(Struct, frozen=True):
    name: str
    text: str


class Listed(Struct, frozen=True):
    """A guest, as the host's menu lists them."""

    id: str
    name: str
    seat: int | None
    connected: bool
    points: int = 0


class Claim(Struct, frozen=True):
    """Someone asks to take over the place of the guest with this id and name."""

    player: str
    name: str
    code: str = ""


class Claiming(Struct, frozen=True):
    """Tells a phone that its claim is waiting, and the code by which the host can know it."""

    name: str
    code: str
    text: str
    id: None = None
    type: str = "claim"


class Pick(Struct, frozen=True):
    letter: str
    spin_number: int
    earned: int | None = None


class Ballot(Struct, frozen=True, omit_defaults=True):
    """Something that this guest may vote for."""

    id: str
    text: str
    note: str = ""
    face: int | None = None


class Hint(Struct, frozen=True):
    """The helping hand's letter: this puzzle's `board`, with one more letter turned."""

    puzzle: int
    board: str


class Answers(Struct, frozen=True):
    phrase: str | None = None
    next_category: str | None = None
    next_phrase: str | None = None
    notes: str | None = None


class Citation(Struct, frozen=True):
    """An award at the finale, and what it is for."""

    title: str
    detail: str


class EveningPlace(Struct, frozen=True):
    """Among all the guests, over tonight's games."""

    place: int
    of: int
    wins: int
    points: int


class HostMenu(Struct, frozen=True):
    guests: tuple[Listed, ...] = ()
    claims: tuple[Claim, ...] = ()
    link: str = ""


class You(Struct, frozen=True):
    id: None = None
    type: str = "you"
    role: Role = Role.NONE
    player: str | None = None
    name: str = ""
    seat: int | None = None
    tries: int = 0
    guess: str | None = None
    points: int = 0
    earned: int | None = None
    suggestions: tuple[Suggestion, ...] = ()
    menu: HostMenu | None = None
    offers: tuple[Offer, ...] = ()
    reason: Reason | None = None
    status: str = ""
    news: Notice | None = None
    help: tuple[str, ...] = ()
    picks: tuple[Pick, ...] = ()
    solved: bool = False
    wrong: bool = False
    owner: bool = False
    compere: bool = False
    answers: Answers | None = None
    face: int = 0
    standing_in: bool = False
    may_join: bool = True
    won: bool = False
    sits_out: bool = False
    question: str | None = None
    choices: tuple[Ballot, ...] = ()
    answer: str | None = None
    spent: tuple[str, ...] = ()
    note: str = ""
    gained: int = 0
    award: Citation | None = None
    evening: EveningPlace | None = None
    added: "tuple[You, ...]" = ()
    """The other guests who play on this device."""
    hint: Hint | None = None
