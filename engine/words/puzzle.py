"""A puzzle: what it hides, and what counts as solving it."""

import unicodedata
from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache

from engine.language.text import t
from engine.words.alphabet import ALPHABETS, Alphabet, language_code, language_of
from engine.words.answers import is_answer
from engine.words.problem import ProblemError

HIDDEN = "_"
LONGEST_PHRASE = 120
LONGEST_CATEGORY = 200
LONGEST_CLUE = 200
LONGEST_STORY = 1000
"""Notes have the same limit."""

STRAIGHT_QUOTES = str.maketrans("‘’‚‛´ʼ`“”„‟‐‑‒–—−", "'''''''\"\"\"\"------")


@dataclass(frozen=True, slots=True)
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
    story: str | None = None
    """Told once the puzzle has finished."""
    notes: str | None = None
    """For the presenter alone."""
    photo: str | None = None
    """The name of its file, which the board finds. It is shown with the story."""
    photo_is_clue: bool = False
    """Whether the photo is also on show during play, sharpening as letters turn."""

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
        # A keyboard that is not Turkish has one I, for both of the Turkish ones.
        typed, phrase = (text.replace("İ", "I") for text in (upper(guess), self.phrase))
        return is_answer(typed, phrase, self.language)


def tidy(text: str) -> str:
    """One line with single spaces and straight quotes, and nothing invisible."""
    if not text.isascii() or "`" in text:
        text = unicodedata.normalize("NFC", text).replace("…", "...").translate(STRAIGHT_QUOTES)
    text = " ".join(text.split())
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


def upper_in(language: str, text: str) -> str:
    return upper(text.replace("i", "İ") if language == "tr" else text)


def make_puzzle(
    phrase: str,
    category: str | None = None,
    language: str = "en",
    clue: str | None = None,
    story: str | None = None,
    notes: str | None = None,
) -> Puzzle:
    """A playable puzzle, or a `SetupError` that says why this is not one.

    A clue with no category becomes the category.
    """
    language = language if language in ALPHABETS else language_code(language)
    phrase = upper_in(language, phrase)
    if len(phrase) > LONGEST_PHRASE:
        raise ProblemError(t("reader.long_phrase", length=len(phrase), most=LONGEST_PHRASE))
    category = _within(category, LONGEST_CATEGORY, "reader.long_category") if category else None
    clue = _within(clue, LONGEST_CLUE, "reader.long_clue") if clue else None
    story = _within(story, LONGEST_STORY, "reader.long_story") if story else None
    notes = _within(notes, LONGEST_STORY, "reader.long_story") if notes else None
    if HIDDEN in phrase:
        raise ProblemError(t("reader.holds_blank"))
    if not category:
        category, clue = clue, None
    language = language_of(phrase, language)
    alphabet = ALPHABETS[language]
    if (not phrase or phrase[0] not in alphabet.letters) and not any(map(alphabet.key, phrase)):
        has_letters = any(map(str.isalpha, phrase))
        raise ProblemError(t("reader.other_script" if has_letters else "reader.no_letter"))
    return Puzzle(category, phrase, language, clue, None, None, story, notes)


@lru_cache(maxsize=256)
def _within(text: str, most: int, problem: str) -> str | None:
    """Cached, so that the puzzles of one category share its name."""
    if len(text := tidy(text)) > most:
        raise ProblemError(t(problem, length=len(text), most=most))
    return text or None
