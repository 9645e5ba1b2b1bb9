"""A puzzle: what it hides, and what counts as solving it."""

import re
import unicodedata
from collections.abc import Callable, Container
from dataclasses import dataclass, field

from engine.errors import SetupError
from engine.words.alphabet import ALPHABETS, Alphabet, language_code, language_of

HIDDEN = "_"
LONGEST_PHRASE = 120
LONGEST_CATEGORY = 80

STRAIGHT_QUOTES = str.maketrans("‘’‚‛´ʼ`“”„‟‐‑‒–—−", "'''''''\"\"\"\"------")


@dataclass(frozen=True)
class Puzzle:
    """Build one with `make_puzzle`, which checks that it can be played."""

    category: str | None
    phrase: str
    language: str = "en"
    clue: str | None = None
    difficulty: int | None = field(default=None, compare=False)
    """The percentage of its letters that bots need to see. Only bundled puzzles are measured."""
    bonus_odds: int | None = field(default=None, compare=False)
    """The percentage of bonus rounds that bots win with it."""

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.language]

    def keys(self) -> dict[int, str]:
        """For each place that starts hidden, the letter that turns it."""
        key_of = self.alphabet.key
        return {place: key for place, tile in enumerate(self.phrase) if (key := key_of(tile))}

    def masked(self, hidden: Container[int]) -> str:
        return "".join(HIDDEN if at in hidden else tile for at, tile in enumerate(self.phrase))

    def is_solved_by(self, guess: str) -> bool:
        """Letters must match exactly; whatever shows from the start may be left out."""
        typed = upper(guess)
        # Œ is one key when filled in on the tiles, and two letters when typed out.
        return any(
            re.fullmatch(self._pattern(spell), _reduced(typed, spell))
            for spell in (self.alphabet.key, self.alphabet.spelling)
        )

    def _pattern(self, spell: Callable[[str], str]) -> str:
        pattern = ""
        for run in re.findall(r"\d+|.", self.phrase):
            text = re.escape(_reduced(run, spell))
            required = run == "&" or spell(run[0])
            # Possessive, so that a phrase full of numbers cannot make the match backtrack.
            pattern += text if required or not text else f"(?:{text})?+"
        return pattern


def _reduced(text: str, spell: Callable[[str], str]) -> str:
    """Only the letters and digits, without accents."""
    return "".join(spell(c) or c for c in text.replace("&", "AND") if c.isalnum())


def tidy(text: str) -> str:
    """One line with single spaces and straight quotes, and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("…", "...")
    text = " ".join(text.translate(STRAIGHT_QUOTES).split())
    if text.isprintable():
        return text
    return " ".join("".join(c for c in text if c.isprintable()).split())


def upper(text: str) -> str:
    """Tidy upper case in which each character is one tile: ß becomes SS."""
    text = tidy(text).upper()
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text.replace("ẞ", "SS"))
    return " ".join("".join(c for c in text if not unicodedata.category(c).startswith("M")).split())


def make_puzzle(phrase: str, category: str | None = None, language: str = "en") -> Puzzle:
    """A playable puzzle, or a `SetupError` that says why this is not one."""
    phrase = upper(phrase)
    category = tidy(category or "") or None
    if len(phrase) > LONGEST_PHRASE:
        raise SetupError(f"the phrase has {len(phrase)} characters; the most is {LONGEST_PHRASE}")
    if category and len(category) > LONGEST_CATEGORY:
        raise SetupError(
            f"the category has {len(category)} characters; the most is {LONGEST_CATEGORY}"
        )
    if HIDDEN in phrase:
        raise SetupError(f"the phrase holds {HIDDEN}, which the board uses for a hidden letter")
    puzzle = Puzzle(category, phrase, language_of(phrase, language_code(language)))
    if not any(map(puzzle.alphabet.key, phrase)):
        raise SetupError("the phrase has no letter to call")
    return puzzle
