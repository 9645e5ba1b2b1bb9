"""Scores as bars that grow and overtake each other. A bar's length is true to its score."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from assets.theme import Colour, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import lettering, margins, portraits
from engine.protocol.picture import Named

_TALLEST, _TALLEST_SCORE, _GAP = 156, 104, 10
_WIDE = 1400
"""A row this wide has its name beside its bar, and a narrower one above it."""


class Runner(NamedTuple):
    who: Named
    score: float
    """As it is shown now, on its way to `final`."""
    final: int
    colour: Colour
    is_picked_out: bool = False


def draw(
    frame: Frame, box: FRect, runners: Sequence[Runner], shown: int, money: Callable[[float], str]
) -> None:
    """Those below the first `shown` rows are out of sight, until they climb into them."""
    shown = min(shown, len(runners))
    # Ties go by id, so that their order does not give away the final one.
    order = sorted(runners, key=lambda runner: (-runner.score, runner.who.id))
    most = max([1, *(max(runner.final, runner.score) for runner in runners)])
    pitch = min((box.h + _GAP) / max(shown, 1), _TALLEST + _GAP)
    top = box.centery - (pitch * shown - _GAP) / 2
    for index, runner in reversed(list(enumerate(order))):
        place = frame.time.glide(("place", box.x, runner.who.id), min(index, shown), 0.4)
        arrived = easing.out(frame.time.motion(frame.entered + 0.02 * index, 0.3))
        seen = arrived * min(shown - place, 1)
        if seen > 0:
            row = FRect(box.x, top + place * pitch, box.w, pitch - _GAP)
            rank = 1 + sum(round(other.score) > round(runner.score) for other in runners)
            with frame.canvas.group(dx=160 * (1 - arrived), opacity=seen):
                _row(frame, row, runner, rank, max(runner.score, 0) / most, money(runner.score))


def _row(frame: Frame, box: FRect, runner: Runner, rank: int, share: float, score: str) -> None:
    canvas, theme = frame.canvas, frame.theme
    leading = rank == 1 and runner.score > 0
    if runner.is_picked_out:
        canvas.panel(box, theme.spotlight, theme.panel, edge=theme.cream, edge_width=5)
    else:
        margins.card(frame, box, theme.gold if leading else None)
    medal = FRect(box.x + 12, box.y, min(box.h, 84), box.h)
    if leading:
        canvas.icon("crown", medal.center, medal.w * 0.66, theme.gold)
    else:
        canvas.text(frame.number(rank), medal, Style(medal.w * 0.66, theme.mist, "Black"))
    rest = FRect(medal.right + 8, box.y, box.right - medal.right - 32, box.h)
    stacked = box.w < _WIDE
    words = FRect(rest.x, rest.y + 2, rest.w, rest.h * 0.6) if stacked else rest
    digits = min(words.h * 3.4, rest.w * (0.36 if stacked else 0.2))
    figure = FRect(words.right - digits, words.y, digits, words.h)
    if not stacked:
        figure.inflate_ip(0, min(figure.h * 0.9, _TALLEST_SCORE) - figure.h)
    lettering.number(canvas, score, figure, theme.gold if leading else theme.cream, "right")
    if stacked:
        name = FRect(words.topleft, (words.w - digits - 12, words.h))
        track = FRect(rest.x, words.bottom, rest.w, rest.h * 0.26)
    else:
        name = FRect(rest.topleft, (rest.w * 0.36, rest.h))
        track = FRect(name.right + 12, rest.y, figure.left - name.right - 28, rest.h)
        track.inflate_ip(0, -rest.h * 0.4)
    style = Style(min(name.h * 0.76, 72), weight="ExtraBold")
    portraits.with_name(canvas, runner.who, name.inflate(0, -name.h * 0.08), style)
    if stacked:  # Without it, a row on zero would look half empty.
        canvas.panel(track, mix(theme.panel, theme.panel_edge, 0.3), radius=8)
    canvas.bar(FRect(track.topleft, (track.w * share, track.h)), runner.colour)
