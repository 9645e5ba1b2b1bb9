"""A puzzle: what it hides, and what counts as solving it."""

import unicodedata
from collections.abc import Container
from dataclasses import dataclass, field

from engine.language.text import t
from engine.words.alphabet import ALPHABETS, Alphabet, language_code, language_of
from engine.words.answers import is_answer
from engine.words.problem import ProblemError

HIDDEN = "_"
LONGEST_PHRASE = 120
LONGEST_CATEGORY = 200
LONGEST_CLUE = 200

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
        return is_answer(upper(guess), self.phrase, self.language)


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


def make_puzzle(
    phrase: str, category: str | None = None, language: str = "en", clue: str | None = None
) -> Puzzle:
    """A playable puzzle, or a `SetupError` that says why this is not one.

    A clue with no category becomes the category.
    """
    phrase, category, clue = upper(phrase), tidy(category or ""), tidy(clue) if clue else ""
    for text, most, problem in (
        (phrase, LONGEST_PHRASE, "reader.long_phrase"),
        (category, LONGEST_CATEGORY, "reader.long_category"),
        (clue, LONGEST_CLUE, "reader.long_clue"),
    ):
        if len(text) > most:
            raise ProblemError(t(problem, length=len(text), most=most))
    if HIDDEN in phrase:
        raise ProblemError(t("reader.holds_blank"))
    if not category:
        category, clue = clue, ""
    language = language_of(phrase, language_code(language))
    if not any(map(ALPHABETS[language].key, phrase)):
        raise ProblemError(t("reader.no_letter"))
    return Puzzle(category or None, phrase, language, clue or None)
