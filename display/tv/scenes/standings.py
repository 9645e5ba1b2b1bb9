"""The scores between rounds: the podiums' totals, the leaderboard, or both."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import (
    announcer,
    chips,
    leaders,
    lettering,
    margins,
    podiums,
    portraits,
    race,
    running_order,
)
from display.tv.widgets.race import Runner
from engine.game.events import Kind
from engine.protocol.picture import Beat

_COUNTING = (0.15, 0.5)
"""The part of the beat in which the scores grow."""
_ROW, _LARGE_ROW = 72, 110
_HEADING = 56


def draw(frame: Frame) -> None:
    area, view, beat = frame.area, frame.view, frame.beat(Kind.STANDINGS)
    assert beat
    margins.header(frame)
    _headline(frame, beat)
    line = FRect(area.x, area.bottom - margins.FOOTER - 80, area.w, 74)
    if running_order.names(frame) and not view.last_round:
        order = FRect(area.x, line.bottom - running_order.HEIGHT, area.w, running_order.HEIGHT)
        running_order.draw(frame, order, view.round)
        line.bottom = order.top - 8
    table = FRect(area.x, area.y + 140, area.w, line.top - area.y - 152)
    whole = table.inflate(min(1560 - table.w, 0), 0)
    if not view.podiums:
        _leaderboard(frame, whole, beat)
    elif leaders.scorers(frame) and len(frame.picture.guests) > 1:
        heading = FRect(table.right - table.w * 0.4, table.y, table.w * 0.4, _HEADING)
        side = FRect(heading.bottomleft, (heading.w, table.h - _HEADING))
        _totals(frame, FRect(table.x, side.y, table.w - side.w - 40, side.h), beat)
        words, gold = frame.say("tv.leaderboard"), frame.theme.gold
        chips.labelled(frame.canvas, "crowd", words, heading, Style(44, gold), gold, "centre")
        _leaderboard(frame, side, beat, 1.35)
    else:
        _totals(frame, whole, beat)
    announcer.line(frame, line)
    margins.footer(frame)


def _headline(frame: Frame, beat: Beat) -> None:
    """A change of leader is told once the bars have shown it."""
    box = margins.heading_box(frame)
    box.h = 130
    leader = frame.picture.new_leader
    if leader and frame.progress(beat, _COUNTING[1], _COUNTING[1]):
        colour = frame.theme.orange if leader.seat is None else frame.theme.seats[leader.seat]
        grown = easing.overshoot(frame.motion(beat, _COUNTING[1], _COUNTING[1] + 0.1))
        with frame.canvas.group(zoom=easing.between(0.4, 1, grown), about=box.center):
            lettering.headline(frame.canvas, frame.say("tv.new_leader"), box, colour)
    else:
        lettering.headline(frame.canvas, frame.say("tv.standings"), box)


@steady
def _totals(frame: Frame, box: FRect, beat: Beat) -> None:
    delay, seconds = _COUNTING[0] * beat.seconds, (_COUNTING[1] - _COUNTING[0]) * beat.seconds
    runners = [
        Runner(
            portraits.of_player(seat, player),
            frame.time.glide(("total", seat), player.total, seconds, delay),
            player.total,
            frame.theme.seats[seat],
        )
        for seat, player in podiums.seated(frame.view)
    ]
    race.draw(frame, box, runners, len(runners), frame.money)


@steady
def _leaderboard(frame: Frame, box: FRect, beat: Beat, spacing: float = 1) -> None:
    theme, counted = frame.theme, easing.smooth(frame.motion(beat, *_COUNTING))
    runners = [
        Runner(
            leaders.named(rank),
            easing.between(rank.before, rank.points, counted),
            rank.points,
            leaders.colour(frame, rank),
        )
        for rank in frame.picture.ranking
    ]
    row = _LARGE_ROW if theme.large_print else _ROW * spacing
    race.draw(frame, box, runners, max(int(box.h / row), 1), frame.number)
