"""Display type: gilded headlines, and numbers that hold still while they count."""

import pygame
from pygame import FRect, Surface

from assets.theme import WHITE, Colour, mix
from display.tv.paint import shapes, text
from display.tv.paint.canvas import SMALLEST_TEXT, Align, Canvas
from display.tv.paint.store import kept
from display.tv.paint.text import Style

_DEPTH = 0.06
_DIGIT, _COMMA = 0.53, 0.23
"""Widths, as shares of the size. The font's digits differ in width, so a count would jitter."""
_SEPARATORS = ",.\xa0\u202f"


def headline(
    canvas: Canvas,
    words: str,
    box: FRect,
    colour: Colour | None = None,
    align: Align = "centre",
) -> None:
    """Raised letters, as tall as the box allows. They are gold unless a colour is given."""
    size = canvas.px(box.h / (text.LINE_HEIGHT + _DEPTH))
    colour = colour or canvas.theme.gold
    if canvas.theme.large_print:
        canvas.text(words, box, Style(box.h, colour, "Black"), align)
        return
    image = _raised(words, size, colour, int(box.w * canvas.scale), canvas.px(SMALLEST_TEXT))
    canvas.place(image, canvas.align(image.width, box, align).center)


@kept
def _raised(words: str, size: int, colour: Colour, width: int, smallest: int) -> Surface:
    face = text.line(words, Style(size, WHITE, "Black"), width, smallest).copy()
    depth = max(round(face.height / text.LINE_HEIGHT * _DEPTH), 1)
    edge = mix(colour, (70, 10, 40), 0.62)
    image = shapes.clear((face.width, face.height + depth), edge)
    side = face.copy()
    side.fill(edge, special_flags=pygame.BLEND_RGB_MULT)
    for step in range(depth, 0, -max(depth // 4, 1)):
        image.blit(side, (0, step))
    shine = mix(colour, WHITE, 0.8), colour, mix(colour, edge, 0.25)
    face.blit(shapes.gradient(face.size, *shine), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.blit(face, (0, 0))
    return image


def number(canvas: Canvas, amount: str, box: FRect, colour: Colour, align: Align = "left") -> None:
    """An amount in fixed cells, as large as the box allows."""
    cells = [_COMMA if character in _SEPARATORS else _DIGIT for character in amount]
    size = min(box.h / text.LINE_HEIGHT, box.w / sum(cells))
    x = canvas.align(canvas.px(size * sum(cells)), box, align).x
    style = Style(canvas.px(size), colour, "ExtraBold")
    for character, cell in zip(amount, cells, strict=True):
        digit = text.line(character, style, canvas.px(size), 1)
        canvas.place(digit, (x + cell * size / 2, box.centery))
        x += cell * size
