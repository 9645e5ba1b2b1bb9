"""Everyone's face, each lighting up as its guest answers."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import gathering, portraits
from display.tv.widgets.gathering import Spot
from engine.game.who import Who
from engine.protocol.picture import Named

_COUNT, _GAP = 330, 20
_MOST_AT_A_GLANCE, _MOST_THAT_HOP = 16, 48
_UNLIT = 0.3


@steady
def draw(frame: Frame, box: FRect, tally: str = "tv.answered") -> None:
    """`tally` is the key of the words that count them, for when there are many."""
    guests, answered = frame.picture.guests, set(frame.picture.answered)
    playing, boosts = frame.view.crowd.playing, dict(frame.picture.boosts)
    is_waiting = bool(answered) or frame.view.who == Who.EVERYONE
    spots = gathering.spots(frame, box, guests)
    if spots and (len(guests) > _MOST_AT_A_GLANCE or not spots[0].letters):
        words = frame.say("tv.playing", count=playing)
        if is_waiting:
            words = frame.say(tally, count=len(answered), playing=playing)
        count = FRect(box.right - _COUNT, box.y, _COUNT, box.h)
        frame.canvas.paragraph(words, count, Style(50, amounts=frame.theme.gold))
        spots = gathering.spots(frame, FRect(box.topleft, (box.w - _COUNT - _GAP, box.h)), guests)
    for guest, spot in zip(guests, spots, strict=True):
        is_done = guest.id in answered
        if len(guests) <= _MOST_THAT_HOP:
            _guest(frame, spot, guest, is_done or not is_waiting, is_done)
        else:
            _face(frame, spot, guest, lit=is_done or not is_waiting)
        if guest.id in boosts and spot.letters and spot.stacked:
            _boost(frame, spot, boosts[guest.id])


def _boost(frame: Frame, spot: Spot, times: int) -> None:
    """They pop up from left to right."""
    (x, y), since = spot.centre, frame.time.since("boosts")
    grown = frame.time.motion(since + 0.6 + 0.8 * x / frame.canvas.bounds.w, 0.35)
    badge = x + spot.size * 0.36, y - spot.size * 0.42
    with frame.canvas.group(zoom=easing.overshoot(grown), about=badge):
        portraits.boost(frame.canvas, times, badge, 68)


@steady
def _guest(frame: Frame, spot: Spot, guest: Named, lit: bool, is_done: bool) -> None:
    canvas, theme, (x, y) = frame.canvas, frame.theme, spot.centre
    since = frame.time.change(("answered", guest.id), is_done).at
    hop = frame.time.motion(since, 0.4) if is_done else 0
    if is_done:
        gathering.sparks(frame, spot.centre, max(spot.size, 80), guest, since)
    with canvas.group(dy=-0.3 * spot.size * easing.bump(hop)):
        _face(frame, spot, guest, lit=lit)
        badge, size = (x + spot.size * 0.36, y + spot.size * 0.32), spot.size * 0.38
        with canvas.group(zoom=easing.overshoot(hop), about=badge):
            canvas.icon("circle", badge, size * 1.14, theme.seats[2], theme.ink)
            canvas.icon("tick", badge, size * 0.56, theme.ink)
    with canvas.group(opacity=1 if lit or theme.large_print else 0.7):
        gathering.name(frame, spot, guest, theme.cream if lit else theme.mist)


def _face(frame: Frame, spot: Spot, guest: Named, *, lit: bool) -> None:
    image = portraits.image(guest.face or 0, frame.canvas.px(spot.size))
    frame.canvas.place(image, spot.centre, 1 if lit else _UNLIT)
