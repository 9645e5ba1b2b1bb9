"""What this game and this evening have come to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace as changed
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.language.text import Text
from engine.protocol.picture import Tally
from engine.protocol.result import Ending, GameResult
from engine.room.parts.changes import remembered
from engine.room.parts.library import Person
from engine.room.parts.saving import ByKey, Unsaved

_MOST_TALLIES = 600


class PlayedPuzzle(Struct, frozen=True):
    """Names are looked up when the game is recorded, since guests are renamed and removed."""

    category: str | None
    phrase: str
    clue: Text | str | None = None
    author: Person | None = None
    cut_short: Ending | None = None
    was_solved: bool = False
    solvers: tuple[tuple[Person, int], ...] = ()
    """Earliest first, each with the percentage that was hidden."""
    missed: tuple[tuple[Person, tuple[str, ...]], ...] = ()
    """Each with their wrong tries."""
    slips: tuple[tuple[Person, tuple[str, ...]], ...] = ()
    """The solvers who had wrong tries, with those."""


class Results(Struct):
    id: str | None = None
    """Names the game's result in the history. None if it is not to be recorded."""
    terms: str = ""
    complete: bool = True
    replay: bool = False
    """Whether it has only the puzzles that were missed in an earlier game."""
    shown_puzzles: ByKey[int, PlayedPuzzle] = {}
    """Counting from 1."""
    recorded: Unsaved[tuple[str, GameResult] | None] = None
    """The latest result to hand over, under its id."""
    games: int = 0
    """How many have been recorded this evening."""
    earlier_tallies: tuple[Tally, ...] = ()
    latest_tallies: tuple[Tally, ...] | None = None
    """This game's, once it has been recorded."""

    @property
    def is_open(self) -> bool:
        return self.id is not None and self.latest_tallies is None

    @property
    def last_puzzle(self) -> PlayedPuzzle | None:
        return self.shown_puzzles.get(len(self.shown_puzzles))

    @property
    def evening(self) -> tuple[Tally, ...]:
        """The guests, best first, then any teams, and then, with no place, those who have gone."""
        return _added_up(self.earlier_tallies, self.latest_tallies)

    def open_game(self, result_id: str | None, terms: str, replay: bool) -> None:
        self.earlier_tallies, self.latest_tallies = self.evening, None
        self.id, self.shown_puzzles, self.terms, self.complete = result_id, {}, terms, True
        self.replay = replay

    def note_complete(self, complete: bool) -> None:
        self.complete = complete

    def add_puzzle(self, puzzle: PlayedPuzzle) -> None:
        self.shown_puzzles = {**self.shown_puzzles, len(self.shown_puzzles) + 1: puzzle}

    def revise_puzzle(self, **changes: Any) -> None:
        if last := self.last_puzzle:
            revised = {len(self.shown_puzzles): replace(last, **changes)}
            self.shown_puzzles = {**self.shown_puzzles, **revised}

    def record(self, result: GameResult, tallies: Iterable[Tally]) -> None:
        """Recording it again, after a correction, takes the place of the first time."""
        assert self.id
        self.games += self.is_open
        self.recorded, self.latest_tallies = (self.id, result), tuple(tallies)

    def forget(self, guest: str) -> None:
        """They leave the tally that is on show."""
        if self.latest_tallies:
            self.latest_tallies = tuple(tally for tally in self.latest_tallies if tally.id != guest)

    def start_new_evening(self) -> None:
        self.id, self.games, self.earlier_tallies, self.latest_tallies = None, 0, (), None


@remembered
def _added_up(earlier: tuple[Tally, ...], latest: tuple[Tally, ...] | None) -> tuple[Tally, ...]:
    """A guest keeps their tally if they are renamed, or leave and join again under their name."""
    if latest is None:
        earlier, latest = (), earlier
    ids = {new.id for new in latest}
    by_id = {tally.id: tally for tally in earlier if tally.id and tally.id in ids}
    by_name = {tally.name: tally for tally in earlier if tally.id not in by_id}
    totals = []
    for new in latest:
        was = by_id.get(new.id) or by_name.pop(new.name, Tally("", 0, 0))
        totals.append(changed(new, wins=was.wins + new.wins, points=was.points + new.points))
    gone = [changed(tally, place=0) for tally in by_name.values()]
    ranked = sorted(totals, key=lambda tally: (-tally.wins, -tally.points))
    guests, teams = [t for t in ranked if not t.team], [t for t in ranked if t.team]
    return (*_placed(guests), *_placed(teams), *gone)[:_MOST_TALLIES]


def _placed(ranked: list[Tally]) -> Iterator[Tally]:
    places: dict[tuple[int, int], int] = {}
    for number, tally in enumerate(ranked, 1):
        yield changed(tally, place=places.setdefault((tally.wins, tally.points), number))
