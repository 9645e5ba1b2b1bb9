"""The top of the leaderboard, in a small card."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from assets.faces import face_colour
from assets.theme import Colour
from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import chips, margins, portraits
from engine.protocol.picture import Named, Rank

_SMALL_ROW, _PAD = 37, 18
_SQUEEZED = 0.5
"""The share of its width down to which a name stays whole."""


class Row(NamedTuple):
    who: Named
    place: int
    score: str
    wins: int = 0


def height(rows: int, pitch: float = _SMALL_ROW) -> float:
    return pitch * (rows + 1) + 8


def scorers(frame: Frame) -> list[Rank]:
    return [rank for rank in frame.picture.ranking if rank.points]


def named(rank: Rank) -> Named:
    return Named(rank.id, rank.name, rank.face)


def rows(frame: Frame, ranks: Sequence[Rank]) -> tuple[Row, ...]:
    return tuple(Row(named(rank), rank.place, frame.number(rank.points)) for rank in ranks)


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
    table(frame, box, "crowd", frame.say("tv.leaderboard"), rows(frame, ranks), pitch)
    if not ranks:
        rest = FRect(box.x + _PAD, box.y + pitch + 4, box.w - 2 * _PAD, box.h - pitch - 8)
        words = frame.say("tv.play_along" if frame.view.podiums else "tv.no_points")
        frame.canvas.paragraph(words, rest, Style(30, weight="Medium"), "left")


def table(
    frame: Frame, box: FRect, icon: str, heading: str, listed: Sequence[Row], pitch: float
) -> None:
    canvas, theme, size = frame.canvas, frame.theme, pitch * 0.82
    margins.card(frame, box)
    line = FRect(box.x + _PAD, box.y + 4, box.w - 2 * _PAD, pitch)
    chips.labelled(canvas, icon, heading, line, Style(size, theme.gold), theme.gold)
    digits = max((len(frame.number(row.place)) for row in listed), default=1)
    for index, row in enumerate(listed, 1):
        place = line.move(0, pitch * frame.time.glide((heading, row.who.id), index, 0.4))
        _row(frame, place, row, pitch * (0.2 + 0.4 * digits))


def _row(frame: Frame, box: FRect, row: Row, indent: float) -> None:
    """Wins come first, so with a long name it is the score that gives way."""
    canvas, theme, size = frame.canvas, frame.theme, box.h * 0.82
    number, gold = FRect(box.topleft, (indent, box.h)), Style(size, theme.gold)
    canvas.text(frame.number(row.place), number, Style(size, theme.mist), "left")
    rest = FRect(number.topright, (box.w - indent, box.h))
    wins = f"×{row.wins}" if row.wins > 1 else ""
    crown = size * 1.1 + canvas.width(wins, gold) if row.wins else 0
    needed = canvas.width(row.who.name, Style(size)) * _SQUEEZED + box.h + crown
    if not row.wins or needed + canvas.width(row.score, gold) < rest.w:
        rest.w -= canvas.text(row.score, rest, gold, "right").w + 8
    if row.wins:
        rest.w -= crown + 6
        canvas.icon("crown", (rest.right + size / 2, box.centery), size * 0.9, theme.gold)
        canvas.text(wins, FRect(rest.right + size, box.y, crown - size, box.h), gold, "left")
    portraits.with_name(canvas, row.who, rest, Style(size))
