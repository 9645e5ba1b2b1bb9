"""Small rounded labels, and words behind an icon."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from assets.theme import Colour
from display.tv.paint.canvas import SMALLEST_TEXT, Align, Canvas
from display.tv.paint.text import Style

GAP = 8
_LETTERS = 0.72
"""Their size, as a share of the chip's height."""


class Chip(NamedTuple):
    words: str
    fill: Colour | None = None
    ink: Colour | None = None
    icon: str | None = None


def row(canvas: Canvas, chips: Sequence[Chip], box: FRect, align: Align = "left") -> FRect:
    """Chips side by side, the longest narrowed if need be. Returns the space taken."""
    theme, size, pad = canvas.theme, box.h * _LETTERS, _pad(box.h)
    icons = [size + 6 * bool(chip.words) if chip.icon else 0 for chip in chips]
    words = [canvas.width(chip.words, Style(size), box.h) for chip in chips]
    padding = sum(icons) + len(chips) * (2 * pad + GAP) - GAP
    words = _shared(words, box.w - padding)
    taken = canvas.align(canvas.px(padding + sum(words)), box, align)
    x = taken.x
    for chip, icon, width in zip(chips, icons, words, strict=True):
        pill = FRect(x, box.y, icon + width + 2 * pad, box.h)
        canvas.panel(pill, chip.fill or theme.panel_edge, radius=box.h / 2)
        if chip.icon:
            canvas.icon(
                chip.icon, (x + pad + size / 2, box.centery), size * 0.9, chip.ink or theme.cream
            )
        canvas.text(chip.words, FRect(x + pad + icon, box.y, width, box.h), Style(size, chip.ink))
        x = pill.right + GAP
    return taken


def length(canvas: Canvas, chip: Chip, height: float) -> float:
    size = height * _LETTERS
    icon = size + 6 if chip.icon else 0
    return icon + canvas.width(chip.words, Style(size), height) + 2 * _pad(height) + 1


def _pad(height: float) -> float:
    return height / 3


def _shared(wanted: list[float], room: float) -> list[float]:
    for taken, width in enumerate(sorted(wanted)):
        share = room / (len(wanted) - taken)
        if width > share:
            return [min(width, max(share, 1)) for width in wanted]
        room -= width
    return wanted


def labelled(
    canvas: Canvas,
    icon: str,
    words: str,
    box: FRect,
    style: Style,
    colour: Colour,
    align: Align = "left",
) -> FRect:
    """An icon and the words after it. Returns the space taken."""
    natural = canvas.width(words, style, box.h)
    # The icon shrinks with words that have to.
    size = max(style.size * min(box.w / natural, 1), SMALLEST_TEXT) * 0.78
    lead = size * 1.35
    width = min(natural + lead, box.w)
    taken = canvas.align(canvas.px(width), box, align)
    canvas.icon(icon, (taken.x + size / 2, box.centery), size, colour)
    canvas.text(words, FRect(taken.x + lead, box.y, width - lead, box.h), style, "left")
    return taken
