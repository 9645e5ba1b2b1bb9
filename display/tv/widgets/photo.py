"""The host's own picture, in a gold frame."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import FRect, Surface

from assets.theme import Theme
from display.tv.frame import Frame
from display.tv.paint import shapes
from display.tv.paint.canvas import Align
from display.tv.paint.store import kept


def draw(frame: Frame, box: FRect, align: Align = "centre") -> FRect | None:
    """The whole picture, at the top of the box. Returns the space taken, if there is a picture."""
    canvas, data = frame.canvas, frame.signage.picture
    if not data or not (image := _decoded(data)):
        return None
    size = image.get_rect().fit(0, 0, canvas.px(box.w), canvas.px(box.h)).size
    taken = canvas.align(size[0], box, align)
    taken.h = size[1] / canvas.scale
    canvas.place(_framed(image, size, max(canvas.px(5), 1), frame.theme), taken.center)
    return taken


@lru_cache(maxsize=1)
def _decoded(data: bytes) -> Surface | None:
    try:
        loaded = pygame.image.load(BytesIO(data))
    except pygame.error:
        return None
    image = shapes.clear(loaded.size)  # Smooth scaling cannot take a palette.
    image.blit(loaded, (0, 0))
    return image


@kept
def _framed(image: Surface, size: tuple[int, int], edge: int, theme: Theme) -> Surface:
    framed = shapes.panel(size, (theme.cream,), 4 * edge, theme.gold, edge).copy()
    inside = max(size[0] - 2 * edge, 1), max(size[1] - 2 * edge, 1)
    scaled = pygame.transform.smoothscale(image, inside)
    framed.blit(shapes.round_corners(scaled, 3 * edge), (edge, edge))
    return framed
