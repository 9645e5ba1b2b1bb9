"""Whether a typed answer is the phrase.

Each stretch of the phrase has a few exact ways to be typed. The answer is followed through all of
them at once, so nothing is tried twice and the time is bounded by the two lengths.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from engine.words.alphabet import ALPHABETS
from engine.words.numbers import cardinals, ordinals

# Each language's words for "&". AND is accepted in all, since any list may hold ROCK & ROLL.
_AMPERSANDS = {
    "es": "Y E", "fr": "ET", "de": "UND", "pl": "I", "da": "OG", "no": "OG", "sv": "OCH",
    "fi": "JA", "ru": "И", "uk": "І Й ТА", "el": "ΚΑΙ",
}  # fmt: skip
_STAND_INS = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE", "Æ": "AE", "Ø": "OE", "Å": "AA"})
# In these languages the two dots only say that a vowel is pronounced, as in PINGÜINO.
_WITHOUT_STAND_INS = ("es", "fr")
_ORDINAL_DOT = ("de", "da", "no", "fi", "pl")

_NUMBER = re.compile(r"\d+")
_THOUSANDS = re.compile(r"(?<!\d)\d{1,3}(?:[,. ']\d{3})+(?!\d)")
_ORDINAL = re.compile(r"(\d+)(?:\.?(?:ST|ND|RD|TH|I?[EÈ]ME|[EÈ]?RE|ER|TE[NRS]?|[EOAºª])\b|°)")
_DECADE = re.compile(r"(\d+0)'?S\b")


def is_answer(typed: str, phrase: str, language: str) -> bool:
    """Both texts are in upper case."""
    answer = letters_of(typed, language)
    reached: list[set[int]] = [{0}, *(set() for _ in phrase)]
    for start, end, spellings in _ways(phrase, language):
        reached[end].update(
            at + len(spelling)
            for at in reached[start]
            for spelling in spellings
            if answer.startswith(spelling, at)
        )
    return len(answer) in reached[-1]


@lru_cache(maxsize=4)
def is_misspelling(typed: str, phrase: str, language: str) -> bool:
    """Within one slip of the phrase, and one more for every ten of its letters."""
    return is_within(1 + len(letters_of(phrase, language)) // 10, typed, phrase, language)


def is_within(most: int, typed: str, phrase: str, language: str) -> bool:
    """Counting slips is slow, and most texts have too many other letters to need it."""
    strangers = set(letters_of(typed, language)) ^ set(letters_of(phrase, language))
    return len(strangers) <= 2 * most and slips(typed, phrase, language) <= most


def slips(typed: str, phrase: str, language: str) -> int:
    """How many letters were added, left out, changed, or swapped with the next."""
    a, b = letters_of(typed, language), letters_of(phrase, language)
    rows = [list(range(len(b) + 1))]
    for i, x in enumerate(a, 1):
        above, row = rows[-1], [i]
        for j, y in enumerate(b, 1):
            ways = [above[j] + 1, row[-1] + 1, above[j - 1] + (x != y)]
            if i > 1 and j > 1 and (x, y) == (b[j - 2], a[i - 2]):
                ways.append(rows[-2][j - 2] + 1)
            row.append(min(ways))
        rows.append(row)
    return rows[-1][-1]


@lru_cache(maxsize=16)
def _ways(phrase: str, language: str) -> list[tuple[int, int, set[str]]]:
    """Each stretch's start, end and spellings, in order."""
    stand_ins = {} if language in _WITHOUT_STAND_INS else _STAND_INS
    ways: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
    for span, spellings in (*_characters(phrase, language), *_numbers(phrase, language)):
        for spelling in map(str.upper, spellings):
            ways[span] |= {
                letters_of(s, language) for s in (spelling, spelling.translate(stand_ins))
            }
    return [(*span, ways[span]) for span in sorted(ways)]


def _characters(phrase: str, language: str) -> Iterator[tuple[tuple[int, int], set[str]]]:
    ands = {"&", "AND", *_AMPERSANDS.get(language, "").split()}
    for at, tile in enumerate(phrase):
        # The key is what the phone fills in (O for Œ), and nothing for what shows from the start.
        spellings = {tile, ALPHABETS[language].key(tile)}
        if not tile.isdecimal():
            yield (at, at + 1), ands if tile == "&" else spellings
    for word in re.finditer(r"\w+", phrase):
        if word[0] in ands:
            yield word.span(), {"&"}


def _numbers(phrase: str, language: str) -> Iterator[tuple[tuple[int, int], set[str]]]:
    for number in (*_NUMBER.finditer(phrase), *_THOUSANDS.finditer(phrase)):
        digits = re.sub(r"\D", "", number[0])
        yield number.span(), {"", digits, *cardinals(digits, language)}
        if language in _ORDINAL_DOT and phrase.startswith(".", number.end()):
            yield number.span(), ordinals(digits, language)
    for ordinal in _ORDINAL.finditer(phrase):
        yield ordinal.span(), ordinals(ordinal[1], language)
    for decade in _DECADE.finditer(phrase):
        yield decade.span(), {re.sub("y$", "ie", n) + "s" for n in cardinals(decade[1], language)}


def letters_of(text: str, language: str) -> str:
    """Only the letters, digits and ampersands, without accents."""
    spell = ALPHABETS[language].spelling
    return "".join(spell(c) or c for c in text if c.isalnum() or c == "&")
