"""The games on offer: who each suits, how long it takes, and which is chosen."""

from pygame import FRect

from assets.theme import WHITE, mix
from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.widgets import chips, margins
from display.tv.widgets.chips import Chip
from engine.protocol.offer import Choice

_CARD, _LARGE_CARD, _GAP = 50, 84, 6


def _choices(frame: Frame) -> tuple[Choice, ...]:
    offers = (offer for offer in frame.picture.offers if offer.key == "settings.rules")
    return next((offer.inputs[0].choices for offer in offers), ())


def height(frame: Frame) -> float:
    card = _LARGE_CARD if frame.theme.large_print else _CARD
    return max(len(_choices(frame)) * (card + _GAP) - _GAP, 0)


def draw(frame: Frame, box: FRect) -> None:
    """If they do not all fit, the chosen and the suggested are the last to be left out."""
    choices, chosen = _choices(frame), frame.view.settings.rules
    fitting = max(int((box.h + _GAP) / (_CARD + _GAP) + 0.01), 1)
    kept = sorted(choices, key=lambda choice: (choice.value != chosen, not choice.suggested))
    shown = [choice for choice in choices if choice in kept[:fitting]]
    pitch = (box.h + _GAP) / len(shown)
    for index, choice in enumerate(shown):
        card = FRect(box.x, box.y + index * pitch, box.w, pitch - _GAP)
        _card(frame, card, choice, chosen=choice.value == chosen)


def _card(frame: Frame, box: FRect, choice: Choice, *, chosen: bool) -> None:
    canvas, theme = frame.canvas, frame.theme
    ink, faint = (theme.ink, theme.ink) if chosen else (theme.cream, theme.mist)
    if chosen:
        canvas.panel(box, mix(theme.gold, WHITE, 0.3), theme.gold)
    else:
        margins.card(frame, box)
    row = box.inflate(-40, -4)
    name = FRect(row.topleft, (row.w * 0.17, row.h))
    canvas.text(choice.label, name, Style(36, ink, "ExtraBold"), "left")
    rest = FRect(name.right + 10, row.y, row.w - name.w - 10, row.h)
    rest.w -= canvas.text(choice.detail, rest, Style(30, faint, "Medium"), "right").w + 14
    if choice.suggested:
        chip = Chip(frame.say("tv.suggested"), theme.teal, theme.cream)
        rest.w -= chips.row(canvas, [chip], rest.inflate(0, 42 - rest.h), "right").w + 12
    canvas.paragraph(choice.note, rest, Style(30, ink, "Medium"), "left")
