"""What this game and this evening have come to."""

from msgspec import Struct

from engine.protocol.picture import Tally
from engine.protocol.result import GameResult, PuzzleResult
from engine.room.parts.saving import Unsaved

_MOST_TALLIES = 600


class Results(Struct):
    id: str | None = None
    """Names the game's result in the history. None when there is nothing left to record."""
    puzzles: tuple[PuzzleResult, ...] = ()
    """Those of this game that have been shown, the one in play last."""
    finished: Unsaved[tuple[str, GameResult] | None] = None
    """The game that has just been recorded, under its id."""
    complete: bool = True
    terms: str = ""
    games: int = 0
    evening: tuple[Tally, ...] = ()
    """Best first."""

    def open_game(self, result_id: str | None, terms: str) -> None:
        self.id, self.puzzles, self.terms, self.complete = result_id, (), terms, True

    def note_complete(self, complete: bool) -> None:
        self.complete = complete

    def add_puzzle(self, puzzle: PuzzleResult) -> None:
        self.puzzles += (puzzle,)

    def revise_puzzle(self, puzzle: PuzzleResult) -> None:
        self.puzzles = (*self.puzzles[:-1], puzzle)

    def close_game(self, result: GameResult, tallies: list[Tally]) -> None:
        assert self.id
        self.finished = (self.id, result)
        self.id, self.games = None, self.games + 1
        totals = {tally.name: tally for tally in self.evening}
        for new in tallies:
            old = totals.get(new.name, Tally(new.name, 0, 0))
            totals[new.name] = Tally(
                new.name, old.wins + new.wins, old.points + new.points, new.face
            )
        ranked = sorted(totals.values(), key=lambda tally: (-tally.wins, -tally.points))
        self.evening = tuple(ranked[:_MOST_TALLIES])

    def start_new_evening(self) -> None:
        self.games, self.evening = 0, ()
