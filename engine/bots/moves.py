"""A bot's move. It goes by the moves that are open, so it can play a round of any name."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from engine.bots.levels import LEVELS
from engine.bots.lexicon import Lexicon
from engine.bots.reading import BoardReading, Guess
from engine.game.state import StepName
from engine.protocol.offer import InputKind
from engine.protocol.question import Question
from engine.rules.traits import RoundStyle
from engine.words.puzzle import HIDDEN

Command = dict[str, object]

_HALF_SHOWN = 0.5
_SAFE_VOWEL = 0.6
_WHIM_FOR_A_VOWEL = 0.3
_WORTH_A_FREE_TRY = 0.05
_SMALL_STAKE = 1500
_WORD_LENGTH = 5


def decide(question: Question, lexicon: Lexicon) -> Command | None:
    """A legal command, or None to let it run on. The same question gets the same answer."""
    view = question.view
    if not view.actions:
        return _Bot(question, lexicon).race()
    if "solve" not in view.actions and view.actions[0] not in _MOVES:
        return _from_its_input(question, lexicon)
    bot = _Bot(question, lexicon)
    if "solve" not in view.actions:
        return _MOVES[view.actions[0]](bot)
    if view.step != StepName.SOLVE:
        return bot.choose()
    if view.retries:
        return bot.try_bonus()
    return bot.answer_buzz() if view.style == RoundStyle.BUZZ else bot.try_for_free()


def _from_its_input(question: Question, lexicon: Lexicon) -> Command | None:
    """A move that it knows nothing about, filled in at random."""
    kind = question.view.actions[0]
    asked = next((move.input for move in question.view.moves if move.type == kind), None)
    if asked is None:
        return {"type": kind}
    values: Sequence[str] = asked.letters or [option.id for option in question.choices]
    if asked.kind in (InputKind.TEXT, InputKind.SOLUTION):
        values = lexicon.commonest(min(asked.most or _WORD_LENGTH, _WORD_LENGTH))
    chance = Random(f"{question.seed} {question.bot} {question.view.puzzle} {asked.name}")
    return {"type": kind, asked.name: chance.choice(values)} if values else None


class _Bot:
    def __init__(self, question: Question, lexicon: Lexicon) -> None:
        self._view = view = question.view
        self._tried = question.tried
        self._question = question
        self._level = LEVELS[question.level]
        self._reading = BoardReading(view, lexicon, self._level.vocabulary)
        self._random = Random(f"{question.seed} {question.seat} {view.board} {view.called}")
        self._attentive = self._random.random() < self._level.attention
        fresh = [letter for letter in self._reading.possible if letter not in view.picks]
        self._vowels = [letter for letter in fresh if letter in view.vowels]
        self._consonants = [letter for letter in fresh if letter not in view.vowels]

    def choose(self) -> Command:
        actions = self._view.actions
        if guess := self._guess(self._level.needs_shown, self._level.needs_certainty):
            return {"type": "spin"} if self._worth_spinning_on(guess) else _solve(guess)
        if "buy" in actions and ("spin" not in actions or self._wants_a_vowel()):
            return self.buy_vowel()
        if "spin" in actions:
            return {"type": "spin"}
        return _solve(self._guess(_HALF_SHOWN, _WORTH_A_FREE_TRY))

    def call(self) -> Command:
        if self._view.step != StepName.CONSONANT:
            return self._call_any_letter()
        return {"type": "call", "letter": self._pick(self._consonants)}

    def buy_vowel(self) -> Command:
        return {"type": "buy", "letter": self._pick(self._vowels)}

    def _call_any_letter(self) -> Command:
        """Vowels pay nothing on the Speed Wheel, so they wait until they are the safer call."""
        vowel = not self._consonants or self._wants_a_vowel()
        return {"type": "call", "letter": self._pick(self._vowels if vowel else self._consonants)}

    def play_along(self) -> Command:
        return self.race() or {**self._call_any_letter(), "type": "pick"}

    def race(self) -> Command | None:
        """A try costs little, but there are only three."""
        guess = self._guess(self._level.needs_shown, self._level.needs_certainty / 2)
        return {"type": "guess", "text": guess.text} if guess and self._question.may_guess else None

    def try_for_free(self) -> Command:
        return _solve(self._guess(self._level.needs_shown, _WORTH_A_FREE_TRY))

    def buzz(self) -> Command | None:
        sure = self._guess(self._level.needs_shown, self._level.needs_certainty)
        return {"type": "buzz"} if sure else None

    def answer_buzz(self) -> Command:
        return _solve(self._guess(0, 0))

    def try_bonus(self) -> Command:
        if len(self._tried) >= self._level.bonus_tries:
            return {"type": "pass"}
        return _solve(self._guess(min(self._level.needs_shown, _HALF_SHOWN), 0))

    def _guess(self, needs_shown: float, needs_certainty: float) -> Guess | None:
        if self._reading.shown < needs_shown:
            return None
        guess = self._reading.best_guess(self._tried)
        return guess if guess and guess.certainty >= needs_certainty else None

    def _pick(self, letters: list[str]) -> str:
        if self._attentive:
            # A little noise, so that it does not open every round with the same letter.
            chances = self._reading.letter_chances
            return max(letters, key=lambda letter: chances[letter] * self._random.uniform(0.9, 1))
        weights = [self._reading.usual_share(letter) ** self._level.habit for letter in letters]
        return self._random.choices(letters, weights)[0]

    def _wants_a_vowel(self) -> bool:
        if not self._vowels:
            return False
        if not self._attentive:
            return self._random.random() < _WHIM_FOR_A_VOWEL and len(self._vowels) > 1
        chances = self._reading.letter_chances
        vowel = max(chances[letter] for letter in self._vowels)
        consonant = max((chances[letter] for letter in self._consonants), default=0)
        return vowel > max(consonant, _SAFE_VOWEL)

    def _worth_spinning_on(self, guess: Guess) -> bool:
        """Knowing the answer, it risks a spin for a repeated consonant or with little to lose."""
        if not self._level.cashes_in or "spin" not in self._view.actions:
            return False
        pairs = zip(self._view.board, guess.text, strict=True)
        counts = Counter(new for old, new in pairs if old == HIDDEN and new in self._consonants)
        stake = self._view.players[self._question.seat or 0].round_points
        return stake < _SMALL_STAKE * max(counts.values(), default=0) ** 2


def _solve(guess: Guess | None) -> Command:
    return {"type": "solve", "text": guess.text} if guess else {"type": "pass"}


_MOVES: dict[str, Callable[[_Bot], Command | None]] = {
    "call": _Bot.call,
    "buy": _Bot.buy_vowel,
    "buzz": _Bot.buzz,
    "pick": _Bot.play_along,
}
"""By the first move that is open, when solving is not."""
