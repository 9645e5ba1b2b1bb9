"""What a bot makes of the board: which letters are likely, and which solutions.

Each word is weighed on its own. It is one of the listed words that fit, or else a word that the
bot does not know, whose letters follow their usual frequency.
"""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from engine.bots.frequency import letter_shares
from engine.bots.lexicon import Lexicon
from engine.game.state import StepName
from engine.protocol.view import View
from engine.rules.traits import RoundStyle
from engine.words.alphabet import Alphabet
from engine.words.puzzle import HIDDEN, upper
from engine.words.word_filter import is_offensive

_WORDS_WEIGHED = 40
_SOLUTIONS_WEIGHED = 12
_CHANCE_OF_AN_UNKNOWN_WORD = 0.1


@dataclass(frozen=True)
class Guess:
    text: str
    certainty: float


@dataclass(frozen=True)
class _Word:
    start: int
    tiles: str
    options: dict[str, float]
    """What it may be, with the chance of each. The chance left over is that of an unknown word."""


class BoardReading:
    def __init__(self, view: View, lexicon: Lexicon, vocabulary: int) -> None:
        self._view = view
        self._lexicon = lexicon
        self._vocabulary = vocabulary
        self._alphabet = Alphabet("", view.alphabet, view.vowels)
        self._shares = letter_shares(self._alphabet)
        self._tiles = "".join(self._alphabet.key(tile) or tile for tile in view.board)
        showing = [tile for tile in self._tiles if tile in view.alphabet]
        self.shown = len(showing) / max(1, len(showing) + self._tiles.count(HIDDEN))
        """The share of the letters that have turned."""
        self.possible = _possible_letters(view, showing)
        """The letters that a blank may hide."""

    def usual_share(self, letter: str) -> float:
        return self._shares[letter]

    @cached_property
    def letter_chances(self) -> dict[str, float]:
        """For each letter, the chance that it is behind some blank."""
        absent = dict.fromkeys(self._view.alphabet, 1.0)
        for word in self._words:
            present: defaultdict[str, float] = defaultdict(float)
            for option, chance in word.options.items():
                for letter in set(option):
                    present[letter] += chance
            unknown, blanks = 1 - sum(word.options.values()), word.tiles.count(HIDDEN)
            for letter, share in self._blank_shares.items():
                absent[letter] *= 1 - present[letter] - unknown * (1 - (1 - share) ** blanks)
        return {letter: 1 - chance for letter, chance in absent.items()}

    def best_guess(self, tried: Iterable[str]) -> Guess | None:
        """The likeliest solution that is polite and has not been tried."""
        wrong = {self._letters_of(text) for text in tried}
        ruled_out = 0.0
        for chance, text in self._solutions():
            if self._letters_of(text) in wrong:
                ruled_out += chance
            elif not is_offensive(text, self._view.settings.language):
                return Guess(text, chance / max(chance, 1 - ruled_out))
        return None

    def _solutions(self) -> list[tuple[float, str]]:
        best = [(1.0, self._view.board)]
        for word in self._words:
            options = list(islice(word.options.items(), _SOLUTIONS_WEIGHED))
            pairs = [(a * b, text, option) for a, text in best for option, b in options]
            best = [
                (chance, _filled(text, word.start, option))
                for chance, text, option in heapq.nlargest(_SOLUTIONS_WEIGHED, pairs)
            ]
        return best

    def _letters_of(self, text: str) -> str:
        return "".join(map(self._alphabet.key, upper(text)))

    @cached_property
    def _blank_shares(self) -> dict[str, float]:
        total = sum(self._shares[letter] for letter in self.possible)
        return {letter: self._shares[letter] / total for letter in self.possible}

    @cached_property
    def _words(self) -> list[_Word]:
        tile = f"[{self._view.alphabet}{HIDDEN}]"
        runs = re.finditer(f"{tile}+(?:'{tile}+)*", self._tiles)
        return [word for run in runs for word in self._weigh(run.start(), run[0])]

    def _weigh(self, start: int, tiles: str) -> Iterator[_Word]:
        if HIDDEN not in tiles:
            return
        fitting = self._lexicon.fitting(tiles, self.possible, self._vocabulary)
        weights: defaultdict[str, float] = defaultdict(float)
        for option, chance in islice(fitting, _WORDS_WEIGHED):
            weights[option] += chance
        if weights:
            total = sum(weights.values()) + self._weight_of_unknown(tiles)
            yield _Word(start, tiles, {option: w / total for option, w in weights.items()})
        elif "'" in tiles[:-1]:
            # DON'T is listed whole, but L'HABIT as L' and HABIT.
            cut = tiles.index("'") + 1
            yield from self._weigh(start, tiles[:cut])
            yield from self._weigh(start + cut, tiles[cut:])
        else:
            yield _Word(start, tiles, self._hunches(tiles))

    def _weight_of_unknown(self, tiles: str) -> float:
        blank = sum(self._shares[letter] for letter in self.possible)
        shares = (blank if tile == HIDDEN else self._shares.get(tile, 1) for tile in tiles)
        return _CHANCE_OF_AN_UNKNOWN_WORD * math.prod(shares)

    def _hunches(self, tiles: str) -> dict[str, float]:
        """An unknown word is worth a guess only when it lacks a single letter."""
        if tiles.count(HIDDEN) > 1:
            return {}
        likeliest = sorted(self._blank_shares.items(), key=lambda pair: -pair[1])
        return {tiles.replace(HIDDEN, letter): share for letter, share in likeliest}


def _possible_letters(view: View, showing: Iterable[str]) -> str:
    if view.style == RoundStyle.BUZZ:
        return view.alphabet  # Tiles turn singly, so a letter on show may be hidden as well.
    gone = {*view.called, *showing}
    if view.step == StepName.CHOOSE and "spin" not in view.actions:
        return "".join(vowel for vowel in view.vowels if vowel not in gone)
    return "".join(letter for letter in view.alphabet if letter not in gone)


def _filled(board: str, start: int, word: str) -> str:
    """The board with one word's blanks filled in. Tiles on show keep their accents."""
    end = start + len(word)
    pairs = zip(board[start:end], word, strict=True)
    return (
        board[:start] + "".join(new if old == HIDDEN else old for old, new in pairs) + board[end:]
    )
