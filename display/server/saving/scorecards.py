"""How each guest did at each puzzle of a game: what a teacher reads in its result."""

from dataclasses import dataclass
from statistics import median

from engine.protocol.result import Ending, GameResult, PuzzleResult

_MOST_SINGLED_OUT = 3
_SMALLEST_CLASS = 5


@dataclass(frozen=True)
class Attempt:
    solved: bool
    tries: tuple[str, ...]
    """The wrong ones."""


@dataclass(frozen=True)
class Scorecard:
    name: str
    attempts: tuple[Attempt | None, ...]
    """One for each of `marked_puzzles`, with None where they did not play it."""
    solved: int
    played: int

    @property
    def missed(self) -> int:
        return sum(not attempt.solved for attempt in self.attempts if attempt)


def marked_puzzles(game: GameResult) -> list[PuzzleResult]:
    """One that was skipped or cut short counts for nobody, and against nobody."""
    return [p for p in game.puzzles if p.outcome in (Ending.SOLVED, Ending.UNSOLVED)]


def scorecards(game: GameResult) -> list[Scorecard]:
    """Of everyone but the bots, from whoever missed most. Wrong tries break a tie."""
    puzzles = marked_puzzles(game)
    columns = [
        {miss.name: Attempt(False, miss.tries) for miss in puzzle.missed}
        | {solver.name: Attempt(True, solver.tries) for solver in puzzle.solvers}
        for puzzle in puzzles
    ]
    # Where no misses were recorded, "3 of 3" would flatter someone who solved 3 of 20.
    unlisted = None if game.misses_recorded else Attempt(False, ())
    cards = []
    for name in dict.fromkeys(guest.name for guest in game.guests if not guest.bot):
        attempts = tuple(column.get(name, unlisted) for column in columns)
        solved = [attempt.solved for attempt in attempts if attempt]
        cards.append(Scorecard(name, attempts, sum(solved), len(solved)))
    return sorted(cards, key=_standing)


def _standing(card: Scorecard) -> tuple[bool, int, int, int, str]:
    tries = sum(len(attempt.tries) for attempt in card.attempts if attempt)
    return not card.played, -card.missed, card.solved, -tries, card.name.casefold()


def strugglers(cards: list[Scorecard]) -> int:
    """How many of the first cards missed more than is usual in this group."""
    missed = [card.missed for card in cards if card.played]
    if len(missed) < _SMALLEST_CLASS:
        return 0
    return sum(count > median(missed) for count in missed[:_MOST_SINGLED_OUT])


def missed_puzzles(game: GameResult) -> list[PuzzleResult]:
    """Each that anyone missed or that nobody solved, from the one that most missed."""
    misses = {phrase: played - solved for phrase, (solved, played) in by_puzzle(game).items()}
    missed = {
        p.phrase: p
        for p in marked_puzzles(game)
        if misses.get(p.phrase) or p.outcome is Ending.UNSOLVED
    }
    return sorted(missed.values(), key=lambda p: -misses.get(p.phrase, 0))


def by_guest(game: GameResult) -> dict[str, tuple[int, int]]:
    """How many puzzles each solved, and played."""
    return {card.name: (card.solved, card.played) for card in scorecards(game) if card.played}


def by_puzzle(game: GameResult) -> dict[str, tuple[int, int]]:
    """How many guests solved each, and played it."""
    columns = zip(*(card.attempts for card in scorecards(game)), strict=True)
    return {
        puzzle.phrase: (sum(attempt.solved for attempt in played), len(played))
        for puzzle, column in zip(marked_puzzles(game), columns, strict=False)
        if (played := [attempt for attempt in column if attempt])
    }
