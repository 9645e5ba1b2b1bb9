"""What the board tells one guest alone. `docs/protocol.md` describes each field."""

from dataclasses import dataclass

REACTIONS = ("heart", "laugh", "wow", "star")
BOT_LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Suggestion:
    name: str
    text: str


@dataclass(frozen=True)
class Listed:
    """A guest, as the host's menu lists them."""

    id: str
    name: str
    seat: int | None
    connected: bool


@dataclass(frozen=True)
class Claim:
    """Someone asks to take over the place of the guest with this id and name."""

    player: str
    name: str


@dataclass(frozen=True)
class HostMenu:
    guests: tuple[Listed, ...] = ()
    claims: tuple[Claim, ...] = ()
    rules: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()


@dataclass(frozen=True)
class You:
    id: None = None
    type: str = "you"
    role: str = "none"
    player: str | None = None
    name: str = ""
    seat: int | None = None
    queued: bool = False
    tries: int = 0
    guess: str | None = None
    points: int = 0
    earned: int | None = None
    suggestions: tuple[Suggestion, ...] = ()
    menu: HostMenu | None = None
