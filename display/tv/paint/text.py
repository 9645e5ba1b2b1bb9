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
_AMOUNT = re.compile(r"((?<![\w,])[+−-]?\$?\d(?:[\d,]*\d)?(?!\w))")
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
    if text.isascii() and text.isprintable():
        return _font(fonts.own(weight), size, text).size(text)[0]
    return _set(text, size, Style(size, weight=weight)).width


@lru_cache(maxsize=128)
def wrap(text: str, size: int, weight: fonts.Weight, width: int, most: int) -> tuple[str, ...]:
    """Breaks text at spaces into even lines. The last of `most` takes whatever is left."""
    lines = _fill(text, size, weight, width, most)
    for narrower in range(width, width // 2, -max(size // 2, 1)):
        evener = _fill(text, size, weight, narrower, most + 1)
        if len(evener) > len(lines):
            break
        lines = evener
    return lines


def _fill(text: str, size: int, weight: fonts.Weight, width: int, most: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or measure(f"{lines[-1]} {word}", size, weight) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _set(text: str, size: int, style: Style) -> Surface:
    height, baseline = max(int(size * LINE_HEIGHT), 1), round(size * _BASELINE)
    pieces: list[tuple[Surface, int]] = []
    plain = style.colour or WHITE
    for index, part in enumerate(_AMOUNT.split(text) if style.amounts else [text]):
        colour = style.amounts if index % 2 and style.amounts else plain
        for path, run in fonts.runs(part, style.weight):
            font = _font(path, size, run)
            if font.size(run)[0] > 0:
                piece, top = font.render(run, True, colour), baseline - font.get_ascent()
                pieces.append((piece, top) if run.isascii() else _within(piece, top, height))
    width = sum(piece.width for piece, _ in pieces)
    image = Surface((max(width, 1), height), pygame.SRCALPHA)
    # Clear pixels carry the text's colour, so that scaling leaves no dark fringe.
    image.fill((*plain, 0))
    x = 0
    for piece, top in pieces:
        image.blit(piece, (x, top))
        x += piece.width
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
