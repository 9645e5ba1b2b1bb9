"""The games on offer: who each suits, how long it takes, and which is chosen."""

import math

from pygame import FRect

from assets.theme import WHITE, mix
from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.widgets import chips, margins
from engine.protocol.offer import Choice

_MOST = 6
_CARD, _GAP = 166, 10


def _choices(frame: Frame) -> list[Choice]:
    """If there are too many, the chosen and the suggested are the last to be left out."""
    offers = (offer for offer in frame.picture.offers if offer.key == "settings.rules")
    choices = next((offer.inputs[0].choices for offer in offers), ())
    chosen = frame.view.settings.rules
    kept = sorted(choices, key=lambda choice: (choice.value != chosen, not choice.suggested))
    return [choice for choice in choices if choice in kept[:_MOST]]


def _grid(frame: Frame) -> tuple[int, int]:
    columns = 2 if frame.theme.large_print and not frame.view.settings.teams else 3
    return columns, math.ceil(len(_choices(frame)) / columns)


def height(frame: Frame) -> float:
    return max(_grid(frame)[1] * (_CARD + _GAP) - _GAP, 0)


def draw(frame: Frame, box: FRect) -> None:
    choices, (columns, rows) = _choices(frame), _grid(frame)
    across, down = (box.w + _GAP) / columns, (box.h + _GAP) / rows
    cells = [
        FRect(box.x + column * across, box.y + row * down, across - _GAP, down - _GAP)
        for row in range(rows)
        for column in range(columns)
    ]
    for choice, cell in zip(choices, cells, strict=False):
        _card(frame, cell, choice)
    if len(cells) > len(choices) and any(choice.suggested for choice in choices):
        _legend(frame, cells[-1])


def _card(frame: Frame, box: FRect, choice: Choice) -> None:
    canvas, theme = frame.canvas, frame.theme
    chosen = choice.value == frame.view.settings.rules
    ink, faint = (theme.ink, theme.ink) if chosen else (theme.cream, theme.mist)
    accent = theme.ink if chosen else theme.gold
    if chosen:
        canvas.panel(box, mix(theme.gold, WHITE, 0.3), theme.gold)
    else:
        margins.card(frame, box, theme.gold if choice.suggested else None)
    head = FRect(box.x + 14, box.y + 6, box.w - 28, 42)
    note = FRect(head.bottomleft, (head.w, box.bottom - head.bottom - 9))
    style, small = Style(34, accent, "ExtraBold"), Style(30, faint, "Medium")
    wanted = (
        canvas.width(choice.label, style) + 64 * choice.suggested,
        canvas.width(choice.detail, small),
    )
    time = FRect(0, head.y, head.w * wanted[1] / sum(wanted), head.h)
    time.right = head.right
    head.w -= canvas.text(choice.detail, time, small, "right").w + 8
    if choice.suggested:
        chips.labelled(canvas, "star", choice.label, head, style, accent)
    else:
        canvas.text(choice.label, head, style, "left")
    canvas.paragraph(choice.note, note, Style(30, ink, "Medium"), "left")


def _legend(frame: Frame, box: FRect) -> None:
    frame.canvas.icon("star", (box.x + 32, box.centery), 30, frame.theme.gold)
    words = FRect(box.x + 60, box.y, box.w - 60, box.h)
    frame.canvas.paragraph(frame.say("tv.suggested"), words, margins.small(frame), "left")
