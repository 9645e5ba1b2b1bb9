"""The QR code's column, in a kiosk or a demo. A kiosk's changes sides, against burn-in."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.kiosk.programme import Slide, page
from display.tv.paint.text import Style
from display.tv.widgets import invitation, lettering, margins
from engine.protocol.view import Phase, View

SIDE_SECONDS = 180
_BESIDE_A_GAME, _BESIDE_A_PAGE, _GAP = 400, 600, 40
_HEADLINE = 110


def is_wanted(view: View) -> bool:
    return view.kiosk or (view.demo and view.phase != Phase.LOBBY)


def make_room(frame: Frame) -> FRect:
    """Takes the column out of the scene's area, and gives it."""
    area, shown = frame.area, page(frame)
    width = _BESIDE_A_GAME if shown in (None, Slide.RECORD) else _BESIDE_A_PAGE
    column = FRect(area.topleft, (min(width, area.h / invitation.HEIGHT), area.h))
    area.w -= column.w + _GAP
    if frame.view.kiosk and _is_on_the_left(frame, shown):
        area.x += column.w + _GAP
    else:
        column.x = area.right + _GAP
    return column


def _is_on_the_left(frame: Frame, shown: Slide | None) -> bool:
    """A move waits for the next page or puzzle, unless that is very long in coming."""
    time = frame.time
    began = time.since(("code beside", shown or frame.view.puzzle))
    overdue = (time.now - began) // (2 * SIDE_SECONDS)
    time.until(began + (overdue + 1) * 2 * SIDE_SECONDS)
    return (began // SIDE_SECONDS + overdue) % 2 == 1


def draw(frame: Frame, column: FRect) -> None:
    box = FRect(column.topleft, (column.w, column.w * invitation.HEIGHT))
    box.centery = column.centery
    if invitation.is_offline(frame.signage):
        card = FRect(box.center, (0, 0)).inflate(box.w, box.w)
        margins.card(frame, card, frame.theme.orange)
        frame.canvas.paragraph(frame.say("kiosk.no_network"), card.inflate(-48, -48), Style(44))
        return
    if column.w == _BESIDE_A_GAME:
        box.y += _HEADLINE / 2
        above = FRect(box.x, box.y - _HEADLINE, box.w, _HEADLINE - 6)
        margins.card(frame, box.union(above).inflate(40, 56))  # The disk passes behind it.
        lettering.headline(frame.canvas, frame.say("tv.join_in"), above)
    invitation.draw(frame, box)
