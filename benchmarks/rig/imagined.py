"""A model of a guest, for simulations. It is a guess at how people play, not a record of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from random import Random

from display.server.running.word_lists import lexicon_for
from engine.bots.reading import BoardReading
from engine.protocol.private import Ballot
from engine.protocol.view import View
from engine.words.puzzle import HIDDEN

_VOCABULARY = 15_000
_NEEDED_BY_THE_WORST, _NEEDED_BY_THE_BEST, _MOST_NEEDED = 0.8, 0.4, 0.95
_SPREAD = 0.1
_WHIM_FOR_A_VOWEL = 0.25
_TOO_FULL_TO_HOLD = 0.8
_CHANCE_OF_A_WRONG_TRY = 0.25
_SHOWN_IN_A_WAGER = 0.6
_EYE_FOR_THE_TRUTH = 5
"""How much likelier than a middling bluff the best guest is to choose it. The worst has no eye."""


class Habit(StrEnum):
    HONEST = auto()
    COPIES = auto()
    """Picks the room's favourite among the consonants that the last vote left uncalled."""
    HOLDS_A_SPIN = auto()
    """Knowing the answer, waits for the next spin, picks the best letter, and only then solves."""
    HOLDS_ON = auto()
    """Knowing the answer, picks the best letters until the round is about to end."""
    PICKS_ANYTHING = auto()
    WRITES_NOTHING = auto()
    VOTES_FOR_THE_FIRST = auto()
    STAKES_NOTHING = auto()
    STAKES_EVERYTHING = auto()


@dataclass
class Board:
    """What the whole room sees, and the phrase, for those who have worked it out."""

    view: View
    phrase: str

    @cached_property
    def reading(self) -> BoardReading:
        return BoardReading(self.view, lexicon_for(self.view), _VOCABULARY)

    @cached_property
    def shown(self) -> float:
        return 1 - self.view.board.count(HIDDEN) / max(1, sum(map(str.isalpha, self.phrase)))


@dataclass
class Guest:
    skill: float
    """From 0 to 1."""
    habit: Habit = Habit.HONEST
    twin: int | None = None
    """Guests with the same number have the same luck, so that only their habits differ."""

    needs: float = 1.0
    """The share of this puzzle's letters that they must see to know it."""
    chance: Random = field(default_factory=Random)
    picked: dict[int, str] = field(default_factory=dict)
    knew_at: int | None = None
    has_answered: bool = False
    jumps_at: float | None = None
    """The share at which they try a wrong solution, if they will."""
    bluff: str = ""

    def meet_puzzle(self, seed: str, number: int) -> None:
        self.chance = Random(f"{seed} {number if self.twin is None else self.twin}")
        usual = _NEEDED_BY_THE_WORST + (_NEEDED_BY_THE_BEST - _NEEDED_BY_THE_WORST) * self.skill
        luck = Random(seed).gauss(0, _SPREAD) + self.chance.gauss(0, _SPREAD)
        self.needs = min(max(usual + luck, _SPREAD), _MOST_NEEDED)
        self.picked, self.knew_at, self.has_answered = {}, None, False
        luck = Random(f"{seed} {number if self.twin is None else self.twin} wrong").random()
        self.jumps_at = self.needs * 0.7 if luck < _CHANCE_OF_A_WRONG_TRY else None

    def knows(self, board: Board) -> bool:
        return board.shown >= self.needs

    def will_answer(self, board: Board) -> bool:
        if self.has_answered or not self.knows(board):
            return self.jumps_at is not None and board.shown >= self.jumps_at
        view = board.view
        self.knew_at = view.spin_number if self.knew_at is None else self.knew_at
        is_ending = bool(view.event and view.event.kind == "last_chance")
        if is_ending or board.shown >= _TOO_FULL_TO_HOLD:
            return True
        if self.habit is Habit.HOLDS_A_SPIN:
            return max(self.picked, default=0) > self.knew_at
        return self.habit is not Habit.HOLDS_ON

    def pick(self, board: Board, favourites: str) -> str:
        view = board.view
        fresh = [c for c in view.pickable if c not in self.picked.values()] or list(view.pickable)
        vowels = [letter for letter in fresh if letter in view.vowels]
        consonants = [letter for letter in fresh if letter not in view.vowels]
        is_playing_for_points = self.knows(board) and not self.has_answered
        wants_vowel = self.chance.random() < _WHIM_FOR_A_VOWEL and not is_playing_for_points
        letter = self.choose(board, (vowels if wants_vowel else consonants) or fresh)
        if self.habit is Habit.COPIES and not wants_vowel and not self.knows(board):
            letter = next((each for each in favourites if each in consonants), letter)
        if self.habit is Habit.PICKS_ANYTHING:
            letter = self.chance.choice(fresh)
        self.picked[view.spin_number] = letter
        return letter

    def write(self, view: View, anything: str) -> str:
        words = (
            letter + "".join(self.chance.choices("LMNOPR", k=5)) for letter in view.initials or ""
        )
        self.bluff = "" if self.habit is Habit.WRITES_NOTHING else " ".join(words) or anything
        return self.bluff

    def vote(self, board: Board, choices: Sequence[Ballot], cunning: Mapping[str, float]) -> str:
        """The more skilled spot the truth more often, write better bluffs, and stake more."""
        if board.view.question == "stake":
            share = {Habit.STAKES_NOTHING: 0, Habit.STAKES_EVERYTHING: 1}.get(self.habit)
            # The category gives a rough idea of how much of it they will need to see.
            hunch = _SHOWN_IN_A_WAGER - self.chance.gauss(self.needs, _SPREAD)
            nerve = min(1, max(0, 0.5 + hunch / _SPREAD)) if share is None else share
            return choices[round(nerve * (len(choices) - 1))].id
        if self.habit is Habit.VOTES_FOR_THE_FIRST:
            return choices[0].id
        eye = 1 + (_EYE_FOR_THE_TRUTH - 1) * self.skill
        weights = [
            eye if c.text == board.phrase else 0.5 + cunning.get(c.text, 0.5) for c in choices
        ]
        return self.chance.choices(choices, weights)[0].id

    def choose(self, board: Board, letters: list[str]) -> str:
        """By the phrase if they know it, by the words that fit if they attend, or else by habit."""
        if self.knows(board):
            pairs = zip(board.view.board, board.phrase, strict=True)
            hidden = [letter for tile, letter in pairs if tile == HIDDEN]
            return max(letters, key=lambda letter: hidden.count(letter) + self.chance.random())
        if self.chance.random() < self.skill:
            chances = board.reading.letter_chances
            return max(letters, key=lambda letter: chances[letter] * self.chance.uniform(0.7, 1))
        return self.chance.choices(letters, list(map(board.reading.usual_share, letters)))[0]

    def move(self, board: Board) -> tuple[str, dict[str, str]]:
        """On their own turn. They solve as soon as they know it."""
        view = board.view
        actions, used = view.actions, view.called + view.picks
        vowels = [c for c in view.vowels if c not in used]
        consonants = [c for c in view.alphabet if c not in used and c not in view.vowels]
        if "solve" in actions and self.knows(board):
            return "solve", {"text": board.phrase}
        wants_vowel = bool(vowels) and self.chance.random() < 2 * _WHIM_FOR_A_VOWEL
        if "call" in actions:
            is_free = view.step == "letter" and (wants_vowel or not consonants)
            return "call", {"letter": self.choose(board, vowels if is_free else consonants)}
        if "buy" in actions and (wants_vowel or "spin" not in actions):
            return "buy", {"letter": self.choose(board, vowels)}
        return next(move for move in ("free_spin", "spin", "pass") if move in actions), {}
