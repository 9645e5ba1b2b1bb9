"""What the room picked, as bars that rise from the alphabet."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import portraits, strip
from engine.game.events import Kind
from engine.protocol.picture import Named

_COUNT = 56
_RISEN = 0.45
"""The share of the beat by which the tallest bar has stopped."""


@steady
def draw(frame: Frame, over: FRect, letters: FRect) -> None:
    """All rise at one speed and each stops at its count, so the winner is the last one moving."""
    beat, votes = frame.beat(Kind.VOTED), frame.picture.votes
    if not (beat and votes) or beat.event.amount == 1:
        return
    canvas, theme, alphabet = frame.canvas, frame.theme, frame.view.alphabet
    chart = FRect(letters.x, over.y - 4, letters.w, letters.y - over.y)
    canvas.panel(chart, theme.night, opacity=0.9 * frame.progress(beat, 0, 0.06))
    most = max(vote.count for vote in votes)
    level = most * easing.smooth(frame.motion(beat, 0.03, _RISEN))
    pitch = strip.place(letters, 1, len(alphabet))[0] - strip.place(letters, 0, len(alphabet))[0]
    for vote in votes:
        x, _ = strip.place(letters, alphabet.index(vote.letter), len(alphabet))
        count = min(vote.count, level)
        height = (chart.h - _COUNT - 16) * count / most
        bar = FRect(x - pitch / 2 + 4, chart.bottom - height, pitch - 8, height)
        chosen = level == most and vote.letter in beat.event.text
        canvas.bar(bar, theme.gold if chosen else theme.seats[1])
        label = FRect(x - pitch / 2 + 1, bar.top - _COUNT, pitch - 2, _COUNT)
        canvas.text(frame.number(count), label, Style(46, theme.gold if chosen else None, "Black"))
        if vote.lucky and level == most:
            _lucky(frame, bar, vote.lucky, vote.times, frame.motion(beat, _RISEN, _RISEN + 0.15))


def _lucky(frame: Frame, bar: FRect, guest: Named, times: int, grown: float) -> None:
    """Over a short bar's count, or inside a tall one: whose pick pays more, and how much."""
    size = min(bar.w + 6, 80)
    top = bar.top + 8 if bar.h > 2 * size else bar.top - _COUNT - 2 * size
    with frame.canvas.group(zoom=easing.overshoot(grown), about=(bar.centerx, top + size)):
        portraits.draw(frame.canvas, guest, (bar.centerx, top + size / 2), size)
        portraits.boost(frame.canvas, times, (bar.centerx, top + size * 1.5), size)
