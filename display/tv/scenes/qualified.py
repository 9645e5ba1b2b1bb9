"""The top of the leaderboard take the podiums, from the last of them to the first."""

from pygame import FRect

from assets.theme import WHITE, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import announcer, confetti, lettering, margins, podiums, portraits
from engine.game.events import Kind
from engine.protocol.view import Player

_WIDEST, _TALLEST, _GAP = 460, 480, 28
_ARRIVALS = (0.12, 0.55)


def draw(frame: Frame) -> None:
    area, beat = frame.area, frame.beat(Kind.QUALIFIED)
    assert beat
    confetti.burst(frame, frame.entered, beat.seconds, frame.theme.party)
    heading = FRect(area.topleft, (area.w, 170))
    lettering.headline(frame.canvas, frame.say("tv.qualified"), heading)
    line = FRect(area.x, area.bottom - margins.FOOTER - 110, area.w, 100)
    floor = line.top - 30
    players = podiums.seated(frame.view)
    points = {rank.name: rank.points for rank in frame.picture.ranking}
    pitch = min((area.w + _GAP) / max(len(players), 1), _WIDEST)
    height = min(floor - heading.bottom - 40, _TALLEST)
    for index, (seat, player) in enumerate(players):
        left = area.centerx + (index - len(players) / 2) * pitch + _GAP / 2
        start = easing.between(*_ARRIVALS, 1 - (index + 1) / len(players))
        risen = frame.motion(beat, start, start + 0.1)
        with frame.canvas.group(dy=160 * (1 - easing.overshoot(risen)), opacity=easing.out(risen)):
            box = FRect(left, floor - height, pitch - _GAP, height + 40)
            _podium(frame, box, seat, player, points.get(player.name))
    margins.floor(frame, floor)
    announcer.line(frame, line)
    margins.footer(frame)


def _podium(frame: Frame, box: FRect, seat: int, player: Player, points: int | None) -> None:
    canvas, ink, colour = frame.canvas, frame.theme.ink, frame.theme.seats[seat]
    canvas.glow(box, colour, 40)
    canvas.panel(box, mix(colour, WHITE, 0.3), colour, mix(colour, frame.theme.panel, 0.2))
    who = portraits.of_player(seat, player)
    portraits.draw(canvas, who, (box.centerx, box.y + box.h * 0.22), box.h * 0.36, ink)
    words = FRect(box.x + 16, box.y + box.h * 0.42, box.w - 32, box.h * 0.26)
    canvas.paragraph(player.name, words, Style(92, ink, "Black"))
    if points is not None:
        score = FRect(words.bottomleft, (words.w, box.h * 0.16))
        canvas.text(frame.say("tv.points", count=points), score, Style(52, ink))
