"""The parts together, and the few things that follow from more than one of them."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct, field
from msgspec.structs import replace

from engine.game.along import PlayingAlong
from engine.game.round_type import ROUND_TYPES
from engine.language.catalogue import Catalogue
from engine.language.text import Argument, Text, t
from engine.protocol.view import Phase, Settings
from engine.room.parts.access import Access
from engine.room.parts.bulletin import Bulletin
from engine.room.parts.door import Door
from engine.room.parts.guests import Guest, Guests
from engine.room.parts.lag import Lag
from engine.room.parts.ledger import Ledger
from engine.room.parts.library import Library
from engine.room.parts.memory import Memory
from engine.room.parts.options import Options
from engine.room.parts.results import Results
from engine.room.parts.roster import Roster
from engine.room.parts.table import Table
from engine.room.saved_event import SavedEvent
from engine.room.setup import Setup
from engine.rules.rules import MOST_ROUNDS, Rules
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import Puzzle

SAVED_PARTS = (
    "options", "roster", "access", "door", "table", "ledger", "results", "library", "memory",
)  # fmt: skip
PARTS = (*SAVED_PARTS, "bulletin")
_parts = attrgetter(*PARTS)


class RoomState(Struct):
    setup: Setup
    now: float
    options: Options
    library: Library
    table: Table
    roster: Roster = field(default_factory=Roster)
    access: Access = field(default_factory=Access)
    door: Door = field(default_factory=Door)
    ledger: Ledger = field(default_factory=Ledger)
    results: Results = field(default_factory=Results)
    memory: Memory = field(default_factory=Memory)
    bulletin: Bulletin = field(default_factory=Bulletin)
    lag: Lag = field(default_factory=Lag)

    def checkpoint(self) -> "RoomState":
        return replace(self, **{name: getattr(self, name).__copy__() for name in PARTS})

    def go_back_to(self, checkpoint: "RoomState") -> None:
        for name in PARTS:
            setattr(self, name, getattr(checkpoint, name))

    def is_same_as(self, other: "RoomState") -> bool:
        return bool(_parts(self) == _parts(other))

    def differs_only_in_sheets(self, other: "RoomState") -> bool:
        """True after most of what a crowd sends, which then costs little to follow."""
        return replace(self, ledger=replace(self.ledger, sheets=other.ledger.sheets)).is_same_as(
            other
        )

    @property
    def settings(self) -> Settings:
        return self.options.settings

    @property
    def event(self) -> SavedEvent | None:
        """The saved event that is open."""
        return self.library.events.get(self.options.event or "")

    @property
    def is_free(self) -> bool:
        """Whether there is no game that it would be a loss to clear away."""
        is_for_show = self.options.demo or self.options.rehearsal is not None
        return self.table.phase is not Phase.PLAYING or is_for_show

    @property
    def guests(self) -> Guests:
        return self.roster.guests

    @property
    def words(self) -> Catalogue:
        return self.setup.catalogue(self.settings.language)

    @property
    def rule_sets(self) -> Mapping[str, Rules]:
        return {**RULE_SETS, **self.options.house_rules}

    @property
    def guests_puzzles(self) -> list[Puzzle]:
        """For the next game. A rehearsal would give them away."""
        return [] if self.options.rehearsal else self.library.written(self.settings)

    @property
    def next_rules(self) -> Rules:
        """A list played in order gains a round for each puzzle that guests have written."""
        settings, rounds = self.settings, self.settings.rounds
        if settings.in_order:
            rounds = min(rounds + len(self.guests_puzzles), MOST_ROUNDS)
        return _shaped(self.rule_sets[settings.rules], rounds, settings.speed)

    @property
    def rules(self) -> Rules:
        return self.table.game.rules if self.table.game else self.next_rules

    @property
    def everyone_plays(self) -> bool:
        shown = self.table.shown
        return shown is not None and not shown.over and shown.round.traits.for_everyone

    @property
    def along(self) -> PlayingAlong | None:
        """How the round on the TV can be played along with, if it can."""
        shown = self.table.shown
        is_on = self.settings.play_along or self.everyone_plays
        if not (shown and is_on and shown.round.has_puzzle and shown.round.cover is None):
            return None
        return ROUND_TYPES[shown.round.kind].along

    @property
    def shows_wrong_answers(self) -> bool:
        return self.settings.wrong_answers or (self.rules.wrong_answers and not self.setup.kiosk)

    @property
    def has_podiums(self) -> bool:
        """Whether it matters just now who has a seat."""
        shown = self.table.shown
        if self.roster.teams:
            return True
        if shown is None:
            return not self.next_rules.opening_rounds
        return not self.everyone_plays or (self.roster.lent and shown.before_podiums)

    @property
    def up(self) -> Guest | None:
        """Whose turn the TV shows it to be."""
        shown = self.table.in_play
        return self.roster.in_control(shown.round.turn) if shown else None

    @property
    def owners(self) -> list[Guest]:
        return list(filter(None, map(self.guests.with_client, self.access.owners)))

    @property
    def aims(self) -> dict[str, int]:
        """The numbers in the state that a command can be aimed at."""
        table = self.table
        puzzle, spin = (table.puzzle, table.spin_number) if table.game else (0, 0)
        return {
            "prompt": table.prompt,
            "game": table.number,
            "puzzle": puzzle,
            "spin_number": spin,
            "adjustments": table.adjustments,
        }

    def is_owner(self, guest: Guest) -> bool:
        return guest.client in self.access.owners

    def is_host(self, guest: Guest) -> bool:
        """Whether they have all of a host's powers. In a public room no stand-in ever does."""
        roster = self.roster
        if guest.id == roster.stand_in and not self.door.is_public:
            host = self.guests.get(roster.host)
            if host and host.gone:
                return True
        return guest.id == roster.host or self.is_owner(guest)

    def seat_name(self, seat: int) -> Text | str:
        if seat < self.roster.teams:
            return self.roster.team_names[seat] or t(f"name.team.{seat}")
        guest = self.roster.in_control(seat)
        return guest.podium_name if guest else t("seat.free")

    def say(self, key: str, /, **arguments: Argument) -> str:
        return self.words.say(key, **arguments)

    def announce(self, key: str, /, **arguments: Argument) -> None:
        self.bulletin.announce(t(key, **arguments))


@lru_cache(maxsize=16)
def _shaped(rules: Rules, rounds: int, speed: bool) -> Rules:
    rules = rules.with_rounds(rounds)
    return rules.at_speed() if speed else rules
