"""What is known about the puzzle: its category, its clue and who wrote it."""

import math

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint.text import LINE_HEIGHT, Style
from display.tv.steady import steady
from display.tv.widgets import margins, portraits

_HEADING = Style(44, weight="Black")
"""A category that needs to be smaller than this to fit the header goes under it."""
_SHORT, _LONG, _FACE = 48, 38, 84
_SLACK = 1.08
"""Lines end raggedly, so a paragraph needs more room than its words do."""


@steady
def draw(frame: Frame, heading: str | None = None, *, is_brief: bool = False) -> float:
    """Draws the header too, with any `heading` in the category's place. Returns where they end.

    If it `is_brief`, whatever needs more than one line is left out.
    """
    view, theme, canvas, area = frame.view, frame.theme, frame.canvas, frame.area
    category = (view.category or "") if heading is None else heading
    short = canvas.width(category.upper(), _HEADING) <= margins.heading_box(frame).w
    margins.header(frame, category if short else "")
    credit = view.author and not frame.staged and frame.say("tv.written_by", name=view.author)
    top, subject = area.y + margins.HEADER, frame.picture.subject
    for words, style in (
        ("" if short else category, Style(_SHORT, theme.gold)),
        (view.clue, Style(_SHORT)),
        (credit, Style(34, theme.mist, "Medium")),
    ):
        if words:
            if canvas.width(words, style) > area.w:
                style = style._replace(size=_LONG)
            lines = math.ceil(canvas.width(words, style) * _SLACK / area.w)
            if is_brief and lines > 1:
                continue
            height = min(lines, 2) * max(style.size, theme.least_text) * LINE_HEIGHT
            box = FRect(area.x, top, area.w, height)
            if (
                subject
                and words == view.clue
                and (spare := area.w - canvas.width(words, style)) > 2 * _FACE
            ):
                box.h = height = max(height, _FACE)
                portraits.draw(canvas, subject, (box.x + spare / 2 - 8, box.centery - 4), _FACE)
                box.x += _FACE / 2
                box.inflate_ip(-_FACE, 0)
            canvas.paragraph(words, box, style)
            top += height + 4
    return top + 4
