"""The finale's tables: this game's leaderboard, and everyone's place over the evening."""

from typing import NamedTuple

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.steady import steady
from display.tv.widgets import leaders, paging, steps
from display.tv.widgets.leaders import Row
from engine.protocol.picture import Named, Tally
from engine.protocol.view import Contest

_ROW, _GAP, _SECONDS = 48, 20, 7


class _Table(NamedTuple):
    icon: str
    heading: str
    rows: tuple[Row, ...]

    @property
    def height(self) -> float:
        return leaders.height(len(self.rows), _ROW)


def _tables(frame: Frame) -> list[_Table]:
    """The leaderboard goes on from where the steps end."""
    tables, ranks, on_steps = [], frame.picture.ranking, leaders.scorers(frame)[: steps.MOST]
    if frame.view.decided_by == Contest.LEADERBOARD and 0 < len(on_steps) < len(ranks):
        rest = leaders.rows(frame, ranks[len(on_steps) :])
        tables.append(_Table("crowd", frame.say("tv.leaderboard"), rest))
    if evening := frame.picture.evening:
        rows = (Row(_who(frame, t), t.place, frame.number(t.points), t.wins) for t in evening)
        tables.append(_Table("star", frame.say("tv.evening"), tuple(rows)))
    return tables


def _who(frame: Frame, tally: Tally) -> Named:
    seats = (seat for seat, player in enumerate(frame.view.players) if player.id == tally.id)
    return Named(tally.id, tally.name, tally.face, next(seats, None))


@steady
def draw(frame: Frame, box: FRect, first: float) -> bool:
    """One above the other if they fit, and otherwise in turn. Returns whether there are any."""
    tables, began = _tables(frame), first
    if sum(table.height + _GAP for table in tables) - _GAP > box.h:
        most = int((box.h - leaders.height(0, _ROW)) / _ROW)
        pages = [t._replace(rows=rows) for t in tables for rows in paging.split(t.rows, most)]
        page, began = paging.turn(frame, first, [_SECONDS] * len(pages))
        tables = [pages[page]]
    shown, top = easing.out(frame.time.motion(began, 0.3)), box.top
    with frame.canvas.group(dx=40 * (1 - shown), opacity=shown):
        for table in tables:
            leaders.table(frame, FRect(box.x, top, box.w, table.height), *table, _ROW)
            top += table.height + _GAP
    return bool(tables)
