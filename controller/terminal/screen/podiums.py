"""The seats and their scores: boxes side by side, or a line each where room is short."""

from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from controller.session import Json
from controller.terminal import wording
from controller.terminal.screen.palette import GOLD, INK, MIST, SEATS
from engine.rules.money import money

_WIDEST_PODIUM = 26
_NARROWEST_PODIUM = 15


def podiums(state: Json, you: Json, width: int, *, boxed: bool) -> RenderableType:
    players = state["players"]
    each = min(_WIDEST_PODIUM, width // max(1, len(players)))
    seats = [_podium(state, you, seat) for seat in range(len(players))]
    if not boxed or each < _NARROWEST_PODIUM:
        joint = Text("  ", justify="center", no_wrap=True, overflow="ellipsis")
        return Group(*(joint.join(filter(None, parts)) for parts in seats))
    row = Table.grid()
    notes = any(parts[-1] for parts in seats)
    row.add_row(*(
        Panel(
            Group(*parts[: None if notes else -1]),
            box.HEAVY if _in_the_light(state, seat) else box.ROUNDED,
            border_style=SEATS[seat][0],
            width=each,
        )
        for seat, parts in enumerate(seats)
    ))  # fmt: skip
    return Align.center(row)


def _podium(state: Json, you: Json, seat: int) -> list[Text]:
    """A seat's name, scores and badges."""
    colour, shape = SEATS[seat]
    player = state["players"][seat]
    points, total = (money(player[key], state["unit"]) for key in ("round_points", "total"))
    lit = f"{INK} on {colour}" if _in_the_light(state, seat) else colour
    mine = " (you)" if seat == you.get("seat") else ""
    name = Text.assemble((f"{shape} {player['name']}", f"bold {lit}"), (mine, MIST))
    scores = {
        "playing": [Text(points, "bold"), Text(f"total {total}", MIST)],
        "over": [Text(total, "bold")],
    }.get(state["phase"], [])
    parts = [name, *scores, Text(", ".join(wording.badges(state, player)), GOLD)]
    for part in parts:
        part.no_wrap, part.overflow = True, "ellipsis"
    return parts


def _in_the_light(state: Json, seat: int) -> bool:
    return state["players"][seat]["id"] in (state["turn"], *state["winners"])
