"""The seats and their scores: boxes side by side, or a line each where room is short."""

from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from controller.terminal import wording
from controller.terminal.screen.palette import GOLD, INK, MIST, SEATS
from controller.terminal.snapshot import Snapshot
from engine.protocol.view import Phase

_WIDEST_PODIUM = 26
_NARROWEST_PODIUM = 15


def podiums(now: Snapshot, width: int, *, boxed: bool) -> RenderableType:
    players = now.view.players
    each = min(_WIDEST_PODIUM, width // max(1, len(players)))
    seats = [_podium(now, seat) for seat in range(len(players))]
    if not boxed or each < _NARROWEST_PODIUM:
        joint = Text("  ", justify="center", no_wrap=True, overflow="ellipsis")
        return Group(*(joint.join(filter(None, parts)) for parts in seats))
    row = Table.grid()
    notes = any(parts[-1] for parts in seats)
    row.add_row(*(
        Panel(
            Group(*parts[: None if notes else -1]),
            box.HEAVY if _is_highlighted(now, seat) else box.ROUNDED,
            border_style=SEATS[seat][0],
            width=each,
        )
        for seat, parts in enumerate(seats)
    ))  # fmt: skip
    return Align.center(row)


def _podium(now: Snapshot, seat: int) -> list[Text]:
    """A seat's name, scores and badges."""
    colour, shape = SEATS[seat]
    player = now.view.players[seat]
    points, total = now.money(player.round_points), now.money(player.total)
    lit = f"{INK} on {colour}" if _is_highlighted(now, seat) else colour
    mine = f" {now.words.say('terminal.you')}" if seat == now.you.seat else ""
    name = Text.assemble((f"{shape} {player.name}", f"bold {lit}"), (mine, MIST))
    scores = {
        Phase.PLAYING: [
            Text(points, "bold"),
            Text(now.words.say("terminal.total", amount=total), MIST),
        ],
        Phase.OVER: [Text(total, "bold")],
    }.get(now.view.phase, [])
    parts = [name, *scores, Text(", ".join(wording.badges(now, player)), GOLD)]
    for part in parts:
        part.no_wrap, part.overflow = True, "ellipsis"
    return parts


def _is_highlighted(now: Snapshot, seat: int) -> bool:
    return now.view.players[seat].id in (now.view.turn, *now.view.winners)
