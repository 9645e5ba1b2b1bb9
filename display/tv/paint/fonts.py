"""Finds a font for each character: ours, else one of the system's, else a stand-in."""

import unicodedata
import warnings
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Literal

import pygame
import pygame.freetype

Weight = Literal["Medium", "Bold", "ExtraBold", "Black"]

# Tried in order, after any font that is named for the character's script.
_BROAD_FAMILIES = (
    "notosanscjksc", "microsoftyahei", "malgungothic", "yugothic", "pingfangsc", "hiraginosansgb",
    "applesdgothicneo", "segoeui", "nirmalaui", "leelawadeeui", "arialunicodems", "dejavusans",
    "segoeuisymbol", "notosanssymbols2", "notosanssymbols", "notoemoji", "symbola",
)  # fmt: skip
# On a Mac, pygame names a font after its file and not its family.
_MAC_FILES = (
    "pingfang", "stheitimedium", "geezapro", "arialhb", "kohinoor", "thonburi", "arialunicode",
    "applesymbols",
)  # fmt: skip
_EMOJI_FAMILIES = ("notocoloremoji", "applecoloremoji", "segoeuiemoji")
_MOST_MARKS = 2
_IN_NO_FONT = "\U0010fff0"


@cache
def own(weight: Weight) -> str:
    return str(files("fontpkg_fira_sans_condensed") / "files" / f"FiraSansCondensed-{weight}.ttf")


def font(path: str, size: int) -> pygame.Font:
    """Good until the next call. All sizes share one font, since each that is open takes 400 kB."""
    opened = _opened(path)
    if opened.point_size != max(size, 1):
        opened.point_size = max(size, 1)
    return opened


@lru_cache(maxsize=16)
def _opened(path: str) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path)


def runs(text: str, weight: Weight) -> list[tuple[str, str]]:
    """Splits text into pieces, each with the path of a font that can draw it."""
    ours = own(weight)
    if text.isascii() and text.isprintable():
        return [(ours, text)]
    letters: list[tuple[str, str]] = []
    for letter in _drawable(text):
        before = letters[-1][0] if letters else ours
        if unicodedata.category(letter).startswith("M") and _has(before, letter):
            letters.append((before, letter))
        elif path := ours if _has(ours, letter) else system_font_for(letter):
            letters.append((path, letter))
        else:
            letters.append((ours, stand_in(letter)))
    # Words of one script stay in one run, so that those written right to left keep their order.
    for at in range(1, len(letters) - 1):
        (path, before), after = letters[at - 1], letters[at + 1][0]
        if letters[at][1] == " " and before.isalpha() and path == after:
            letters[at] = path, " "
    grouped = groupby(letters, key=lambda pair: pair[0])
    return [(path, "".join(letter for _, letter in group)) for path, group in grouped]


def stand_in(letter: str) -> str:
    """Something readable in our own font: か is "ka", 한 is "han", an emoji is "*"."""
    category = unicodedata.category(letter)
    if category.startswith("M"):
        return ""
    plain = unicodedata.normalize("NFKD", letter)[0]
    if plain.isascii() and plain.isprintable():
        return plain
    words = unicodedata.name(letter, "").lower().split()
    if "letter" in words or "syllable" in words or "character" in words:
        return words[-1] if len(words[-1]) <= 3 or "syllable" in words else words[-1][0]
    return "*" if category.startswith("S") else "?"


def _drawable(text: str) -> str:
    """Without what would make rendering fail, or pile marks up out of the line."""
    letters: list[str] = []
    marks = 0
    for letter in unicodedata.normalize("NFC", text):
        category = unicodedata.category(letter)
        marks = marks + 1 if category.startswith("M") else 0
        if letter.isspace():
            letters.append(" ")
        elif category not in ("Cc", "Cf", "Cs") and marks <= _MOST_MARKS:
            letters.append("" if "VARIATION SELECTOR" in unicodedata.name(letter, "") else letter)
    return "".join(letters)


@lru_cache(maxsize=2048)
def system_font_for(letter: str) -> str | None:
    script = unicodedata.name(letter, "?").split()[0].lower()
    named = sorted((name for name in _installed() if script in name), key=_plainness)
    pictured = _EMOJI_FAMILIES if unicodedata.category(letter).startswith("S") else ()
    for family in (*pictured, *named[:3], *_BROAD_FAMILIES, *_MAC_FILES):
        path = pygame.font.match_font(family, bold=True) if family in _installed() else None
        if path and _has(path, letter):
            return path
    return None


def _plainness(family: str) -> tuple[bool, int]:
    return "sans" not in family, len(family)


@cache
def _installed() -> frozenset[str]:
    with warnings.catch_warnings(action="ignore"):  # A system with no font list is no fault.
        return frozenset(pygame.font.get_fonts())


@lru_cache(maxsize=4096)
def _has(path: str, letter: str) -> bool:
    # Only freetype tells a missing glyph from the box that is drawn in its place, and only in
    # an outline font. A font of bitmaps has to be judged by what it draws.
    try:
        if _face(path).scalable:
            return _face(path).get_metrics(letter)[0] is not None
        drawn = (font(path, 16).render(c, True, "white") for c in (letter, _IN_NO_FONT))
        return len({pygame.image.tobytes(image, "RGBA") for image in drawn}) == 2
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=16)
def _face(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 16, ucs4=True)
