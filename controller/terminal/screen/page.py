"""Draws one moment of the game to fit a terminal. Everything from the board is text, not markup."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from controller.session import Json
from controller.terminal import wording
from controller.terminal.screen.palette import (
    ALARM,
    BACKDROP,
    CREAM,
    GOLD,
    INK,
    MIST,
    STAGE,
    TEAL,
)
from controller.terminal.screen.podiums import podiums

_SHORT_CUTS = {"buzz": "Press Enter to buzz!", "solve": "Type the solution, or pass"}
_TIMER_CELLS = 20
_HURRY_SECONDS = 10


@dataclass(frozen=True)
class Moment:
    room: str
    state: Json
    you: Json
    online: bool = True
    seconds_left: int | None = None
    refusal: str = ""
    notice: str = ""
    answer: Sequence[str] = ()
    """To `help` or `guests`. It takes the stage until the next line is entered."""


def draw(moment: Moment, width: int, height: int) -> str:
    """Exactly `height` lines with colour codes: the roomiest layout that fits."""
    moment = Moment(**wording.harmless(vars(moment)))
    console = Console(
        file=io.StringIO(), width=width, height=height,
        force_terminal=True, color_system="truecolor", legacy_windows=False,
    )  # fmt: skip

    def lines(*parts: RenderableType) -> list[list[Segment]]:
        return console.render_lines(Group(*parts), style=BACKDROP, new_lines=True)

    blank = lines(Text(" " * width))
    top, bottom = lines(_header(moment)), lines(*_footer(moment))
    room = max(0, height - len(top) - len(bottom))
    for roominess in (3, 2, 1, 0):
        if len(middle := lines(*_stage(moment, width, roominess))) <= room:
            break
    spare = max(0, room - len(middle))
    page = top + blank * (spare // 2) + middle[:room] + blank * (spare - spare // 2) + bottom
    with console.capture() as capture:
        console.print(Segments(chain.from_iterable(page[-height:])), end="")
    return capture.get().removesuffix("\n")


def _header(moment: Moment) -> Table:
    state = moment.state
    playing = state["phase"] == "playing"
    header = Table.grid(expand=True, padding=(0, 1), pad_edge=True)
    header.add_column(ratio=1)
    header.add_column(ratio=1, justify="center")
    header.add_column(ratio=1, justify="right", no_wrap=True)
    header.add_row(
        Text(state["title"] if playing else "", MIST),
        Text(
            ((state["category"] or "") if playing else "Whirling Disk").upper(),
            f"bold {GOLD}",
        ),
        Text.assemble(("Room ", MIST), (moment.room, f"bold {GOLD}")),
    )
    return header


def _stage(moment: Moment, width: int, roominess: int) -> Iterator[RenderableType]:
    state = moment.state
    gap = [Text(" ")] * (roominess == 3)
    if moment.answer:
        answer = Text(("\n\n" if roominess else "\n").join(moment.answer))
        answer.highlight_regex(r"(?m)^\w+:", f"bold {GOLD}")
        yield Panel(answer, border_style=GOLD, subtitle="Enter goes back")
    elif state["phase"] == "playing":
        yield Align.center(_board(state["tiles"], width, roominess))
        yield _letters(state, width)
    elif state["phase"] == "lobby":
        yield Align.center(_settings(moment, roominess))
    else:
        yield from (Text(line, MIST, justify="center") for line in wording.result_lines(state))
    yield from gap
    yield Text(state["line"], "bold", justify="center")
    if not moment.answer:
        yield _timer(moment)
        yield podiums(state, moment.you, width, boxed=roominess > 1)
        if state["audience"]["count"] and roominess > 1:
            yield Text(_crowd(state), MIST, justify="center")


def _settings(moment: Moment, roominess: int) -> Panel:
    """The host also sees what else is on offer."""
    menu = (roominess and moment.you.get("menu")) or {}
    settings = wording.settings(moment.state)
    table = Table.grid(padding=(0, 2))
    table.add_column(width=max(map(len, settings)))
    for key, value in settings.items():
        offers = Text(", ".join(menu.get(key, ())), MIST)
        table.add_row(Text(key, MIST), Text(value, "bold"), offers)
    return Panel.fit(table, border_style=GOLD, title="Settings")


def _board(rows: list[str], width: int, roominess: int) -> RenderableType:
    columns = max(map(len, rows), default=1)
    pitch = max(1, min(6 if roominess == 3 else 4, (width - 4) // columns))
    if not roominess or pitch < 4:
        # Tiles with no space between the rows would run together, so show letters alone.
        joint = " " if pitch > 1 else ""
        used = [joint.join(row.center(columns)) for row in rows if row.strip()]
        return Panel.fit(Text("\n".join(used), "bold"), border_style=GOLD)
    lines = []
    for row in rows:
        indent = Text(" " * ((columns - len(row)) * pitch // 2))
        layers = zip(*(_tile(tile, pitch - 1)[: max(2, roominess)] for tile in row), strict=True)
        lines += [indent + Text(" ").join(layer) for layer in layers]
    return Panel(Group(*lines), border_style=GOLD, width=columns * pitch + 3)


def _tile(tile: str, width: int) -> list[Text]:
    """Its top edge, its face and its bottom edge."""
    colour = TEAL if tile == " " else CREAM
    return [
        Text("▄" * width, colour),
        Text(tile.center(width), f"bold {INK} on {colour}"),
        Text("▄" * width, f"{STAGE} on {colour}"),
    ]


def _letters(state: Json, width: int) -> Text:
    styles = (
        dict.fromkeys(state["picks"], f"bold {INK} on {GOLD}")
        | dict.fromkeys(state["called"], f"bold {INK} on {CREAM}")
        | dict.fromkeys(state["missed"], f"bold strike {ALARM}")
    )
    joint = Text(" " if 2 * len(state["alphabet"]) <= width else "", justify="center")
    return joint.join(Text(letter, styles.get(letter, MIST)) for letter in state["alphabet"])


def _timer(moment: Moment) -> Text:
    if (left := moment.seconds_left) is None:
        return Text(" ")
    full = min(_TIMER_CELLS, round(_TIMER_CELLS * left / max(1, moment.state["timer"]["seconds"])))
    colour = ALARM if left <= _HURRY_SECONDS else GOLD
    bar = ("━" * full, colour), ("─" * (_TIMER_CELLS - full), MIST), (f" {left:2} s", colour)
    return Text.assemble(*bar, justify="center")


def _crowd(state: Json) -> str:
    count, locked_in = state["audience"]["count"], state["audience"]["locked_in"]
    return f"Audience of {count}" + (f", {locked_in} locked in" if locked_in else "")


def _footer(moment: Moment) -> Iterator[Text]:
    state, you = moment.state, moment.you
    yield from (Text(f" {line}", GOLD) for line in wording.private_lines(state, you))
    if moment.refusal:
        yield Text(f" {moment.refusal}", f"bold {ALARM}")
    else:
        yield Text(f" {wording.dispute(state, you) or moment.notice}", f"italic {MIST}")
    moves = wording.open_moves(state, you)
    if not moment.online:
        yield Text(" Lost the board; trying again. Ctrl-C quits.", f"bold {INK} on {ALARM}")
    elif moves:
        advice = _SHORT_CUTS.get(state["step"]) or wording.advice(state, you)
        yield Text(f" {advice}", f"bold {INK} on {GOLD}", justify="left")
    else:
        yield Text(f" {wording.advice(state, you) or 'Type help for the commands.'}", MIST)
