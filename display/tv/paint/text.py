"""Sets a line of text so that it always fits. Sizes here are in pixels."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from assets.theme import WHITE, Colour
from display.tv.paint import fonts
from display.tv.paint.store import kept

LINE_HEIGHT = 1.2
_BASELINE = 0.945
"""Puts capitals in the middle of the line."""
_TIGHTEST_SQUEEZE = 0.62
_AMOUNT = re.compile(r"((?<![\w,])[+−-]?\$?\d(?:[\d,.\xa0\u202f]*\d)?(?!\w)(?:\xa0\$)?)")
_INITIAL = re.compile(r"((?<!\S)[^\w\s]*\w)")
_WORD = re.compile(r"[^ \t\n]{1,24}[ \t\n]*")
"""A longer run, as in a script that has no spaces, may be broken."""
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml",
    "TELUGU": "Telu", "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda", "THAI": "Thai",
    "MALAYALAM": "Mlym", "KHMER": "Khmr", "MYANMAR": "Mymr", "SINHALA": "Sinh",
}  # fmt: skip


class Style(NamedTuple):
    size: float
    colour: Colour | None = None
    """The canvas takes None for its theme's usual colour of text."""
    weight: fonts.Weight = "Bold"
    amounts: Colour | None = None
    """Picks out numbers in another colour."""
    initials: Colour | None = None
    """Or picks out the first letter of each word."""


@kept
def line(text: str, style: Style, width: int, smallest: int) -> Surface:
    """Text no wider than `width`: shrunk as far as `smallest`, then squeezed, then cut short."""
    size = int(style.size)
    if (natural := measure(text, size, style.weight)) > width:
        size = max(min(smallest, size), size * width // natural)
    while len(text) > 1 and measure(text, size, style.weight) * _TIGHTEST_SQUEEZE > width:
        text = text[: min(len(text) - 2, len(text) * 9 // 10)].rstrip() + "…"
    image = _set(text, size, style)
    if image.width > width:
        return pygame.transform.smoothscale(image, (max(width, 1), image.height))
    return image


@lru_cache(maxsize=2048)
def measure(text: str, size: int, weight: fonts.Weight) -> int:
    runs = fonts.runs(text, weight)
    if len(runs) == 1 and runs[0][0] == fonts.own(weight):
        path, run = runs[0]
        return _font(path, size, run).size(run)[0]
    # Another font's letters may have to shrink to fit the line, which only drawing them shows.
    return _set(text, size, Style(size, weight=weight)).width


@lru_cache(maxsize=128)
def fit(
    text: str, sizes: range, weight: fonts.Weight, width: int, height: int
) -> tuple[int, tuple[str, ...]]:
    """The first of these sizes at which the text fits a box, or else the last; and its lines."""
    for size in sizes:
        most = max(int(height / size / LINE_HEIGHT + 0.02), 1)
        if all(
            measure(row, size, weight) <= width for row in _fill(text, size, weight, width, most)
        ):
            break
    return size, wrap(text, size, weight, width, most)


def wrap(text: str, size: int, weight: fonts.Weight, width: int, most: int) -> tuple[str, ...]:
    """Breaks text into even lines, no more than `most`. If need be, they are wider than `width`."""
    step = max(size, 1)
    while len(lines := _fill(text, size, weight, width, most + 1)) > most:
        width += max(width // 16, 1)
    if len(lines) > 1:
        for narrower in range(width - step, width // 2, -step):
            evener = _fill(text, size, weight, narrower, most + 1)
            if len(evener) > len(lines):
                break
            lines = evener
    return lines


def _fill(text: str, size: int, weight: fonts.Weight, width: int, most: int) -> tuple[str, ...]:
    """The last of `most` lines takes whatever is left."""
    lines: list[str] = []
    used = 0
    for word in _WORD.findall(text):
        if lines and (len(lines) == most or used + measure(word.rstrip(), size, weight) <= width):
            lines[-1] += word
        else:
            lines.append(word)
            used = 0
        used += measure(word, size, weight)
    return tuple(map(str.rstrip, lines))


def _set(text: str, size: int, style: Style) -> Surface:
    height, baseline = max(int(size * LINE_HEIGHT), 1), round(size * _BASELINE)
    pieces: list[tuple[Surface, int, int]] = []
    x, last = 0, ""
    plain = style.colour or WHITE
    picked, pattern = (style.initials, _INITIAL) if style.initials else (style.amounts, _AMOUNT)
    for index, part in enumerate(pattern.split(text) if picked else [text]):
        colour = picked if index % 2 and picked else plain
        for path, run in fonts.runs(part, style.weight):
            font = _font(path, size, run)
            if font.size(run)[0] > 0:
                piece, top = font.render(run, True, colour), baseline - font.get_ascent()
                piece, top = (piece, top) if run.isascii() else _within(piece, top, height)
                if style.initials and (pair := last + run[0]).isascii():  # Keeps their kerning.
                    x += font.size(pair)[0] - font.size(last)[0] - font.size(run[0])[0]
                pieces.append((piece, x, top))
                x, last = x + piece.width, run[-1]
    image = Surface((max(x, 1), height), pygame.SRCALPHA)
    # Clear pixels carry the text's colour, so that scaling leaves no dark fringe.
    image.fill((*plain, 0))
    for piece, left, top in pieces:
        image.blit(piece, (left, top))
    return image


def _within(piece: Surface, top: int, height: int) -> tuple[Surface, int]:
    """Moves or shrinks what would stick out of the line: tall scripts, and emoji of one size."""
    ink = piece.get_bounding_rect()
    if ink.h > height:
        whole = piece.subsurface(0, ink.y, piece.width, ink.h)
        size = max(piece.width * height // ink.h, 1), height
        return pygame.transform.smoothscale(whole, size), 0
    return piece, min(max(top, -ink.top), height - ink.bottom)


def _font(path: str, size: int, run: str) -> pygame.Font:
    """The font, set to join and order this run's script."""
    font = fonts.font(path, size)
    script = _SHAPED_SCRIPTS.get(unicodedata.name((run or " ")[0], "?").split()[0], "Latn")
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if script in ("Arab", "Hebr") else pygame.DIRECTION_LTR)
    return font
