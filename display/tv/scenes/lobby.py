"""The lobby: how to join, who has, which game it will be, and how to play."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.widgets import advice, announcer, arrivals, invitation, logo, margins, rule_sets

_CODE, _LOGO, _LESSON, _LINE, _GAP = 560, 160, 110, 64, 16
_ARRIVALS = 196
_TALLEST = 1100


def draw(frame: Frame) -> None:
    area = frame.area.inflate(0, min(_TALLEST - frame.area.h, 0))
    area.h -= margins.FOOTER + 4
    side = min(_CODE, (area.h - 100) / invitation.HEIGHT)
    code = FRect(area.right - side, area.centery - 50, side, 0).inflate(0, side * invitation.HEIGHT)
    invitation.draw(frame, code)
    summary = FRect(code.x, code.bottom + 14, code.w, 86)
    frame.canvas.paragraph(frame.view.summary, summary, Style(34, weight="Medium"))

    left = FRect(area.topleft, (area.w - side - 56, area.h))
    logo.draw(frame, FRect(left.topleft, (left.w, _LOGO)))
    announcer.line(frame, FRect(left.x, left.bottom - _LINE, left.w, _LINE), 46)
    top = left.y + _LOGO + _GAP
    people = FRect(left.x, top, left.w, left.bottom - _LINE - 6 - top)

    def take(height: float) -> FRect:
        people.h -= height + _GAP
        return FRect(left.x, people.bottom + _GAP, left.w, height)

    spare = people.h - _ARRIVALS - _GAP
    if trouble := advice.trouble(frame):
        advice.checklist(frame, take(spare), *trouble)
    else:
        cards = min(rule_sets.height(frame), spare)
        if spare - cards >= _LESSON + _GAP and not frame.view.settings.teams:
            advice.lesson(frame, take(_LESSON))
        if cards:
            rule_sets.draw(frame, take(cards))
    arrivals.draw(frame, people)
    margins.footer(frame)
