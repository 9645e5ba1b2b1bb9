"""The card that lands on the board to name a round, or to open the hidden prize."""

from pygame import FRect

from assets import theme
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import board, lettering
from engine.game.events import Kind
from engine.protocol.picture import Beat

_PHRASE_READ = 0.62
"""The share of a bonus round's ending for which the phrase is left clear."""


def draw(frame: Frame, over: FRect) -> None:
    view = frame.view
    if beat := frame.beat(Kind.ROUND_OPENED):
        _card(frame, beat, (0, board.TITLE_ENDS), over, view.title, view.category)
    elif beat := frame.beat(Kind.TIME_CALLED):
        _card(frame, beat, (0, 0.95), over, "Speed Wheel", "One spin, then a letter each")
    elif beat := frame.beat(Kind.BONUS_WON, Kind.BONUS_LOST):
        prize = frame.money(beat.event.amount)
        _card(frame, beat, (_PHRASE_READ, 1.1), over, prize, "The hidden prize")


def _card(
    frame: Frame, beat: Beat, part: tuple[float, float], over: FRect, title: str, note: str | None
) -> None:
    canvas, (start, end) = frame.canvas, part
    arrived = easing.overshoot(frame.motion(beat, start, start + 0.12))
    left = frame.progress(beat, end - 0.04, end + 0.04)
    if not arrived or left == 1:
        return
    card = FRect(over.center, (0, 0)).inflate(min(over.w * 0.8, 1120), 310)
    with canvas.group(opacity=1 - left, zoom=easing.between(0.5, 1, arrived), about=card.center):
        canvas.glow(card, theme.NIGHT, 60)
        canvas.panel(card, theme.SPOTLIGHT, theme.PANEL, radius=40, edge=theme.GOLD, edge_width=6)
        name = FRect(card.x + 50, card.y + (22 if note else 60), card.w - 100, 190)
        lettering.headline(canvas, title.upper(), name)
        canvas.text(note or "", FRect(name.x, card.bottom - 106, name.w, 76), Style(60))
