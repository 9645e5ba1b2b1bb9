"""The game, how far the TV has shown it, and what is being asked.

Always true: `game` is the truth and `shown` is all that a guest may learn from; nothing is asked
while beats remain; and `prompt` changes whenever the question does.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game.events import Kind
from engine.game.referee import Outcome
from engine.game.round_type import current_step
from engine.game.state import SPINS_A_PUZZLE, Contestant, Game, Round
from engine.game.step import Step
from engine.game.undo import taken_back
from engine.protocol.private import Suggestion
from engine.protocol.view import Phase
from engine.room.parts.beats import QueuedBeat, beats_of
from engine.room.parts.changes import without
from engine.room.parts.decision import NO_MOVE, Buzz, Decision, Stopwatch
from engine.room.parts.saving import ByKey, Unsaved

MOST_UNDOS = 12
_SUGGESTIONS_KEPT = 3
_ORDERS_KEPT = 2


class Pause(StrEnum):
    NONE = auto()
    BY_HOST = auto()
    IDLE = auto()
    CUT_OFF = auto()
    """The link from the internet is down."""


class Turn(Struct, frozen=True):
    """Tells one turn from the next."""

    puzzle: int
    number: int
    seat: int | None


class UndoPoint(Struct, frozen=True):
    """What a move can change within a round, as it was before that move."""

    round: Round
    contestants: tuple[Contestant, ...]
    mover: str | None
    prompt: int = 0
    """The one that the move answered."""


def _question(round_: Round) -> tuple[int, int, bool]:
    return round_.turns, round_.collections, round_.in_encore


class Table(Struct):
    game: Game | None = None
    games: int = 0
    """How many have been started."""
    starter: int = -1
    """The seat that began the latest game."""
    earlier_puzzles: int = 0
    recent_orders: tuple[tuple[str, ...], ...] = ()
    phase_since: Unsaved[float] = 0.0
    undo_points: ByKey[int, UndoPoint] = {}

    beats: Unsaved[tuple[QueuedBeat, ...]] = ()
    """A restart goes straight to where they lead."""
    beat_number: Unsaved[int] = 0
    beat_started: Unsaved[float] = 0.0

    prompt: int = 0
    asking: bool = False
    """Whether `prompt` is still open."""
    decision: Unsaved[Decision] = Decision()
    turn: Turn | None = None
    buzz: Buzz | None = None
    chosen: str | None = None
    """Who is asked, at a step for one chosen guest."""
    answerer: str | None = None
    """Who gave the latest solution from a podium."""
    suggestions: Unsaved[Mapping[int, tuple[Suggestion, ...]]] = {}

    pause: Pause = Pause.NONE
    lapses: Unsaved[int] = 0
    """How many decisions in a row people have let run out."""
    released: int = 0
    """The last puzzle that the host has moved on from."""
    adjustments: int = 0
    """Changes with each adjustment, so that one entered twice is applied once."""
    leader: int | None = None
    """The seat that led alone when this puzzle opened."""

    @property
    def beat(self) -> QueuedBeat | None:
        return self.beats[0] if self.beats else None

    @property
    def shown(self) -> Game | None:
        return self.beats[0].game if self.beats else self.game

    @property
    def phase(self) -> Phase:
        shown = self.shown
        return Phase.LOBBY if shown is None else Phase.OVER if shown.over else Phase.PLAYING

    @property
    def running(self) -> Game | None:
        """The game, unless it is over."""
        return None if self.game is None or self.game.over else self.game

    @property
    def in_play(self) -> Game | None:
        """The game as it is shown, while the TV has a puzzle to solve."""
        shown = self.shown
        return None if shown is None or shown.round.finished else shown

    @property
    def deciding(self) -> Game | None:
        """The game as it is shown, while its round has a decision to come."""
        shown = self.shown
        return shown if shown and shown.round.is_asking else None

    @property
    def step(self) -> Step | None:
        """The one that is being asked."""
        game = self.deciding
        return current_step(game.round) if game and self.asking else None

    @property
    def next_beat_number(self) -> int:
        """Of the first beat that is staged from now on."""
        return self.beat_number + max(1, len(self.beats))

    @property
    def is_spinning(self) -> bool:
        return self.beat is not None and self.beat.event.kind is Kind.SPUN

    @property
    def paused(self) -> bool:
        return self.pause is not Pause.NONE

    @property
    def number(self) -> int:
        """Odd during a game and even in the lobby, so that it changes at both ends of one."""
        return 2 * self.games - (self.game is not None)

    @property
    def puzzle(self) -> int:
        shown = self.shown
        return self.earlier_puzzles + (shown.puzzle_number if shown else 0)

    @property
    def spin_number(self) -> int:
        shown = self.shown
        return self.earlier_puzzles * SPINS_A_PUZZLE + (shown.spin_number if shown else 0)

    def reopen(self, now: float) -> None:
        """After a restart, whose clock has nothing to do with the last one's."""
        self.phase_since = now
        self.buzz = self.buzz and Buzz(self.buzz.guest)

    def start(self, starter: int, order: tuple[str, ...]) -> None:
        self.recent_orders = (*self.recent_orders, order)[-_ORDERS_KEPT:]
        self.games, self.starter = self.games + 1, starter

    def stage(self, outcome: Outcome, now: float, pace: float, strength: float = 0.0) -> None:
        """Makes the outcome the truth at once, and queues it to be shown."""
        before, game = self.game, outcome.game
        self.game = game
        if before is None or before.puzzle_number != game.puzzle_number:
            self.undo_points, self.suggestions = {}, {}
            self.leader = game.leaders[0] if len(game.leaders) == 1 else None
        if outcome.moments and not self.beats:
            self.beat_number, self.beat_started = self.beat_number + 1, now
        self.beats += tuple(beats_of(outcome.moments, pace, strength))
        was, round_ = (before or game).round, game.round
        if outcome.moments or _question(was) != _question(round_):
            self.asking = False
            if not self.beats:  # A story is timed from here, if no beat comes before it.
                self.beat_started = now
        if game.over and not (before and before.over):
            self.pause, self.phase_since = Pause.NONE, now

    def end_beat(self, now: float) -> None:
        self.beats = self.beats[1:]
        self.beat_number, self.beat_started = self.beat_number + 1, now
        if self.phase is Phase.OVER:
            self.phase_since = now

    def lengthen_beat(self, seconds: float) -> None:
        beat, *rest = self.beats
        self.beats = (replace(beat, seconds=beat.seconds + seconds), *rest)

    def skip_beats(self) -> None:
        self.beats = ()

    def clear(self, now: float) -> None:
        """Clears the game away."""
        fresh = Table(
            games=self.games,
            starter=self.starter,
            recent_orders=self.recent_orders,
            earlier_puzzles=self.earlier_puzzles + (self.game.puzzle_number if self.game else 0),
            phase_since=now,
            beat_number=self.beat_number,
            prompt=self.prompt + 1,
            adjustments=self.adjustments + 1,
        )
        for field in self.__struct_fields__:
            setattr(self, field, getattr(fresh, field))

    def ask(self, turn: Turn | None, elapsed: float = 0.0, chosen: str | None = None) -> None:
        self.prompt, self.asking, self.turn, self.chosen = self.prompt + 1, True, turn, chosen
        self.decision, self.buzz = Decision(Stopwatch(elapsed)), None

    def ask_again(self, now: float) -> None:
        """The same question after one more interval, so that a buzz on its way is not stale."""
        bots = self.decision.bots
        pending = {bot: plan for bot, plan in bots.items() if plan != NO_MOVE}
        self.asking = True
        self.change_decision(last_interval=self.decision.clock.read(now), bots=pending)

    def change_decision(self, **changes: Any) -> None:
        self.decision = replace(self.decision, **changes)

    def press_buzzer(self, guest: str, pressed_at: float, closes_at: float) -> None:
        if self.buzz is None:
            self.buzz = Buzz(guest, pressed_at, closes_at)
        elif pressed_at < self.buzz.pressed_at:
            self.buzz = Buzz(guest, pressed_at, self.buzz.closes_at)

    def reset_buzzer(self) -> None:
        self.buzz = None

    def note_answerer(self, guest: str | None) -> None:
        self.answerer = guest

    def suggest(self, seat: int, suggestion: Suggestion) -> None:
        """Each teammate has one letter and one solution on show, so none crowds out the rest."""
        slot = (suggestion.name, len(suggestion.text) == 1)
        others = (s for s in self.suggestions.get(seat, ()) if (s.name, len(s.text) == 1) != slot)
        self.suggestions = {**self.suggestions, seat: (*others, suggestion)[-_SUGGESTIONS_KEPT:]}

    def drop_suggestions(self, seat: int) -> None:
        self.suggestions = without(self.suggestions, seat)

    def set_pause(self, pause: Pause) -> None:
        self.pause, self.lapses = pause, 0

    def note_lapse(self, lapsed: bool) -> None:
        self.lapses = self.lapses + 1 if lapsed else 0

    def release(self) -> None:
        self.released = self.puzzle

    def note_adjustment(self) -> None:
        self.adjustments += 1

    def keep_undo_point(self, mover: str | None) -> None:
        assert self.game
        game, number = self.game, max(self.undo_points, default=0) + 1
        point = UndoPoint(game.round, game.contestants, mover, self.prompt)
        self.undo_points = {**without(self.undo_points, number - MOST_UNDOS), number: point}

    def drop_undo_points(self) -> None:
        self.undo_points = {}

    def undo(self, now: float) -> UndoPoint:
        assert self.game
        number = max(self.undo_points)
        back, self.undo_points = self.undo_points[number], without(self.undo_points, number)
        # One countdown covers all the tries at a step that allows several.
        is_retry = back.round.step == self.game.round.step and current_step(back.round).retries
        elapsed = self.decision.clock.read(now) if is_retry else 0.0
        self.game = taken_back(self.game, back.round, back.contestants)
        self.ask(Turn(self.puzzle, back.round.turns, back.round.turn), elapsed)
        return back
