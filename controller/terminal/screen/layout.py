"""Draws the game to fit a terminal. Everything from the board is text, not markup."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from rich.align import Align
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from controller.menu.moves import may_race
from controller.terminal import wording
from controller.terminal.cards import card_line, details, on_stage
from controller.terminal.screen import tiles
from controller.terminal.screen.palette import ALARM, BACKDROP, CREAM, GOLD, INK, MIST, TEAL
from controller.terminal.screen.podiums import podiums
from controller.terminal.snapshot import Snapshot, harmless
from engine.game.cards import CardKind
from engine.protocol.show import FarCard
from engine.protocol.view import Phase
from engine.rules.traits import RoundStyle

_TIMER_CELLS = 20
_HURRY_SECONDS = 10
_CARD_COLOURS: dict[str, str] = {CardKind.PLAIN: MIST, CardKind.LIE: ALARM}


@dataclass(frozen=True)
class Contents:
    room: str
    now: Snapshot
    online: bool = True
    seconds_left: int | None = None
    refusal: str = ""
    notice: str = ""
    claim: str = ""
    answer: Sequence[str] = ()
    """To `help` or `guests`. It takes the board's place until the next line is entered."""
    menu: Sequence[str] = ()


def draw(contents: Contents, width: int, height: int) -> str:
    """Exactly `height` lines with colour codes: the roomiest layout that fits."""
    console = Console(
        file=io.StringIO(), width=width, height=height,
        force_terminal=True, color_system="truecolor", legacy_windows=False,
    )  # fmt: skip

    def lines(*parts: RenderableType) -> list[list[Segment]]:
        return console.render_lines(Group(*parts), style=BACKDROP, new_lines=True)

    blank = lines(Text(" " * width))
    top, bottom = lines(_header(contents)), lines(*_footer(contents))
    room = max(0, height - len(top) - len(bottom))
    for roominess in (3, 2, 1, 0):
        if len(middle := lines(*_middle(contents, width, roominess))) <= room:
            break
    spare = max(0, room - len(middle))
    page = top + blank * (spare // 2) + middle[:room] + blank * (spare - spare // 2) + bottom
    with console.capture() as capture:
        console.print(Segments(chain.from_iterable(page[-height:])), end="")
    return capture.get().removesuffix("\n")


def _header(contents: Contents) -> Table:
    view, say = contents.now.view, contents.now.words.say
    playing = view.phase is Phase.PLAYING
    heading = (view.category or "") if playing else view.settings.title or say("terminal.title")
    room = Text(say("terminal.room", room=contents.room), MIST)
    room.highlight_words([contents.room], f"bold {GOLD}")
    header = Table.grid(expand=True, padding=(0, 1), pad_edge=True)
    header.add_column(ratio=1)
    header.add_column(ratio=1, justify="center")
    header.add_column(ratio=1, justify="right", no_wrap=True)
    title = Text(view.title if playing else "", MIST)
    header.add_row(title, Text(heading.upper(), f"bold {GOLD}"), room)
    return header


def _middle(contents: Contents, width: int, roominess: int) -> Iterator[RenderableType]:
    if contents.menu or contents.answer:
        yield _menu(contents.menu, roominess) if contents.menu else _answer(contents, roominess)
        if roominess:
            yield Text(contents.now.view.line, "bold", justify="center")
    elif (view := contents.now.view).story:
        yield Text(view.board, f"bold {GOLD}", justify="center")
        told = Text(view.story)
        yield Align.center(Panel.fit(told, border_style=GOLD) if roominess > 1 else told)
        yield Text(view.line, "bold", justify="center")
    else:
        yield from _game(contents, width, roominess)


def _game(contents: Contents, width: int, roominess: int) -> Iterator[RenderableType]:
    now, view = contents.now, contents.now.view
    if view.phase is Phase.PLAYING:
        yield from _round(now, width, roominess)
    elif view.phase is Phase.LOBBY:
        yield Text(view.summary, GOLD, justify="center")
        if roominess and now.you.help:
            yield Align.center(Panel.fit(Text("\n".join(now.you.help)), border_style=GOLD))
    else:
        yield Text(view.board, f"bold {GOLD}", justify="center")
    if roominess == 3:
        yield Text(" ")
    yield Text(view.line, "bold", justify="center")
    yield _timer(contents)
    if wording.shows_podiums(now):
        yield podiums(now, width, boxed=roominess > 1)
    elif view.phase is Phase.PLAYING:
        yield Text(wording.leaders(now), justify="center")
    if view.phase is Phase.OVER:  # After the winner, as a large room's may not all fit.
        yield from (Text(line, MIST, justify="center") for line in wording.result_lines(now))
        yield from (Text(card_line(card, now), justify="center") for card in on_stage(now))
    if roominess > 1 and (crowd := wording.crowd(now)):
        yield Text(crowd, MIST, justify="center")


def _round(now: Snapshot, width: int, roominess: int) -> Iterator[RenderableType]:
    view, cards, choices = now.view, on_stage(now), list(wording.choice_lines(now))
    if view.clue:
        yield Text(view.clue, "italic", justify="center")
    if cards or choices:
        yield Text(view.board, f"bold {GOLD}", justify="center")
        if now.show.spotlight and cards:
            yield Align.center(_spotlit(cards[0], now))
        else:
            yield from (Text(card_line(card, now), justify="center") for card in cards)
        if choices:
            yield _menu([view.instruction, *choices, ""], roominess)
    elif view.tiles:
        yield Align.center(tiles.board(view.tiles, width, roominess))
        if view.style not in (RoundStyle.BLUFF, RoundStyle.RACE):
            yield tiles.letters(view, width)
    if lesson := wording.lesson(now) or (not view.tiles and not choices and view.lesson):
        yield Text(lesson, MIST, justify="center")


def _spotlit(card: FarCard, now: Snapshot) -> RenderableType:
    text = Text(f" {card.text} ", f"bold {INK} on {CREAM}", justify="center")
    under = (Text(line, justify="center") for line in details(card, now))
    border = _CARD_COLOURS.get(card.kind, GOLD)
    return Panel.fit(Group(Align.center(text), *under), border_style=border, padding=(0, 3))


def _answer(contents: Contents, roominess: int) -> RenderableType:
    answer = Text(("\n\n" if roominess > 1 else "\n").join(harmless(contents.answer)))
    answer.highlight_regex(r"(?m)^[\w ]+:", f"bold {GOLD}")
    back = Text(contents.now.words.say("terminal.enter_goes_back"))
    return Panel(answer, border_style=GOLD, subtitle=back)


def _menu(lines: Sequence[str], roominess: int) -> RenderableType:
    """Its last line, which says what to type, is in the footer."""
    entries = [Text(line) for line in lines[1:-1]]
    for entry in entries:
        entry.highlight_regex(r"^\d+\.", f"bold {GOLD}")
    body = Group(*entries) if roominess else Columns(entries, column_first=True, padding=(0, 3))
    return Panel(body, border_style=GOLD, title=Text(lines[0], f"bold {GOLD}"))


def _timer(contents: Contents) -> Text:
    left, timer = contents.seconds_left, contents.now.view.timer
    if left is None or timer is None:
        return Text(" ")
    full = min(_TIMER_CELLS, round(_TIMER_CELLS * left / max(1, timer.seconds)))
    colour = ALARM if left <= _HURRY_SECONDS else GOLD
    seconds = contents.now.words.say("terminal.seconds", seconds=left)
    bar = ("━" * full, colour), ("─" * (_TIMER_CELLS - full), MIST), (f" {seconds:>4}", colour)
    return Text.assemble(*bar, justify="center")


def _footer(contents: Contents) -> Iterator[Text]:
    now, say = contents.now, contents.now.words.say
    if not (contents.menu or contents.answer):
        for line in (*wording.private_lines(now), *wording.question_lines(now)):
            yield Text(f" {line}", GOLD)
    if contents.refusal:
        yield Text(f" {harmless(contents.refusal)}", f"bold {ALARM}")
    else:
        yield Text(f" {contents.notice}", f"italic {MIST}")
    if not contents.online:
        yield Text(f" {say('terminal.lost.live')}", f"bold {INK} on {ALARM}")
    elif contents.menu:
        if now.moves:
            yield _advice(now)
        yield Text(f" {contents.menu[-1]}", "bold")
    elif contents.claim:
        yield Text(f" {harmless(contents.claim)} {say('terminal.withdraw')}", "bold")
    else:
        yield _advice(now)


def _advice(now: Snapshot) -> Text:
    """Gold is kept for a turn of one's own, so that playing along is never taken for one."""
    advice = wording.advice(now, live=True) or now.words.say("terminal.advice.help")
    if (now.moves and "pick" not in now.moves) or may_race(now.view, now.you):
        return Text(f" {advice}", f"bold {INK} on {GOLD}", justify="left")
    if wording.playing_along(now, live=True):
        return Text(f" {advice}", f"bold {CREAM} on {TEAL}", justify="left")
    return Text(f" {advice}", MIST)
