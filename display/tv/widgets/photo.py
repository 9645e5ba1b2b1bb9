"""The host's pictures, each in a gold frame: the event's own, and a puzzle's."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import FRect, Surface

from assets.theme import Theme
from display.tv.backend import LoadedPhoto
from display.tv.frame import Frame
from display.tv.paint import shapes
from display.tv.paint.canvas import Align
from display.tv.paint.shapes import Size
from display.tv.paint.store import kept

_EDGE, _PALE = 5, 200
_FOR_SCALING, _OPENING_SECONDS = 0.2, 0.4
OPEN_AFTER = _FOR_SCALING + _OPENING_SECONDS
_HAZE_SIZE, _HAZE_BLUR, _HAZE_DIMMING = (96, 54), 5, 195
_SLAT = 24
_Slats = tuple[Surface, ...]
"""An image in strips, from the top, so that a frame paints only those that are new."""
_scaler = ThreadPoolExecutor(1, "photo")
_latest: list[_Slats] = []
"""Freeing a photo's images is slow, so the scaler is the last to let go of them."""


def draw(frame: Frame, box: FRect, align: Align = "centre") -> FRect | None:
    """The event's picture, at the top of the box. Returns the space taken, if there is one."""
    canvas, data = frame.canvas, frame.signage.picture
    if not data or not (image := _title_picture(data)):
        return None
    size = image.get_rect().fit(0, 0, canvas.px(box.w), canvas.px(box.h)).size
    taken = canvas.align(size[0], box, align)
    taken.h = size[1] / canvas.scale
    canvas.place(_framed(image, size, max(canvas.px(_EDGE), 1), frame.theme), taken.center)
    return taken


def of_the_puzzle(frame: Frame) -> LoadedPhoto | None:
    """The puzzle's photo, if it is on show and the board has loaded it."""
    wanted, loaded = frame.picture.photo, frame.signage.photo
    return loaded if frame.view.photo and wanted and loaded and loaded.name == wanted.name else None


def clue(frame: Frame, loaded: LoadedPhoto, box: FRect) -> None:
    """Draws only the mosaic that the phones are sent."""
    canvas = frame.canvas
    if loaded.mosaic:
        size, edge = (canvas.px(box.w), canvas.px(box.h)), max(canvas.px(_EDGE), 1)
        image = _framed_mosaic(loaded.mosaic, size, edge, frame.theme)
        canvas.place(image, box.center, fringe=2 * edge)


def large(frame: Frame, loaded: LoadedPhoto, box: FRect) -> None:
    """With a haze of its own colours behind it. It is scaled while the last scene lingers."""
    canvas, theme, edge = frame.canvas, frame.theme, max(frame.canvas.px(_EDGE), 1)
    inside = canvas.px(box.w) - 2 * edge, canvas.px(box.h) - 2 * edge
    scaling = _scaling(loaded.data, inside, edge, canvas.size, theme)
    # They open like a shutter, since fading anything so large would cost too much for a frame.
    opened = frame.time.motion(frame.entered + _FOR_SCALING, _OPENING_SECONDS)
    if not opened or not (images := scaling.result()):
        return
    middle, (image, haze) = canvas.bounds.center, images
    for slats, (x, y) in ((haze, middle), (image, box.center)):
        top = round(canvas.px(y) - sum(slat.height for slat in slats) / 2)
        for slat in slats:
            if abs(2 * top + slat.height - canvas.size[1]) < opened * canvas.size[1]:
                canvas.place(slat, (x, (top + slat.height / 2) / canvas.scale))
            top += slat.height


@lru_cache(maxsize=1)
def _scaling(
    data: bytes, size: Size, edge: int, screen: Size, theme: Theme
) -> Future[tuple[_Slats, _Slats] | None]:
    """The work keeps out of the store of images, which is the TV thread's alone."""

    def scale() -> tuple[_Slats, _Slats] | None:
        if not (image := _decoded(data)):
            return None
        haze = () if theme.large_print else _sliced(_haze(image, screen, theme))
        _latest[:] = images = _sliced(_mounted(_scaled(image, size), edge, theme)), haze
        return images

    return _scaler.submit(scale)


def _sliced(image: Surface) -> _Slats:
    tops = range(0, image.height, _SLAT)
    slats = tuple(image.subsurface(0, y, image.width, min(_SLAT, image.height - y)) for y in tops)
    for slat in slats:
        if slat.get_at((0, 0)).a == slat.get_at((0, slat.height - 1)).a == 255:
            slat.set_alpha(None)  # It has no rounded corner, and copying is faster than blending.
    return slats


def _haze(image: Surface, screen: Size, theme: Theme) -> Surface:
    small = shapes.gradient(_HAZE_SIZE, theme.spotlight)
    small.blit(pygame.transform.smoothscale(image, _HAZE_SIZE))
    small = pygame.transform.gaussian_blur(small, _HAZE_BLUR)
    shade = shapes.gradient(_HAZE_SIZE, theme.stage, theme.night)
    shade.set_alpha(_HAZE_DIMMING)
    small.blit(shade)
    haze = pygame.transform.smoothscale(small, screen)
    haze.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # Scaling rounds alpha down.
    return haze


def _decoded(data: bytes) -> Surface | None:
    try:
        loaded = pygame.image.load(BytesIO(data))
    except pygame.error:
        return None
    image = shapes.clear(loaded.size)  # Smooth scaling cannot take a palette.
    image.blit(loaded, (0, 0))
    return image


_title_picture = lru_cache(maxsize=1)(_decoded)


def _scaled(image: Surface, size: Size) -> Surface:
    return pygame.transform.smoothscale(image, (max(size[0], 1), max(size[1], 1)))


@kept
def _framed(image: Surface, size: Size, edge: int, theme: Theme) -> Surface:
    return _mounted(_scaled(image, (size[0] - 2 * edge, size[1] - 2 * edge)), edge, theme)


@kept
def _framed_mosaic(data: bytes, size: Size, edge: int, theme: Theme) -> Surface:
    inside = max(size[0] - 2 * edge, 1), max(size[1] - 2 * edge, 1)
    squares = _decoded(data) or shapes.clear((1, 1))
    return _mounted(pygame.transform.scale(squares, inside), edge, theme)


def _mounted(image: Surface, edge: int, theme: Theme) -> Surface:
    """Any part that is clear shows cream or, if the rest is nearly white, a dark ground."""
    sample = pygame.transform.scale(image, (32, 32))
    is_pale = min(pygame.transform.average_color(sample, consider_alpha=True)[:3]) > _PALE
    size = image.width + 2 * edge, image.height + 2 * edge
    ground = theme.panel if is_pale else theme.cream
    inside, framed = shapes.gradient(image.size, ground), shapes.gradient(size, theme.gold)
    inside.blit(image)
    framed.blit(shapes.round_corners(inside, 3 * edge, shapes.round_mask), (edge, edge))
    return shapes.round_corners(framed, 4 * edge, shapes.round_mask)
