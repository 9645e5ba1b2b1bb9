"""Smooth-edged panels, glows and gradients. Sizes here are in pixels."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from assets.theme import BLACK, WHITE, Colour
from display.tv.paint.store import kept

Size = tuple[int, int]


def clear(size: Size, colour: Colour = BLACK) -> Surface:
    """A transparent image. Edges that are scaled or blurred will fade towards `colour`."""
    image = Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)
    image.fill((*colour, 0))
    return image


def trimmed(image: Surface, margin: int = 0) -> Surface:
    """Without its clear border, but with the same centre."""
    ink = image.get_bounding_rect()
    across = max(min(ink.left, image.width - ink.right) - margin, 0)
    down = max(min(ink.top, image.height - ink.bottom) - margin, 0)
    return image.subsurface(image.get_rect().inflate(-2 * across, -2 * down)).copy()


def gradient(size: Size, *colours: Colour) -> Surface:
    """From the first colour at the top to the last at the bottom."""
    width, height = max(size[0], 1), max(size[1], 1)
    stops = clear((1, max(len(colours), 2)))
    stops.fill(colours[-1])
    for y, colour in enumerate(colours):
        stops.set_at((0, y), colour)
    column = pygame.transform.smoothscale(stops, (1, height))
    column.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # Scaling rounds alpha down.
    return pygame.transform.scale(column, (width, height))


@kept
def sheet(size: Size, colour: Colour) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    return image


def round_mask(radius: int) -> Surface:
    large = clear((radius * 8, radius * 8), WHITE)
    pygame.draw.circle(large, WHITE, (radius * 4, radius * 4), radius * 4)
    mask = pygame.transform.smoothscale(large, (radius * 2, radius * 2))
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return mask


_kept_mask = kept(round_mask)


def round_corners(
    image: Surface, radius: int, mask_of: Callable[[int], Surface] = _kept_mask
) -> Surface:
    """Any thread but the TV's must pass `round_mask`, which keeps out of the store."""
    radius = min(radius, image.width // 2, image.height // 2)
    if radius > 0:
        mask = mask_of(radius)
        for right in (0, 1):
            for low in (0, 1):
                corner = (right * (image.width - radius), low * (image.height - radius))
                quarter = Rect(right * radius, low * radius, radius, radius)
                image.blit(mask, corner, quarter, pygame.BLEND_RGBA_MULT)
    return image


@kept
def panel(
    size: Size, fill: tuple[Colour, ...], radius: int, edge: Colour | None = None, width: int = 0
) -> Surface:
    if edge is None:
        return round_corners(gradient(size, *fill), radius)
    image = round_corners(gradient(size, edge), radius)
    inside = gradient((size[0] - 2 * width, size[1] - 2 * width), *fill)
    image.blit(round_corners(inside, radius - width), (width, width))
    return image


def glow(size: Size, colour: Colour, radius: int, reach: int, strength: int = 170) -> Surface:
    """The light that a panel of this size throws, `reach` beyond it on every side."""
    full = (size[0] + 2 * reach, size[1] + 2 * reach)
    step = max(reach / 8, 1)  # Blurring a small copy is much quicker, and looks the same.
    small = clear((round(full[0] / step), round(full[1] / step)), colour)
    inset = round(reach / step)
    body = small.get_rect().inflate(-2 * inset, -2 * inset)
    pygame.draw.rect(small, (*colour, strength), body, border_radius=round(radius / step))
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(inset // 2 - 1, 1))
    return pygame.transform.smoothscale(small, full)
