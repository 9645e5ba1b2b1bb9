"""Spots words that a host would not want on the TV, in the room's language and in English.

It errs towards letting a word through: the host can rename or remove a guest.
Each language's lists are in `assets/words/CODE/filter.toml`.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from engine.words.names import skeleton

_DIGITS_AS_LETTERS = str.maketrans("013457@$", "oieastas")
# A mark on a consonant makes another letter (Anuš, coño), so only those on vowels are disguises.
_ACCENT_ON_A_VOWEL = re.compile("(?<=[aeiouy])[\u0300-\u036f]+")


def is_offensive(text: str, language: str = "en") -> bool:
    """For guesses and puzzles."""
    return _holds_a_listed_word(text, language, "ordinary")


def is_offensive_name(name: str, language: str = "en") -> bool:
    """As `is_offensive`, but a word that is also a real name passes."""
    return _holds_a_listed_word(name, language, "ordinary", "names")


def _holds_a_listed_word(text: str, language: str, *exceptions: str) -> bool:
    offensive, allowed = _pattern(language, "offensive"), _pattern(language, *exceptions)
    return any(
        any(map(offensive.fullmatch, {word, _unaccented(word)})) and not allowed.fullmatch(word)
        for word in _words(text)
    )


def _words(text: str) -> Iterator[str]:
    """Each word in lower case, as written and with digits read as letters."""
    humps = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    plain = unicodedata.normalize("NFC", skeleton(humps))
    # A number that stands alone is a number: Team 455.
    undisguised = re.sub(r"(?<![\w@$])\d+(?![\w@$])", " ", plain).translate(_DIGITS_AS_LETTERS)
    for reading in {plain, undisguised}:
        spaced = re.sub(r"[\W\d_]+", " ", re.sub(r"(?<=\w)'s\b", "", reading))
        yield from re.sub(r"(?<=\b\w) (?=\w\b)", "", spaced).split()


def _unaccented(word: str) -> str:
    bare = _ACCENT_ON_A_VOWEL.sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare)


@cache
def _pattern(language: str, *lists: str) -> re.Pattern[str]:
    entries = (
        entry
        for code in {"en", language}
        for name in lists
        for entry in _lists(code).get(name, "").casefold().split()
    )
    return re.compile("|".join(f"{_stretchable(entry)}s?" for entry in entries) or "(?!)")


def _stretchable(entry: str) -> str:
    """Matches "fuuuck", but not a doubled consonant, which makes another word: "annals"."""
    pattern = ""
    for run in re.finditer(r"(.)\1*", entry):
        letter = re.escape(run[1])
        if run[1] == "*":
            pattern += ".*"
        elif run[1] in "aeiou" or len(run[0]) > 1:
            pattern += f"{letter}{{{len(run[0])},}}"
        else:
            pattern += f"{letter}(?:{letter}{{2,}})?"
    return pattern


@cache
def _lists(language: str) -> dict[str, str]:
    file = files("assets") / "words" / language / "filter.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
