"""Guests' names: tidying them, measuring them, and telling when two would be taken for each other.

This follows the PRECIS profile for nicknames (RFC 8266), but drops what that would refuse, and
keeps emoji whole.
"""

import re
import unicodedata
from functools import cache, lru_cache

from engine.words.puzzle import STRAIGHT_QUOTES

# Names travel in the state, whose size is limited. Six bytes hold a letter and its vowel sign.
_BYTES_PER_CHARACTER = 6
_JOINERS = "\u200c\u200d"
_EMPTY_BRAILLE_CELL = "\u2800"

# By block, so that emoji newer than Python's tables are kept too.
_PICTURE = "[©®\u2190-\u21ff\u2300-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_STYLED_PICTURE = f"{_PICTURE}[\ufe0f\U0001f3fb-\U0001f3ff]?"
_EMOJI = re.compile(
    "([\U0001f1e6-\U0001f1ff]{2}"  # a country's flag
    "|\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f"  # a region's flag
    "|[0-9#*]\ufe0f\u20e3"  # a key cap
    f"|{_STYLED_PICTURE}(?:\u200d{_STYLED_PICTURE})*)"
)


def clean_name(text: str) -> str:
    """One line with single spaces and nothing invisible, or "" if nothing would show."""
    text = unicodedata.normalize("NFKC", " ".join(text.translate(STRAIGHT_QUOTES).split()))
    parts = _EMOJI.split(text)
    parts[::2] = map(_visible, parts[::2])
    name = " ".join(unicodedata.normalize("NFC", "".join(parts)).split())
    shows = len(parts) > 1 or any(unicodedata.category(c)[0] in "LNPS" for c in name)
    return name if shows else ""


def name_length(name: str) -> int:
    """The characters that a person would count, or more if they take unusually many bytes."""
    seen = sum(unicodedata.category(c)[0] not in "MC" for c in _EMOJI.sub("x", name))
    return max(seen, -(-len(name.encode()) // _BYTES_PER_CHARACTER))


@lru_cache(maxsize=2048)
def skeleton(name: str) -> str:
    """Equal for names that differ only in case, in invisibles or in letters that look the same."""
    name = unicodedata.normalize("NFD", re.sub(f"[{_JOINERS}\ufe0f]", "", clean_name(name)))
    if not re.search("[A-Za-z]", name):
        # Greek ν looks like v and its capital like N, so a Greek name is judged in one case.
        name = name.upper()
    return "".join(_latin_lookalike(c) or _latin_lookalike(c.upper()) or c for c in name).casefold()


def _visible(text: str) -> str:
    if text.isascii():
        return "".join(filter(str.isprintable, text))
    from precis_i18n.context import context_rule_error
    from precis_i18n.unicode import UnicodeData

    tables = UnicodeData()

    def draws(c: str) -> bool:
        return c.isprintable() and c != _EMPTY_BRAILLE_CELL and not tables.default_ignorable(ord(c))

    text = "".join(c for c in text if draws(c) or c in _JOINERS)
    # A joiner stays where it changes the shape of its neighbours, as in Persian and Sinhala.
    return "".join(
        c
        for at, c in enumerate(text)
        if c not in _JOINERS or not context_rule_error(text, at, tables)
    )


@cache
def _latin_lookalike(letter: str) -> str:
    """The letter from A to Z that a letter of another alphabet looks like, if any."""
    if letter.isascii() or letter.upper() == letter.lower():
        return ""
    from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

    twins: list[str] = [twin["c"] for twin in confusables_data.get(letter, ())]
    twin = next((twin for twin in twins if re.fullmatch("[A-Za-z]", twin)), "")
    # Unicode's table maps every upright stroke to a lower-case L.
    return "I" if twin == "l" and letter.isupper() else twin
