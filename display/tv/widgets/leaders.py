"""The top of the leaderboard, in a small card."""

from collections.abc import Sequence

from pygame import FRect

from assets.faces import face_colour
from assets.theme import Colour
from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import chips, margins, portraits
from engine.protocol.picture import Named, Rank

_SMALL_ROW, _PAD = 37, 18


def height(rows: int, pitch: float = _SMALL_ROW) -> float:
    return pitch * (rows + 1) + 8


def scorers(frame: Frame) -> list[Rank]:
    return [rank for rank in frame.picture.ranking if rank.points]


def named(rank: Rank) -> Named:
    return Named(rank.id, rank.name, rank.face)


def colour(frame: Frame, rank: Rank) -> Colour:
    """With no seats to match, a bar has the colour of its guest's face."""
    theme = frame.theme
    if not frame.view.podiums:
        return face_colour(rank.face)
    return theme.gold if rank.seat is None else theme.seats[rank.seat]


@steady
def draw(frame: Frame, box: FRect, pitch: float = _SMALL_ROW) -> None:
    """As many rows as fit. They slide past each other as places change."""
    ranks = scorers(frame)[: int((box.h - height(0, pitch)) / pitch + 0.01)]
    rows = [(named(rank), rank.place, frame.number(rank.points)) for rank in ranks]
    table(frame, box, "crowd", frame.say("tv.leaderboard"), rows, pitch)
    if not ranks:
        rest = FRect(box.x + _PAD, box.y + pitch + 4, box.w - 2 * _PAD, box.h - pitch - 8)
        words = frame.say("tv.play_along" if frame.view.podiums else "tv.no_points")
        frame.canvas.paragraph(words, rest, Style(30, weight="Medium"), "left")


def table(
    frame: Frame,
    box: FRect,
    icon: str,
    heading: str,
    rows: Sequence[tuple[Named, int, str]],
    pitch: float,
) -> None:
    """Each row is who it is, their place and their score."""
    canvas, theme, size = frame.canvas, frame.theme, pitch * 0.82
    margins.card(frame, box)
    line = FRect(box.x + _PAD, box.y + 4, box.w - 2 * _PAD, pitch)
    chips.labelled(canvas, icon, heading, line, Style(size, theme.gold), theme.gold)
    for index, (who, place, score) in enumerate(rows, 1):
        row = line.move(0, pitch * frame.time.glide((heading, who.id), index, 0.4))
        taken = canvas.text(score, row, Style(size, theme.gold), "right")
        number = FRect(row.topleft, (pitch * (0.95 if len(rows) > 9 else 0.6), pitch))
        canvas.text(frame.number(place), number, Style(size, theme.mist), "left")
        name = FRect(number.topright, (row.w - taken.w - number.w - 8, pitch))
        portraits.with_name(canvas, who, name, Style(size))
