"""The public state, field for field as it is published. This is the allow-list: nothing else
about a game leaves the board. `docs/protocol.md` describes each field."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate, chain

from msgspec import Struct

from engine.game.state import Status
from engine.game.who import Who
from engine.protocol.offer import OpenMove

FACES = 1296
"""How many different faces there are for guests."""


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


class Device(StrEnum):
    PHONE = auto()
    BOT = auto()
    KEYBOARD = auto()


class Contest(StrEnum):
    """The two kinds of score."""

    PODIUMS = auto()
    LEADERBOARD = auto()


class Player(Struct, frozen=True):
    id: str
    name: str
    round_points: int = 0
    total: int = 0
    connected: bool = True
    kind: Device = Device.PHONE
    status: Status = Status.PLAYING
    up: str | None = None
    members: int = 1
    free_spins: int = 0
    prizes: tuple[str, ...] = ()
    locked_out: bool = False
    team: bool = False
    names: tuple[str, ...] = ()
    face: int | None = None


class Spin(Struct, frozen=True):
    kind: str
    value: int
    label: str = ""


class Timer(Struct, frozen=True):
    seconds: float
    left: float


class Happening(Struct, frozen=True):
    kind: str
    seat: int | None


class Notice(Struct, frozen=True):
    number: int
    text: str


class Score(Struct, frozen=True):
    name: str
    points: int
    face: int = 0


class Audience(Struct, frozen=True):
    count: int = 0
    locked_in: int = 0


class Crowd(Struct, frozen=True):
    playing: int = 0
    picked: int = 0
    solved: int = 0


class Leaderboard(Struct, frozen=True):
    best: tuple[Score, ...] = ()
    steps: tuple[int, ...] = ()
    champion: str = ""

    @staticmethod
    def steps_of(scores: Iterable[int]) -> tuple[int, ...]:
        """The gaps between scores take far fewer bytes than the scores do."""
        steps, lower = [], 0
        for score, count in sorted(Counter(scores).items()):
            steps += [score - lower, 1 - count] if count > 1 else [score - lower]
            lower = score
        return tuple(steps)

    def standing(self, points: int) -> tuple[int, int]:
        """The place that these points hold, and how far they are behind the next higher score."""
        gaps = chain.from_iterable([0] * -step if step < 0 else [step] for step in self.steps)
        higher = [score for score in accumulate(gaps) if score > points]
        return len(higher) + 1, higher[0] - points if higher else 0


class WrongAnswer(Struct, frozen=True):
    text: str
    author: str | None = None


class Highlight(Struct, frozen=True):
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
    play_along: bool = True
    in_order: bool = False
    hold: bool = False
    title: str = ""
    language: str = "en"
    submissions: bool = False
    approval: bool = True
    categories: tuple[str, ...] = ()
    wrong_answers: bool = False


class View(Struct, frozen=True):
    boot: str = ""
    rev: int = 0
    prompt: int = 0
    game: int = 0
    phase: Phase = Phase.LOBBY
    host: str | None = None
    settings: Settings = Settings()
    players: tuple[Player, ...] = ()
    audience: Audience = Audience()
    crowd: Crowd = Crowd()
    leaderboard: Leaderboard = Leaderboard()
    podiums: bool = True
    summary: str = ""
    unit: str = "points"
    vowel_price: int = 0
    demo: bool = False
    kiosk: bool = False
    answers_seen: bool = False
    public: bool = False
    inviting: bool = False
    decided_by: Contest = Contest.PODIUMS
    adjustments: int = 0

    round: int = 0
    rounds: int = 0
    order: tuple[str, ...] = ()
    round_kind: str | None = None
    twist: str | None = None
    style: str | None = None
    last_round: bool = False
    doubled: bool = False
    title: str = ""
    lesson: str = ""
    puzzle: int = 0
    category: str | None = None
    clue: str | None = None
    author: str | None = None
    board: str = ""
    tiles: tuple[str, ...] = ()
    initials: str | None = None
    alphabet: str = ""
    vowels: str = ""
    called: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    spin: Spin | None = None
    wrong_answers: tuple[WrongAnswer, ...] = ()
    spotlit: str | None = None

    turn: str | None = None
    step: str | None = None
    question: str | None = None
    who: Who | None = None
    actions: tuple[str, ...] = ()
    moves: tuple[OpenMove, ...] = ()
    buzzers: tuple[int, ...] = ()
    instruction: str = ""
    retries: bool = False
    asleep: bool = False
    picking: bool = False
    pickable: str = ""
    pick_pays: int = 0
    solution_pays: int = 0
    spin_number: int = 0
    guessing: bool = False
    held: bool = False
    story: str | None = None
    photo: str | None = None
    timer: Timer | None = None
    paused: bool = False
    disputed: str | None = None

    event: Happening | None = None
    line: str = ""
    notice: Notice | None = None
    winners: tuple[str, ...] = ()
    highlights: tuple[Highlight, ...] = ()
