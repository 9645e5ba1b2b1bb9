"""The working copy of a game while one move is resolved."""

import random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.events import Event, Kind
from engine.game.state import Contestant, Game, Round
from engine.language.text import Text, naming
from engine.words.alphabet import Alphabet
from engine.words.puzzle import Puzzle


class Moment(Struct, frozen=True):
    """An event, and the game as far as an onlooker may know it then."""

    event: Event
    game: Game


class Award(Struct, frozen=True):
    """Leaderboard points for a guest. They are paid when the TV reaches this moment."""

    guest: str
    points: int
    moment: int
    solves: bool = False
    """Whether the results count it as solving the puzzle."""
    wrong_try: str = ""
    """What the results are to show that they took for the solution."""


class Play:
    """Each change replaces `game`, so the moments already noted stay as they were."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.moments: list[Moment] = []
        self.awards: list[Award] = []

    @property
    def round(self) -> Round:
        return self.game.round

    @property
    def alphabet(self) -> Alphabet:
        return self.round.puzzle.alphabet

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        assert self.round.turn is not None
        return self.round.turn

    @property
    def contestant(self) -> Contestant:
        return self.game.contestants[self.seat]

    def change(self, **changes: Any) -> None:
        self.game = replace(self.game, **changes)

    def change_round(self, **changes: Any) -> None:
        self.change(round=replace(self.round, **changes))

    def change_seat(self, seat: int, **changes: Any) -> None:
        contestants = list(self.game.contestants)
        contestants[seat] = replace(contestants[seat], **changes)
        self.change(contestants=tuple(contestants))

    def change_card(self, card: Card, **changes: Any) -> None:
        cards = (replace(c, **changes) if c.id == card.id else c for c in self.round.cards)
        self.change_round(cards=tuple(cards))

    def put_puzzle_back(self) -> None:
        """Leaves the board empty."""
        self.change(deck=(self.round.puzzle, *self.game.deck))
        self.change_round(puzzle=Puzzle(None, "", self.round.puzzle.language), hidden=())

    def put_up(self, puzzle: Puzzle) -> None:
        """On an empty board."""
        deck = tuple(other for other in self.game.deck if other is not puzzle)
        self.change(deck=deck, puzzle_number=self.game.puzzle_number + 1)
        self.change_round(puzzle=puzzle, hidden=tuple(puzzle.keys()), cards=(), spotlight=None)

    def note(self, kind: Kind, **details: Any) -> None:
        """Records an event, about the seat whose turn it is unless another is named."""
        self.moments.append(Moment(Event(kind, **{"seat": self.round.turn, **details}), self.game))

    def say(self, words: Text, *guests: str) -> None:
        self.note(Kind.SAID, words=naming(words, *guests))

    def award(self, guest: str, points: int, solves: bool = False) -> None:
        """With the next event that is noted."""
        self.awards.append(Award(guest, points * self.game.multiplier, len(self.moments), solves))

    def draw(self, choices: int) -> int:
        """A random index. Only `random()` is promised to stay the same across Python versions."""
        chance = random.Random(f"{self.game.seed}:{self.game.draws}").random()
        self.change(draws=self.game.draws + 1)
        return int(chance * choices)
