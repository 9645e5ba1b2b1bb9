"""The card that lands on the board to name a round, or to open the hidden prize."""

from pygame import FRect

from assets import theme
from display.tv.moment import Moment
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import board, lettering
from engine.game.events import Kind
from engine.protocol.picture import Beat

_PHRASE_READ = 0.62
"""The share of a bonus round's ending for which the phrase is left clear."""


def draw(moment: Moment, over: FRect) -> None:
    view = moment.view
    if beat := moment.beat(Kind.ROUND_OPENED):
        _card(moment, beat, (0, board.TITLE_ENDS), over, view.title, view.category)
    elif beat := moment.beat(Kind.TIME_CALLED):
        _card(moment, beat, (0, 0.95), over, "Speed Wheel", "One spin, then a letter each")
    elif beat := moment.beat(Kind.BONUS_WON, Kind.BONUS_LOST):
        prize = moment.money(beat.event.amount)
        _card(moment, beat, (_PHRASE_READ, 1.1), over, prize, "The hidden prize")


def _card(
    moment: Moment, beat: Beat, part: tuple[float, float], over: FRect, title: str, note: str | None
) -> None:
    canvas, (start, end) = moment.canvas, part
    arrived = easing.overshoot(moment.motion(beat, start, start + 0.12))
    left = moment.progress(beat, end - 0.04, end + 0.04)
    if not arrived or left == 1:
        return
    card = FRect(over.center, (0, 0)).inflate(min(over.w * 0.8, 1120), 310)
    with canvas.group(opacity=1 - left, zoom=easing.between(0.5, 1, arrived), about=card.center):
        canvas.glow(card, theme.NIGHT, 60)
        canvas.panel(card, theme.SPOTLIGHT, theme.PANEL, radius=40, edge=theme.GOLD, edge_width=6)
        name = FRect(card.x + 50, card.y + (22 if note else 60), card.w - 100, 190)
        lettering.headline(canvas, title.upper(), name)
        canvas.text(note or "", FRect(name.x, card.bottom - 106, name.w, 76), Style(60))
