"""Everything a room knows. The modules beside this one are the things that happen to it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from engine.errors import RefusedError
from engine.game.referee import Outcome, apply
from engine.game.state import Game, Move
from engine.protocol.picture import Reaction
from engine.protocol.private import Suggestion
from engine.protocol.question import Question
from engine.protocol.view import Notice, Settings
from engine.room.guests import Guest, Guests
from engine.room.pacing.buzzer import Buzzer
from engine.room.pacing.decision import Decision
from engine.room.pacing.show import Show
from engine.room.setup import Setup
from engine.room.telling.highlights import Record, with_event
from engine.rules.rules import Rules
from engine.words.puzzle import Puzzle

LONGEST_NOTICE = 200
TEAM_NAMES = ("Red Circles", "Blue Triangles", "Green Squares", "Violet Diamonds")


class Urgency(IntEnum):
    """How soon the public state has to be published again."""

    NONE = 0
    SOON = 1
    NOW = 2


@dataclass(frozen=True)
class Turn:
    """Tells one turn from the next."""

    puzzle: int
    number: int
    seat: int | None


@dataclass
class Core:
    """What outlives a restart, besides the game, the guests and their replies."""

    launched_with: Settings
    settings: Settings
    rev: int = 0
    prompt: int = 0
    asking: bool = False
    """Whether `prompt` is still open."""
    paused: bool = False
    demo: bool = False
    host: str | None = None
    founder: str | None = None
    """The first host, who takes over again on returning."""
    up: tuple[str | None, ...] = ()
    """For each seat, the guest in control."""
    turn: Turn | None = None
    buzzed: str | None = None
    arrivals: int = 0
    games: int = 0
    bots: int = 0
    """How many of the bots that the command line asks for have been seen to."""
    earlier_puzzles: int = 0
    history_before: int = 0
    """Where the history of puzzles played stood when this room opened."""
    records: tuple[Record, ...] = ()


@dataclass
class Party:
    setup: Setup
    core: Core
    now: float
    packs: dict[str, Sequence[Puzzle]]
    show: Show
    guests: Guests = field(default_factory=Guests)
    game: Game | None = None
    played: dict[str, int] = field(default_factory=dict)
    """For each phrase ever played, a number that is higher the more recent it was."""
    decision: Decision | None = None
    buzzer: Buzzer = field(default_factory=Buzzer)
    phase_since: float = 0.0
    notice: Notice | None = None
    links: dict[str, bool] = field(default_factory=dict)
    """For each client that the gateway has reported lately, whether it is connected."""
    claims: dict[str, str] = field(default_factory=dict)
    """From a guest's id to the client that asks for their place."""
    suggestions: dict[int, tuple[Suggestion, ...]] = field(default_factory=dict)
    reactions: deque[Reaction] = field(default_factory=lambda: deque(maxlen=24))
    reacted_at: dict[str, float] = field(default_factory=dict)

    urgency: Urgency = Urgency.NOW
    new_packs: list[str] = field(default_factory=list)
    newly_played: list[str] = field(default_factory=list)
    letters: list[tuple[str, object]] = field(default_factory=list)
    """Private messages to send, each with its client."""
    questions: list[Question] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        return self.core.settings

    @property
    def shown(self) -> Game | None:
        """The game as far as the TV has shown it. Whatever a guest can learn comes from this."""
        return self.show.current.game if self.show.current else self.game

    @property
    def phase(self) -> str:
        shown = self.shown
        return "lobby" if shown is None else "over" if shown.over else "playing"

    @property
    def in_game(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def seats(self) -> range:
        return range(len(self.core.up))

    @property
    def puzzle(self) -> int:
        return self.core.earlier_puzzles + (self.shown.puzzle_number if self.shown else 0)

    @property
    def disputed(self) -> str | None:
        """The wrong solution that the TV has shown and the host could still accept."""
        shown, game = self.shown, self.game
        if not shown or not game or shown.round.disputed is None:
            return None
        return shown.round.wrong[-1] if shown.round.puzzle == game.round.puzzle else None

    @property
    def next_rules(self) -> Rules:
        rules = self.setup.rule_sets[self.settings.rules].with_rounds(self.settings.rounds)
        return rules.at_speed() if self.settings.speed else rules

    def up(self, seat: int | None) -> Guest | None:
        return None if seat is None else self.guests.get(self.core.up[seat])

    def put_up(self, seat: int, guest: Guest | None) -> None:
        up = self.core.up
        self.core.up = (*up[:seat], guest.id if guest else None, *up[seat + 1 :])
        self.changed()

    def is_team(self, seat: int) -> bool:
        return seat < self.settings.teams and not any(
            guest.kind == "bot" for guest in self.guests.members(seat)[:1]
        )

    def seat_name(self, seat: int) -> str:
        if self.is_team(seat):
            return TEAM_NAMES[seat]
        guest = self.up(seat)
        return guest.name if guest else "Free seat"

    def is_attended(self, seat: int) -> bool:
        return any(map(self.guests.is_present, self.guests.members(seat)))

    def is_deserted(self) -> bool:
        """Whether the game has to wait. Bots play on alone only once every person has left."""
        bots = awaited = False
        for seat in self.seats:
            for guest in self.guests.members(seat):
                if guest.kind == "bot":
                    bots = True
                elif self.guests.is_present(guest):
                    return False
                else:
                    awaited = awaited or not guest.left
        return awaited or not bots

    def changed(self, urgency: Urgency = Urgency.NOW) -> None:
        self.urgency = max(self.urgency, urgency)

    def announce(self, text: str) -> None:
        number = self.notice.number + 1 if self.notice else 1
        self.notice = Notice(number, text[:LONGEST_NOTICE])
        self.changed()

    def play(self, move: Move) -> None:
        if self.game is None:
            raise RefusedError("not_now", "The game has not started.")
        self.stage(apply(self.game, move))

    def stage(self, outcome: Outcome) -> None:
        """Makes the outcome the truth at once, and queues it to be shown."""
        if outcome.game is self.game and not outcome.moments:
            return
        before, self.game = self.game, outcome.game
        for event in outcome.events:
            self.core.records = with_event(self.core.records, event)
        if outcome.moments:
            self.show.add(outcome.moments, self.now)
        if outcome.moments or (before and before.round.turns != self.game.round.turns):
            self.core.asking = False
        self.changed()
