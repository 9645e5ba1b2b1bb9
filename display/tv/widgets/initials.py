"""The first letter of each word, on a tile of its own, with nothing to hint at the lengths."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.steady import steady
from display.tv.widgets import board, tiles
from engine.game.events import Kind

_TALLEST, _SHAPE = 290, 0.78
_DOTS = 0.62
"""The room after each tile, as a share of its width."""


@steady
def draw(frame: Frame, box: FRect, letters: str) -> None:
    """As the round opens they turn up one by one."""
    canvas, theme, opening = frame.canvas, frame.theme, frame.beat(Kind.ROUND_OPENED)
    width = min(min(box.h, _TALLEST) * _SHAPE, box.w / len(letters) / (1 + _DOTS))
    pitch, height = width * (1 + _DOTS), width / _SHAPE
    for index, letter in enumerate(letters):
        x = box.centerx + (index - len(letters) / 2) * pitch + width * 0.56
        turned = 1.0
        if opening:
            start = board.TITLE_ENDS + 0.04 + 0.3 * index / len(letters)
            turned = easing.out(frame.motion(opening, start, start + 0.06))
        with canvas.tilted(turned, box.centery):
            face = FRect(x, box.centery, 0, 0).inflate(width, height)
            canvas.glow(face, theme.gold, 36)
            size = canvas.px(width), canvas.px(height)
            canvas.place(tiles.tile(size, letter, theme, lit=False), face.center)
            for dot in range(3):
                centre = face.right + width * (0.13 + 0.14 * dot), face.bottom - width * 0.1
                canvas.icon("circle", centre, width * 0.1, theme.mist)
