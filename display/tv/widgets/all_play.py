"""For rounds that everyone plays: how many have picked, and who has solved it."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import chips, margins
from display.tv.widgets.chips import Chip
from engine.game.events import Kind
from engine.protocol.view import View
from engine.rules.traits import RoundStyle

_PAD, _NAME = 20, 44


def everyone_picks(view: View) -> bool:
    return view.picking and view.style == RoundStyle.ALL_PLAY


@steady
def answers(frame: Frame, box: FRect) -> None:
    canvas, theme, view, crowd = frame.canvas, frame.theme, frame.view, frame.view.crowd
    is_open = everyone_picks(view)
    margins.card(frame, box, theme.gold if is_open else None)
    inside = box.inflate(-2 * _PAD, -24)
    if not is_open:
        playing = frame.say("tv.playing", count=crowd.playing)
        chips.labelled(canvas, "crowd", playing, inside, Style(52), theme.mist, "centre")
        return
    words = frame.say("tv.picked", count=crowd.picked, playing=crowd.playing)
    canvas.paragraph(words, FRect(inside.topleft, (inside.w, 90)), Style(54, amounts=theme.gold))
    track = FRect(inside.x, inside.bottom - 34, inside.w, 26)
    canvas.panel(track, theme.night, radius=13, edge=theme.panel_edge, edge_width=2)
    share = frame.time.glide("picked", min(crowd.picked / max(crowd.playing, 1), 1), 0.25)
    canvas.bar(FRect(track.topleft, (track.w * share, track.h)), theme.gold, 13)


@steady
def solvers(frame: Frame, box: FRect) -> None:
    """The latest names first, each popping in as it arrives. Until then, how to play."""
    canvas, theme, names = frame.canvas, frame.theme, frame.picture.solvers
    margins.card(frame, box, theme.seats[2] if names else None)
    inside = box.inflate(-2 * _PAD, -12)
    if not names:
        is_on_the_ribbon = frame.beat(Kind.ROUND_OPENED)
        lesson = "" if is_on_the_ribbon else frame.view.lesson
        canvas.paragraph(lesson, inside, Style(42, theme.mist, "Medium"))
        return
    heading = FRect(inside.topleft, (inside.w, _NAME))
    solved = frame.say("tv.solved", count=len(names), playing=frame.view.crowd.playing)
    chips.labelled(canvas, "tick", solved, heading, Style(36, theme.seats[2]), theme.seats[2])
    arrival = frame.time.change(("solvers", frame.view.puzzle), len(names))
    grown = easing.overshoot(frame.time.motion(arrival.at, 0.35))
    x, y = inside.x, heading.bottom + 2
    for index, name in reversed(list(enumerate(names))):
        chip = Chip(name, theme.seats[2], theme.ink)
        width = min(chips.length(canvas, chip, _NAME), inside.w)
        if x + width > inside.right + 1:
            x, y = inside.x, y + _NAME + 4
        if y + _NAME > inside.bottom:
            break
        place, new = FRect(x, y, width, _NAME), index >= arrival.before
        with canvas.group(zoom=grown if new else 1, about=place.center):
            chips.row(canvas, [chip], place)
        x += width + chips.GAP
