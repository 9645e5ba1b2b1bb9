"""The parts of the disk other than its face: rim, hub, pegs and pointer. Sizes are in pixels."""

import math
from functools import lru_cache
from itertools import accumulate

import pygame
from pygame import Rect, Surface

from assets.theme import WHITE, Colour, Theme, mix
from display.tv.paint import icons
from display.tv.paint.shapes import clear, gradient, trimmed
from display.tv.paint.store import kept

RIM = 0.915
"""Where the rim starts, as a share of the radius."""
HUB = 0.25
MOST_BEND = 26
"""The pointer's, in degrees. It is drawn at even ones."""
_RIM_BANDS = 8


def _coin(radius: float, *colours: Colour) -> Surface:
    side = 2 * math.ceil(radius) + 2
    mask = clear((side, side), WHITE)
    pygame.draw.aacircle(mask, WHITE, (side // 2, side // 2), radius)
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    coin = gradient((side, side), *colours)
    coin.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return coin


def _stack(base: Surface, *layers: Surface) -> Surface:
    for layer in layers:
        base.blit(layer, layer.get_rect(center=base.get_rect().center))
    return base


def place_rim(surface: Surface, centre: tuple[int, int], radius: int, theme: Theme) -> None:
    """Copies a kept rim, which takes a tenth of the time that painting one does."""
    image, x, y = rim(radius, theme), centre[0] - radius - 1, centre[1] - radius - 1
    parts = _rim_parts(radius)
    surface.blits([(image, (x + part.x, y + part.y), kept_at) for part, kept_at in parts], False)


def ring(radius: int, theme: Theme) -> Surface:
    image = clear((2 * radius + 2, 2 * radius + 2), theme.brass)
    centre = radius + 1, radius + 1
    paint_rim(image, centre, radius, theme)
    pygame.draw.aacircle(image, theme.brass, centre, radius, 1)
    pygame.draw.aacircle(image, theme.ink, centre, round(radius * RIM), 1)
    return image


@kept
def rim(radius: int, theme: Theme) -> Surface:
    """The ring's parts side by side, which take a quarter of the memory."""
    image, parts = ring(radius, theme), _rim_parts(radius)
    packed = Surface(parts[-1][1].bottomright, pygame.SRCALPHA)
    for part, kept_at in parts:
        packed.blit(image, kept_at, part, pygame.BLEND_RGBA_MAX)
    return packed


@lru_cache(maxsize=4)
def _rim_parts(radius: int) -> list[tuple[Rect, Rect]]:
    """The ring in bands, without its empty middle and corners; and where each is kept."""
    middle, outer, inner = radius + 1, radius + 2, max(radius * RIM - 3, 0)
    height = radius // _RIM_BANDS + 1
    parts = []
    for near in range(0, middle, height):
        end = min(math.ceil(math.sqrt(outer**2 - near**2)), middle)
        start = int(math.sqrt(max(inner**2 - (near + height) ** 2, 0)))
        for x in (middle + start, middle - end):
            parts += [
                Rect(x, y, end - start, height) for y in (middle + near, middle - near - height)
            ]
    lefts = accumulate((part.w for part in parts), initial=0)
    return [(part, Rect((x, 0), part.size)) for part, x in zip(parts, lefts, strict=False)]


def paint_rim(surface: Surface, centre: tuple[int, int], radius: int, theme: Theme) -> None:
    """With rough edges, which do not show while the disk grows."""
    shades = theme.brass, theme.gold, _bright(theme), theme.gold, theme.orange, theme.brass
    inner, ink = round(radius * RIM), max(round(radius * 0.008), 2)
    band = (radius - inner) // len(shades) + 3
    for index, shade in enumerate(shades):
        outer = round(radius - (radius - inner) * index / len(shades))
        pygame.draw.circle(surface, shade, centre, outer, min(band, outer - inner + 1))
    pygame.draw.circle(surface, theme.ink, centre, inner + ink - 1, ink)


def _bright(theme: Theme) -> Colour:
    return mix(theme.gold, WHITE, 0.45)


@kept
def hub(radius: int, theme: Theme) -> Surface:
    size = radius * HUB
    return _stack(
        _coin(size, theme.ink),
        _coin(size * 0.97, _bright(theme), theme.brass),
        _coin(size * 0.84, theme.night, theme.spotlight),
        icons.icon("star", round(size * 1.05), theme.gold),
    )


@kept
def peg(radius: int, theme: Theme) -> Surface:
    size = max(radius * 0.022, 1)
    return _stack(_coin(size, theme.brass), _coin(size * 0.78, WHITE, theme.cream))


@kept
def pointer(radius: int, degrees: int, theme: Theme) -> Surface:
    """The pointer, bent by a passing peg, with its pivot in the middle of the image."""
    length = radius * 0.15 * 3
    sheet = clear((round(length * 2.3), round(length * 2.3)), theme.ink)
    pivot = pygame.Vector2(sheet.get_rect().center)
    down = pygame.Vector2(0, length).rotate(-degrees)
    across = down.rotate(90)
    for colour, half, top, tip in ((theme.ink, 0.5, -0.36, 1.1), (theme.cream, 0.38, -0.28, 0.88)):
        shoulders = [pivot + down * top + across * half * side for side in (-1, 1)]
        pygame.draw.polygon(sheet, colour, [*shoulders, pivot + down * tip])
    pygame.draw.polygon(sheet, theme.alarm, [pivot + down * top, shoulders[0], pivot + down * tip])
    return trimmed(pygame.transform.smoothscale_by(sheet, 1 / 3))
