"""The public state, field for field as it is published. This is the allow-list: nothing else
about a game leaves the board. `docs/protocol.md` describes each field."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    round_points: int = 0
    total: int = 0
    connected: bool = True
    kind: str = "phone"
    status: str = "playing"
    up: str | None = None
    members: int = 1
    free_spins: int = 0
    prizes: tuple[str, ...] = ()
    locked_out: bool = False


@dataclass(frozen=True)
class Spin:
    kind: str
    value: int


@dataclass(frozen=True)
class Timer:
    seconds: float
    left: float


@dataclass(frozen=True)
class Happening:
    kind: str
    seat: int | None


@dataclass(frozen=True)
class Notice:
    number: int
    text: str


@dataclass(frozen=True)
class Score:
    name: str
    points: int


@dataclass(frozen=True)
class Audience:
    count: int = 0
    locked_in: int = 0
    best: tuple[Score, ...] = ()


@dataclass(frozen=True)
class Highlight:
    title: str
    seat: int
    detail: str


@dataclass(frozen=True)
class Settings:
    rules: str = "classic"
    rounds: int = 5
    turn_seconds: int = 45
    packs: tuple[str, ...] = ()
    speed: bool = False
    teams: int = 0
    filter: bool = True
    locked: bool = False


@dataclass(frozen=True)
class View:
    boot: str = ""
    rev: int = 0
    prompt: int = 0
    phase: str = "lobby"
    host: str | None = None
    settings: Settings = field(default_factory=Settings)
    players: tuple[Player, ...] = ()
    audience: Audience = field(default_factory=Audience)
    unit: str = "points"
    vowel_price: int = 0
    demo: bool = False

    round: int = 0
    rounds: int = 0
    round_kind: str | None = None
    title: str = ""
    puzzle: int = 0
    category: str | None = None
    board: str = ""
    tiles: tuple[str, ...] = ()
    alphabet: str = ""
    vowels: str = ""
    called: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    spin: Spin | None = None

    turn: str | None = None
    step: str | None = None
    actions: tuple[str, ...] = ()
    timer: Timer | None = None
    paused: bool = False
    disputed: str | None = None

    event: Happening | None = None
    line: str = ""
    notice: Notice | None = None
    winners: tuple[str, ...] = ()
    highlights: tuple[Highlight, ...] = ()
