"""A bot's move at each step of each kind of round."""

from collections import Counter
from collections.abc import Callable
from random import Random

from engine.bots.levels import LEVELS
from engine.bots.lexicon import Lexicon
from engine.bots.reading import Guess, Reading
from engine.protocol.question import Question
from engine.words.puzzle import HIDDEN

Command = dict[str, object]

_HALF_SHOWN = 0.5
_SAFE_VOWEL = 0.6
_WHIM_FOR_A_VOWEL = 0.3
_WORTH_A_FREE_TRY = 0.05
_SMALL_STAKE = 1500


def decide(question: Question, lexicon: Lexicon) -> Command | None:
    """A legal command, or None to let a toss-up run on. The same question gets the same answer."""
    view = question.view
    return _MOVES[view.round_kind, view.step](_Bot(question, lexicon))


class _Bot:
    def __init__(self, question: Question, lexicon: Lexicon) -> None:
        self._view = view = question.view
        self._tried = question.tried
        self._me = view.players[question.seat]
        self._level = LEVELS[question.level]
        self._reading = Reading(view, lexicon, self._level.vocabulary)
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

    def call_consonant(self) -> Command:
        return {"type": "call", "letter": self._pick(self._consonants)}

    def buy_vowel(self) -> Command:
        return {"type": "buy", "letter": self._pick(self._vowels)}

    def call_any_letter(self) -> Command:
        """Vowels pay nothing on the Speed Wheel, so they wait until they are the safer call."""
        vowel = not self._consonants or self._wants_a_vowel()
        return {"type": "call", "letter": self._pick(self._vowels if vowel else self._consonants)}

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
        return self._me.round_points < _SMALL_STAKE * max(counts.values(), default=0) ** 2


def _solve(guess: Guess | None) -> Command:
    return {"type": "solve", "text": guess.text} if guess else {"type": "pass"}


_MOVES: dict[tuple[str | None, str | None], Callable[[_Bot], Command | None]] = {
    ("standard", "choose"): _Bot.choose,
    ("standard", "consonant"): _Bot.call_consonant,
    ("standard", "free_spin"): lambda _: {"type": "free_spin"},
    ("speed", "spin"): lambda _: {"type": "spin"},
    ("speed", "letter"): _Bot.call_any_letter,
    ("speed", "solve"): _Bot.try_for_free,
    ("toss_up", "buzz"): _Bot.buzz,
    ("toss_up", "solve"): _Bot.answer_buzz,
    ("bonus", "consonant"): _Bot.call_consonant,
    ("bonus", "vowel"): _Bot.buy_vowel,
    ("bonus", "solve"): _Bot.try_bonus,
}
