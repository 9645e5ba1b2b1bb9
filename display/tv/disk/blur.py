"""The disk at speed, with its colours run together.

One image holds the angle of each pixel as an index into a palette. Turning the disk is then only
a change of palette.
"""

from functools import lru_cache

import pygame
from pygame import Surface

from assets.theme import Colour, mix
from display.tv.paint.store import kept

_ANGLES = 255
_CLEAR = 255


def image(paints: tuple[Colour, ...], radius: int, position: float, sweep: float) -> Surface:
    """`sweep` is the share of a wedge over which colours spread. Each call reuses one image."""
    colours = _palette(paints, round(sweep, 1))
    turned = round(position * _ANGLES) % _ANGLES
    sheet = angles(radius)
    sheet.set_palette(colours[turned:] + colours[:turned])
    return sheet


@lru_cache(maxsize=32)
def _palette(paints: tuple[Colour, ...], sweep: float) -> list[Colour]:
    palette = []
    for index in range(_ANGLES):
        wedge, within = divmod((index + 0.5) / _ANGLES * len(paints), 1)
        before, own, after = (paints[(int(wedge) + step) % len(paints)] for step in (-1, 0, 1))
        early, late = _spill(within, sweep), _spill(1 - within, sweep)
        palette.append(mix(mix(own, before, early / (1 - late)), after, late))
    return palette


def _spill(distance: float, sweep: float) -> float:
    """How much of a neighbour's colour reaches this far into a wedge."""
    return (1 - distance / sweep) ** 2 / 2 if distance < sweep else 0


@kept
def angles(radius: int) -> Surface:
    """Indices rise anticlockwise from the top. Alternate rows are staggered, to hide the steps."""
    sheet, staggered = _fan(radius, 0.25), _fan(radius, -0.25)
    for y in range(0, sheet.height, 2):
        sheet.blit(staggered, (0, y), (0, y, sheet.width, 1))
    sheet.set_colorkey(_CLEAR)
    return sheet


def _fan(radius: int, offset: float) -> Surface:
    fan = Surface((2 * radius, 2 * radius), depth=8)
    fan.set_palette([(index,) * 3 for index in range(256)])
    fan.fill(_CLEAR)
    middle = pygame.Vector2(radius, radius)
    for index in range(_ANGLES):
        edges = (-360 * (index + side + offset) / _ANGLES for side in (0, 1))
        tips = (middle + pygame.Vector2(0, -radius).rotate(edge) for edge in edges)
        pygame.draw.polygon(fan, index, [middle, *tips])
    return fan
