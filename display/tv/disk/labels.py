"""What is written on the wedges, and in which colours.

Labels are set letter by letter: a few turned letters serve every wedge at every angle, where
whole labels would need hundreds of megabytes.
"""

import math
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import pygame
from pygame import Surface

from assets.theme import Colour, Theme
from display.tv.paint import text
from display.tv.paint.shapes import trimmed
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from engine.protocol.picture import WedgeFace

_OUTER, _INNER = 0.86, 0.29
"""Where a label starts and must end, as shares of the radius."""
_CAPITAL = 0.8
"""The height that a stacked letter takes, as a share of its size."""
_LONGEST_STACK = 11
_ANGLE_STEP = 2
KEPT_ANGLES = range(0, 90, _ANGLE_STEP)
_MOST_WEDGES = 48
"""A slow disk shows each label at the same angle for several frames."""


class Glyph(NamedTuple):
    character: str
    size: int
    colour: Colour
    reach: float
    """Pixels from the centre of the disk."""
    lean: int = 0
    """Degrees clockwise from upright."""


Label = tuple[Glyph, ...]


@lru_cache(maxsize=4)
def colours(disk: tuple[WedgeFace, ...], theme: Theme) -> tuple[tuple[Colour, Colour], ...]:
    """Each wedge's paint and ink. No two plain neighbours share a colour."""
    party = cycle(theme.party)
    pairs = [
        (theme.named(wedge.colours[0]), theme.named(wedge.colours[1]))
        if wedge.colours
        else (next(party), theme.ink)
        for wedge in disk
    ]
    if pairs[-1] == pairs[0] and not disk[-1].colours:
        pairs[-1] = theme.party[2], theme.ink
    return tuple(pairs)


@lru_cache(maxsize=4)
def letters(disk: tuple[WedgeFace, ...], radius: int, theme: Theme) -> tuple[Label, ...]:
    """Each wedge's label."""
    spread = 2 * math.tan(math.pi / len(disk))
    return tuple(
        (_stacked if len(wedge.label) <= _LONGEST_STACK else _lengthwise)(
            wedge.label, ink, radius, spread
        )
        for wedge, (_, ink) in zip(disk, colours(disk, theme), strict=True)
    )


def _stacked(label: str, ink: Colour, radius: int, spread: float) -> Label:
    """Upright letters, one above another, shrinking towards the hub."""
    first = min(spread * _OUTER * 0.8, 0.22)
    sizes = [first * (0.9 if len(label) < 6 else 0.94) ** place for place in range(len(label))]
    heights = [size * (0.3 if c == " " else _CAPITAL) for c, size in zip(label, sizes, strict=True)]
    fit = min((_OUTER - _INNER) / sum(heights), 1) * radius
    stack, reach = [], _OUTER * radius
    for character, size, height in zip(label, sizes, heights, strict=True):
        stack.append(Glyph(character, round(size * fit), ink, reach - height * fit / 2))
        reach -= height * fit
    return tuple(letter for letter in stack if letter.character != " ")


def _lengthwise(label: str, ink: Colour, radius: int, spread: float) -> Label:
    """A line that reads from the rim to the hub."""
    widths = [text.measure(character, 100, "ExtraBold") / 100 for character in label]
    size = radius * min((_OUTER - _INNER) / max(sum(widths), 1), spread * _INNER * 1.2)
    line, reach = [], _OUTER * radius
    for character, width in zip(label, widths, strict=True):
        line.append(Glyph(character, round(size), ink, reach - width * size / 2, 90))
        reach -= width * size
    return tuple(letter for letter in line if letter.character != " ")


def turned(label: Label, degrees: float) -> list[Surface]:
    """Its letters, turned clockwise."""
    return _turned_label(label, _nearest(degrees) % 360)


def angles(start: float, end: float) -> range:
    """Those at which a label is drawn on its way between two."""
    return range(_nearest(start), _nearest(end) + 1, _ANGLE_STEP)


def keep(label: Label, degrees: int) -> None:
    """Does the slow part of `turned` in advance."""
    for character, size, colour, _, lean in label:
        _turned(character, size, colour, (degrees + lean) % 90)


def _nearest(degrees: float) -> int:
    return round(degrees / _ANGLE_STEP) * _ANGLE_STEP


@lru_cache(maxsize=_MOST_WEDGES)
def _turned_label(label: Label, degrees: int) -> list[Surface]:
    """Only a quarter turn of each letter is kept: the rest are cheap to derive."""
    images = []
    for character, size, colour, _, lean in label:
        quarters, rest = divmod((degrees + lean) % 360, 90)
        image = _turned(character, size, colour, rest)
        images.append(pygame.transform.rotate(image, -90 * quarters) if quarters else image)
    return images


@kept
def _turned(character: str, size: int, colour: Colour, degrees: int) -> Surface:
    return trimmed(pygame.transform.rotozoom(_upright(character, size, colour), -degrees, 1))


@kept
def _upright(character: str, size: int, colour: Colour) -> Surface:
    return trimmed(text.line(character, Style(size, colour, "ExtraBold"), 2 * size, size), 2)
