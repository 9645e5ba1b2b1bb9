"""The alphabet, with the letters that have been called picked out."""

import math

from pygame import FRect, Surface, draw

from assets import theme
from display.tv.frame import Frame
from display.tv.paint import easing, shapes, text
from display.tv.paint.canvas import Point
from display.tv.paint.store import kept
from display.tv.paint.text import Style

HEIGHT = 54
_WIDEST = 60
_FILLS = {
    "found": theme.CREAM,
    "picked": theme.GOLD,
    "missed": theme.mix(theme.ALARM, theme.INK, 0.5),
}
_INKS = {"found": theme.INK, "picked": theme.INK, "missed": theme.CREAM, "open": theme.MIST}


def show(frame: Frame, one_row: FRect, two_rows: FRect, folded: float) -> None:
    """`folded` runs from 0, in one row, to 1, in two."""
    canvas, view = frame.canvas, frame.view
    count = len(view.alphabet)
    columns = math.ceil(count / 2)
    pitch = min(two_rows.w / columns if folded > 0.5 else one_row.w / count, _WIDEST)
    size = canvas.px(pitch - 6), canvas.px(HEIGHT)
    for index, letter in enumerate(view.alphabet):
        x, y = _place(one_row, index, count)
        if folded:
            far = _place(two_rows, index, columns)
            x, y = easing.between(x, far[0], folded), easing.between(y, far[1], folded)
        state = _state(frame, letter)
        change = frame.time.change(("key", view.puzzle, letter), state)
        key = _key(letter, state, size)
        if pop := easing.bump(frame.time.motion(change.at, 0.4)):
            with canvas.group(zoom=1 + 0.5 * pop, about=(x, y)):
                canvas.place(key, (x, y))
        else:
            canvas.place(key, (x, y))


def _place(box: FRect, index: int, columns: int) -> Point:
    row, column = divmod(index, columns)
    pitch = min(box.w / columns, _WIDEST)
    return box.centerx + (column + 0.5 - columns / 2) * pitch, box.y + (row + 0.5) * (
        HEIGHT + 6
    ) - 3


def _state(frame: Frame, letter: str) -> str:
    view, beat = frame.view, frame.picture.beat
    if letter in view.missed:
        return "missed"
    if letter in view.called:
        return "found"
    being_called = beat and beat.event.kind in ("called", "given") and letter in beat.event.text
    return "picked" if being_called or letter in view.picks else "open"


@kept
def _key(letter: str, state: str, size: tuple[int, int]) -> Surface:
    width, height = size
    fill = _FILLS.get(state)
    key = shapes.panel(size, (fill,), height // 5).copy() if fill else shapes.clear(size)
    style = Style(height * 0.72, _INKS[state], "Bold" if fill else "Medium")
    image = text.line(letter, style, width, int(style.size))
    if state == "missed":
        slash = (width * 0.14, height * 0.86), (width * 0.86, height * 0.14)
        draw.aaline(key, theme.ALARM, *slash, max(height // 12, 1))
    key.blit(image, image.get_rect(center=key.get_rect().center))
    return key
