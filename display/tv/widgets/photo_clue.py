"""A photo that is the clue, beside the board."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.widgets import photo

_SHARE, _GAP = 0.4, 28
"""The most that it takes of the box's width."""


def draw(frame: Frame, box: FRect, opacity: float = 1) -> FRect:
    """Takes the right of the box, if there is such a photo. Returns what is left."""
    if not (loaded := photo.of_the_puzzle(frame)):
        return box
    place = FRect((0, 0), loaded.size).fit(box.x, box.y + 8, box.w * _SHARE, box.h - 16)
    place.right = box.right
    with frame.canvas.group(opacity=opacity):
        photo.clue(frame, loaded, place)
    return FRect(box.topleft, (box.w - place.w - _GAP, box.h))
