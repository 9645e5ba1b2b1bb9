"""The card that lands on the board to name a round."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import board, chips, emblems, lettering, running_order
from display.tv.widgets.chips import Chip
from engine.game.events import Kind
from engine.protocol.picture import Beat

_EMBLEM = 130


def draw(frame: Frame, over: FRect) -> None:
    view = frame.view
    if beat := frame.beat(Kind.ROUND_OPENED):
        end = board.TITLE_ENDS if board.has_letters(view) else 1
        name = emblems.name(frame)
        if name and (view.twist or running_order.names(frame) or not view.category):
            _card(frame, beat, end, over, name, view.category, emblems.of_round(view))
        else:  # A category that is only the round's name says less than the clue does.
            note = view.clue if view.category == name else view.category
            _card(frame, beat, end, over, view.title, note)
    elif beat := frame.beat(Kind.TIME_CALLED):
        _card(frame, beat, 0.95, over, frame.say("tv.speed"), frame.say("tv.speed_note"))


def is_up(frame: Frame) -> bool:
    beat = frame.beat(Kind.ROUND_OPENED)
    return beat is not None and not frame.progress(beat, board.TITLE_ENDS, board.TITLE_ENDS)


def _card(
    frame: Frame,
    beat: Beat,
    end: float,
    over: FRect,
    title: str,
    note: str | None,
    emblem: str | None = None,
) -> None:
    canvas, theme = frame.canvas, frame.theme
    arrived = easing.overshoot(frame.time.motion(beat.started, min(0.12 * beat.seconds, 0.45)))
    left = frame.progress(beat, end - 0.04, min(end + 0.04, 1))
    if not arrived or left == 1:
        return
    card = FRect(over.center, (0, 0)).inflate(min(over.w * 0.9, 1240), 330)
    card.top = max(card.top, over.top + 30)
    fill = theme.footlight if frame.view.last_round else theme.spotlight
    with canvas.group(opacity=1 - left, zoom=easing.between(0.5, 1, arrived), about=card.center):
        if arrived == 1:  # The shadow is dear to zoom, and not missed while the card moves.
            canvas.glow(card, theme.night, 60)
        canvas.panel(card, fill, theme.panel, radius=40, edge=theme.gold, edge_width=6)
        name = FRect(card.x + 40, card.y + (34 if note else 76), card.w - 80, 176)
        if emblem:
            name.inflate_ip(-2 * (_EMBLEM + 30), 0)
            wide = min(canvas.width(title.upper(), Style(140, weight="Black")), name.w)
            for side in (-1, 1):
                x = card.centerx + side * (wide / 2 + 30 + _EMBLEM / 2)
                canvas.icon(emblem, (x, name.centery), _EMBLEM, theme.cream)
        lettering.headline(canvas, title.upper(), name)
        canvas.paragraph(note or "", FRect(card.x + 40, name.bottom, card.w - 80, 110), Style(62))
        if mark := _mark(frame):
            chips.row(canvas, [mark], FRect(card.x + 40, card.y - 34, card.w - 80, 72), "centre")


def _mark(frame: Frame) -> Chip | None:
    view, theme = frame.view, frame.theme
    if view.last_round and view.rounds > 1:
        return Chip(frame.say("tv.last_round"), theme.orange, theme.ink, "star")
    return Chip(frame.say("tv.twist"), theme.seats[1], theme.ink, "again") if view.twist else None
