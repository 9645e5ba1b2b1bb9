"""Turns entries of `voice.po`, and people's own text, into words that are safe to speak."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from engine.language.bundled import ENGLISH, PSEUDO, catalogue
from engine.language.catalogue import Catalogue
from engine.language.text import Argument, Text, t

_MARKUP = "[]<>{}\\_*#|~^`"
"""Speech programs take [[...]] as phonemes or commands, and read the others out by name."""
_BETWEEN_THOUSANDS = re.compile(r"(?<=\d)[\u202f\u00a0](?=\d{3})")
"""A voice reads the French "1 800" as two numbers."""


def spoken_words(words: Catalogue) -> Catalogue:
    """No voice speaks the pseudo-language."""
    return catalogue(ENGLISH) if words.code == PSEUDO else words


def plain(text: str) -> str:
    """One line with no markup or control characters, and no emoji unless it holds nothing else."""
    text = _BETWEEN_THOUSANDS.sub("", text)
    unwanted = ("C", "So") if any(map(str.isalnum, text)) else ("C",)
    kept = (
        " " if c in _MARKUP or unicodedata.category(c).startswith(unwanted) else c for c in text
    )
    return " ".join("".join(kept).split())


def sentence_case(text: str) -> str:
    """A voice spells out some words in capitals, such as US and IT."""
    return text.capitalize() if text.isupper() else text


class Wording:
    """Takes the variants of an entry in turn, so that none comes twice running."""

    def __init__(self, words: Catalogue, seed: int = 0) -> None:
        self.words = spoken_words(words)
        self._seed = seed
        self._uses: Counter[str] = Counter()

    def copy(self) -> "Wording":
        """It will say what this one would say next."""
        other = Wording(self.words, self._seed)
        other._uses = self._uses.copy()
        return other

    def say(self, key: str, /, **arguments: Argument) -> str:
        cleaned = {
            role: _cleaned(argument, _name if role in ("name", "names") else plain)
            for role, argument in arguments.items()
        }
        variants = self.words.say(key, **cleaned).splitlines()
        self._uses[key] += 1
        first = zlib.crc32(key.encode(), self._seed)
        return variants[(first + self._uses[key]) % len(variants)]

    def letter(self, letter: str) -> dict[str, str]:
        """The arguments `letter`, its name, and `word`, one that starts with it."""
        name, word = _alphabet(self.words).get(letter, (letter, ""))
        return {"letter": name, "word": word}

    def letters(self, letters: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.letter(letter)["letter"] for letter in letters)


def amount(number: int, unit: str) -> Text:
    # Ungrouped, as `plain` would leave it.
    key = "voice.dollars" if unit == "dollars" else "voice.points"
    return t(key, count=number, number=str(number))


def _name(name: str) -> str:
    """Without a note in brackets, such as a bot's level."""
    return plain(name.partition(" (")[0])


def _cleaned(argument: Argument, clean: Callable[[str], str]) -> Argument:
    if isinstance(argument, tuple):
        return tuple(clean(item) if isinstance(item, str) else item for item in argument)
    return clean(argument) if isinstance(argument, str) else argument


@cache
def _alphabet(words: Catalogue) -> dict[str, tuple[str, str]]:
    rows = (
        [cell.strip() for cell in row.split("|")]
        for row in words.say("voice.alphabet").splitlines()
    )
    return {letter: (name, word) for letter, name, word in rows}
