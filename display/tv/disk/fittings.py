"""The parts of the disk that are images: rim, hub, pegs and pointer. Sizes are in pixels."""

import math

import pygame
from pygame import Surface

from assets import theme
from assets.theme import Colour
from display.tv.paint import icons
from display.tv.paint.shapes import clear, glow, gradient
from display.tv.paint.store import kept

RIM = 0.915
"""Where the rim starts, as a share of the radius."""
HUB = 0.25
_GLOW, _SHADOW = 0.11, 0.05
_BRIGHT_GOLD = theme.mix(theme.GOLD, theme.WHITE, 0.45)


def _coin(radius: float, *colours: Colour) -> Surface:
    side = 2 * math.ceil(radius) + 2
    mask = clear((side, side), theme.WHITE)
    pygame.draw.aacircle(mask, theme.WHITE, (side // 2, side // 2), radius)
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    coin = gradient((side, side), *colours)
    coin.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return coin


def _stack(base: Surface, *layers: Surface) -> Surface:
    for layer in layers:
        base.blit(layer, layer.get_rect(center=base.get_rect().center))
    return base


@kept
def rim(radius: int, *, glowing: bool) -> Surface:
    """The glow is part of the ring because, painted apart, it would cover the whole disk."""
    size = 2 * radius, 2 * radius
    light = [glow(size, theme.ORANGE, radius, round(radius * _GLOW)).copy()] if glowing else []
    ring = _stack(
        *light,
        _coin(radius, _BRIGHT_GOLD, theme.BRASS),
        _coin(radius * 0.988, theme.GOLD, theme.ORANGE, theme.GOLD),
        _coin(radius * (RIM + 0.016), theme.BRASS, _BRIGHT_GOLD),
        _coin(radius * (RIM + 0.006), theme.INK),
    )
    hole = _coin(radius * RIM, theme.BLACK)
    ring.blit(hole, hole.get_rect(center=ring.get_rect().center), None, pygame.BLEND_RGBA_SUB)
    shadow, middle = clear(ring.size, theme.INK), ring.get_rect().center
    for step in range(round(radius * _SHADOW)):
        alpha = round(90 * (1 - step / (radius * _SHADOW)) ** 2)
        pygame.draw.circle(shadow, (*theme.INK, alpha), middle, radius * RIM - step + 1, 2)
    ring = _stack(shadow, ring)
    ring.set_alpha(255, pygame.RLEACCEL)  # Most of it is clear, and this skips those runs.
    return ring


@kept
def hub(radius: int) -> Surface:
    size = radius * HUB
    return _stack(
        _coin(size, theme.INK),
        _coin(size * 0.97, _BRIGHT_GOLD, theme.BRASS),
        _coin(size * 0.84, theme.NIGHT, theme.SPOTLIGHT),
        icons.icon("star", round(size * 1.05), theme.GOLD),
    )


@kept
def peg(radius: int) -> Surface:
    size = max(radius * 0.022, 1)
    return _stack(_coin(size, theme.BRASS), _coin(size * 0.78, theme.WHITE, theme.CREAM))


@kept
def pointer(radius: int, degrees: int) -> Surface:
    """The pointer, bent by a passing peg, with its pivot in the middle of the image."""
    length = radius * 0.15 * 3
    sheet = clear((round(length * 2.3), round(length * 2.3)), theme.INK)
    pivot = pygame.Vector2(sheet.get_rect().center)
    down = pygame.Vector2(0, length).rotate(-degrees)
    across = down.rotate(90)
    for colour, half, top, tip in ((theme.INK, 0.5, -0.36, 1.1), (theme.CREAM, 0.38, -0.28, 0.88)):
        shoulders = [pivot + down * top + across * half * side for side in (-1, 1)]
        pygame.draw.polygon(sheet, colour, [*shoulders, pivot + down * tip])
    pygame.draw.polygon(sheet, theme.ALARM, [pivot + down * top, shoulders[0], pivot + down * tip])
    return pygame.transform.smoothscale_by(sheet, 1 / 3)
