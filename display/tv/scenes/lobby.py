"""The lobby: the event's title and picture, how to join, who has, and which game it will be."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import advice, arrivals, chips, invitation, logo, margins, photo
from display.tv.widgets.chips import Chip

_CODE, _LOGO, _LINE, _ADVICE, _GAP = 560, 170, 76, 340, 24
_PHOTO_SHARE = 0.6
"""The most that the picture takes of the width and the height beside the code."""
_TALLEST = 1100
_TEAM_BANNERS = 70
_COUNTED_FROM = 7


def draw(frame: Frame) -> None:
    area = frame.area.inflate(0, min(_TALLEST - frame.area.h, 0))
    line = FRect(area.x, frame.area.bottom - margins.FOOTER - _LINE, area.w, _LINE)
    floor = line.top - 12
    area.h = floor - 14 - area.y
    side = min(_CODE, area.h / invitation.HEIGHT)
    code = FRect(area.right - side, area.centery, side, 0).inflate(0, side * invitation.HEIGHT)
    margins.floor(frame, floor)
    invitation.draw(frame, code)
    _stage(frame, FRect(area.topleft, (area.w - side - 56, area.h)))
    _game(frame, line)
    margins.footer(frame)


def _stage(frame: Frame, box: FRect) -> None:
    """Advice takes the guests' place or, if there are some, the picture's."""
    trouble, guests = advice.trouble(frame), frame.picture.guests
    banners = _TEAM_BANNERS if frame.view.settings.teams else 0
    below = _ADVICE if trouble else box.h * (1 - _PHOTO_SHARE) + banners
    tallest = _LOGO if trouble and guests else box.h - below - _GAP
    top = _heading(frame, FRect(box.topleft, (box.w, tallest))) + _GAP
    rest = FRect(box.x, top, box.w, box.bottom - top)
    if trouble:
        height = _ADVICE if guests else rest.h
        advice.checklist(frame, FRect(rest.x, rest.bottom - height, rest.w, height), *trouble)
        rest.h -= height + _GAP
    if guests or not trouble:
        arrivals.draw(frame, rest)


@steady
def _heading(frame: Frame, box: FRect) -> float:
    """Returns where it ends."""
    taken = photo.draw(frame, FRect(box.topleft, (box.w * _PHOTO_SHARE, box.h)), "left")
    if taken is None:
        logo.draw(frame, FRect(box.topleft, (box.w, _LOGO)))
        return box.y + _LOGO
    beside = FRect(taken.right + 36, box.y, box.right - taken.right - 36, max(taken.h, _LOGO))
    logo.name(frame, beside)
    return beside.bottom


@steady
def _game(frame: Frame, box: FRect) -> None:
    """Which game it will be, for how many, and who starts it."""
    canvas, theme, view, count = frame.canvas, frame.theme, frame.view, len(frame.picture.guests)
    labels = [Chip(view.summary, theme.gold, theme.ink)]
    if count >= _COUNTED_FROM:
        labels.append(Chip(frame.number(count), theme.night, icon="crowd"))
    # Only the code's own column says to scan it, since there may be no code.
    words, style = "" if view.line == frame.say("line.scan") else view.line, Style(44)
    room = FRect(box.x, box.centery - 30, box.w * 0.55, 60)
    width = min(sum(chips.length(canvas, label, room.h) + chips.GAP for label in labels), room.w)
    rest = min(canvas.width(words, style) + _GAP, box.w - width) if words else 0
    room.x, room.w = box.centerx - (width + rest) / 2, width
    chips.row(canvas, labels, room)
    if words:
        canvas.paragraph(words, FRect(room.right + _GAP, box.y, rest - _GAP + 2, box.h), style)
