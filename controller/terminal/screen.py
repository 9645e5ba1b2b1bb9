"""Draws one moment of the game to fit a terminal. Everything from the board is text, not markup."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from rich import box
from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from assets import theme
from controller.session import Json
from controller.terminal import wording
from engine.rules.money import money


def _css(colour: theme.Colour) -> str:
    return "#" + bytes(colour).hex()


_GOLD, _CREAM, _INK, _TEAL, _ALARM, _MIST, _STAGE = map(
    _css, (theme.GOLD, theme.CREAM, theme.INK, theme.TEAL, theme.ALARM, theme.MIST, theme.STAGE)
)
_SEATS = tuple(zip(map(_css, theme.SEAT_COLOURS), "●▲■◆", strict=True))
_BACKDROP = Style(color=_CREAM, bgcolor=_STAGE)
ENTRY_STYLE = f"bold {_CREAM} bg:{_css(theme.PANEL)}"
"""For the line to type on, as prompt-toolkit spells it."""
_TIMER_CELLS = 20
_HURRY_SECONDS = 10
_WIDEST_PODIUM = 24
_NARROWEST_PODIUM = 15


@dataclass(frozen=True)
class Moment:
    room: str
    state: Json
    you: Json
    online: bool = True
    seconds_left: int | None = None
    refusal: str = ""
    answer: tuple[str, ...] = ()
    """To `help` or `guests`. It takes the stage until the next line is entered."""


def draw(moment: Moment, width: int, height: int) -> str:
    """Exactly `height` lines with colour codes: the roomiest layout that fits."""
    state, you, refusal, answer = wording.harmless(
        [moment.state, moment.you, moment.refusal, list(moment.answer)]
    )
    moment = replace(moment, state=state, you=you, refusal=refusal, answer=tuple(answer))
    console = Console(
        file=io.StringIO(), width=width, height=height,
        force_terminal=True, color_system="truecolor", legacy_windows=False,
    )  # fmt: skip

    def lines(*parts: RenderableType) -> list[list[Segment]]:
        return console.render_lines(Group(*parts), style=_BACKDROP, new_lines=True)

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
        Text(state["title"] if playing else "", _MIST),
        Text(
            ((state["category"] or "") if playing else "Whirling Disk").upper(),
            f"bold {_GOLD}",
        ),
        Text.assemble(("Room ", _MIST), (moment.room, f"bold {_GOLD}")),
    )
    return header


def _stage(moment: Moment, width: int, roominess: int) -> Iterator[RenderableType]:
    state = moment.state
    gap = [Text(" ")] * (roominess == 3)
    if moment.answer:
        answer = Text(("\n\n" if roominess else "\n").join(moment.answer))
        answer.highlight_regex(r"(?m)^\w+:", f"bold {_GOLD}")
        yield Panel(answer, border_style=_GOLD, subtitle="Enter goes back")
    elif state["phase"] == "playing":
        yield Align.center(_board(state["tiles"], width, roominess))
        yield _letters(state, width)
    else:
        lobby = state["phase"] == "lobby"
        facts = _lobby_lines(moment) if lobby else wording.result_lines(state)
        yield from (Text(fact, _MIST, justify="center") for fact in facts)
    yield from gap
    yield Text(state["line"], "bold", justify="center")
    if not moment.answer:
        yield _timer(moment)
        yield _podiums(moment, width, boxed=roominess > 1)
        if state["audience"]["count"] and roominess > 1:
            yield Text(_crowd(state), _MIST, justify="center")


def _lobby_lines(moment: Moment) -> Iterator[str]:
    yield wording.settings_line(moment.state)
    if menu := moment.you.get("menu"):
        yield f"On offer: rules {', '.join(menu['rules'])}; packs {', '.join(menu['packs'])}"


def _board(rows: list[str], width: int, roominess: int) -> RenderableType:
    columns = max(map(len, rows), default=1)
    pitch = max(1, min(6 if roominess == 3 else 4, (width - 4) // columns))
    if not roominess or pitch < 4:
        # Tiles with no space between the rows would run together, so show letters alone.
        joint = " " if pitch > 1 else ""
        used = [joint.join(row.center(columns)) for row in rows if row.strip()]
        return Panel.fit(Text("\n".join(used), "bold"), border_style=_GOLD)
    lines = []
    for row in rows:
        indent = Text(" " * ((columns - len(row)) * pitch // 2))
        layers = zip(*(_tile(tile, pitch - 1)[: max(2, roominess)] for tile in row), strict=True)
        lines += [indent + Text(" ").join(layer) for layer in layers]
    return Panel(Group(*lines), border_style=_GOLD, width=columns * pitch + 3)


def _tile(tile: str, width: int) -> list[Text]:
    """Its top edge, its face and its bottom edge."""
    colour = _TEAL if tile == " " else _CREAM
    return [
        Text("▄" * width, colour),
        Text(tile.center(width), f"bold {_INK} on {colour}"),
        Text("▄" * width, f"{_STAGE} on {colour}"),
    ]


def _letters(state: Json, width: int) -> Text:
    styles = (
        dict.fromkeys(state["picks"], f"bold {_INK} on {_GOLD}")
        | dict.fromkeys(state["called"], f"bold {_INK} on {_CREAM}")
        | dict.fromkeys(state["missed"], f"bold strike {_ALARM}")
    )
    joint = Text(" " if 2 * len(state["alphabet"]) <= width else "", justify="center")
    return joint.join(Text(letter, styles.get(letter, _MIST)) for letter in state["alphabet"])


def _timer(moment: Moment) -> Text:
    if (left := moment.seconds_left) is None:
        return Text(" ")
    full = min(_TIMER_CELLS, round(_TIMER_CELLS * left / max(1, moment.state["timer"]["seconds"])))
    colour = _ALARM if left <= _HURRY_SECONDS else _GOLD
    bar = ("━" * full, colour), ("─" * (_TIMER_CELLS - full), _MIST), (f" {left:2} s", colour)
    return Text.assemble(*bar, justify="center")


def _podiums(moment: Moment, width: int, *, boxed: bool) -> RenderableType:
    players = moment.state["players"]
    each = min(_WIDEST_PODIUM, width // max(1, len(players)))
    podiums = [_podium(moment, seat) for seat in range(len(players))]
    if not boxed or each < _NARROWEST_PODIUM:
        joint = Text("  ", justify="center", no_wrap=True, overflow="ellipsis")
        return Group(*(joint.join(filter(None, parts)) for parts in podiums))
    row = Table.grid()
    notes = any(parts[-1] for parts in podiums)
    row.add_row(*(
        Panel(
            Group(*parts[: None if notes else -1]),
            box.HEAVY if _in_the_light(moment.state, seat) else box.ROUNDED,
            border_style=_SEATS[seat][0],
            width=each,
        )
        for seat, parts in enumerate(podiums)
    ))  # fmt: skip
    return Align.center(row)


def _podium(moment: Moment, seat: int) -> list[Text]:
    """A seat's name, scores and badges."""
    state, (colour, shape) = moment.state, _SEATS[seat]
    player = state["players"][seat]
    points, total = (money(player[key], state["unit"]) for key in ("round_points", "total"))
    lit = f"{_INK} on {colour}" if _in_the_light(state, seat) else colour
    mine = " (you)" if seat == moment.you.get("seat") else ""
    name = Text.assemble((f"{shape} {player['name']}", f"bold {lit}"), (mine, _MIST))
    scores = {
        "playing": [Text(points, "bold"), Text(f"total {total}", _MIST)],
        "over": [Text(total, "bold")],
    }.get(state["phase"], [])
    parts = [name, *scores, Text(", ".join(wording.badges(player)), _GOLD)]
    for part in parts:
        part.no_wrap, part.overflow = True, "ellipsis"
    return parts


def _in_the_light(state: Json, seat: int) -> bool:
    return state["players"][seat]["id"] in (state["turn"], *state["winners"])


def _crowd(state: Json) -> str:
    count, locked_in = state["audience"]["count"], state["audience"]["locked_in"]
    return f"Audience of {count}" + (f", {locked_in} locked in" if locked_in else "")


def _footer(moment: Moment) -> Iterator[Text]:
    state, you = moment.state, moment.you
    yield from (Text(f" {line}", _GOLD) for line in wording.private_lines(state, you))
    if moment.refusal:
        yield Text(f" {moment.refusal}", f"bold {_ALARM}")
    else:
        yield Text(f" {(state['notice'] or {}).get('text', '')}", f"italic {_MIST}")
    moves = wording.open_moves(state, you)
    if not moment.online:
        yield Text(" Lost the board; trying again. Ctrl-C quits.", f"bold {_INK} on {_ALARM}")
    elif moves:
        advice = "Press Enter to buzz!" if "buzz" in moves else wording.advice(state, you)
        yield Text(f" {advice}", f"bold {_INK} on {_GOLD}", justify="left")
    else:
        yield Text(f" {wording.advice(state, you) or 'Type help for the commands.'}", _MIST)
