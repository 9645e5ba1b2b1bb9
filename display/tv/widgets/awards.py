"""The finale's awards, a few at a time."""

from pygame import FRect

from assets.faces import face_colour
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import margins, paging, portraits
from engine.protocol.picture import Accolade

HEIGHT = 148
_NARROWEST, _WIDEST, _GAP, _FACE = 540, 620, 20, 112
_SECONDS, _APART = 7, 0.3


@steady
def draw(frame: Frame, box: FRect, first: float) -> None:
    pages = paging.split(frame.picture.awards, int((box.w + _GAP) / (_NARROWEST + _GAP)))
    if not pages:
        return
    page, began = paging.turn(frame, first, [_SECONDS] * len(pages))
    awards = pages[page]
    pitch = min((box.w + _GAP) / len(awards), _WIDEST + _GAP)
    for index, award in enumerate(awards):
        left = box.centerx + (index - len(awards) / 2) * pitch + _GAP / 2
        shown = frame.time.motion(began + index * _APART, 0.4)
        with frame.canvas.group(dy=40 * (1 - easing.overshoot(shown)), opacity=easing.out(shown)):
            _award(frame, FRect(left, box.y, pitch - _GAP, box.h), award)


@steady
def _award(frame: Frame, card: FRect, award: Accolade) -> None:
    canvas, theme = frame.canvas, frame.theme
    margins.card(frame, card, face_colour(award.who.face or 0))
    portraits.draw(canvas, award.who, (card.x + 14 + _FACE / 2, card.centery), _FACE)
    row = FRect(card.x + _FACE + 28, card.y + 6, card.w - _FACE - 44, 44)
    canvas.text(award.title.upper(), row, Style(34, theme.gold, "ExtraBold"), "left")
    canvas.text(award.who.name, row.move(0, 46).inflate(0, 10), Style(44), "left")
    canvas.text(award.detail, row.move(0, 92), margins.small(frame), "left")
