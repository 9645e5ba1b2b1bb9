"""The tile board, and the ways in which its tiles turn."""

from typing import NamedTuple

import pygame
from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.canvas import Canvas, Point
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import cropping, tiles
from engine.game.events import Kind
from engine.protocol.picture import Beat
from engine.protocol.view import View
from engine.words.puzzle import HIDDEN

TITLE_ENDS = 0.5
"""The share of a round's opening for which its title covers the board."""
_WINS = (Kind.SOLVED, Kind.REVEALED, Kind.BONUS_WON)
_TURN_SECONDS, _TRUTH_SECONDS = 0.28, 3.6
_SPACE, _NARROWEST_IN_A_ROW = 0.55, 42

Cell = tuple[int, int]


class Look(NamedTuple):
    character: str
    lit: bool = False
    width: float = 1
    """Less than 1 while the tile turns."""
    lift: float = 0


def has_letters(view: View) -> bool:
    return any(row.strip() for row in view.tiles)


def grid_for(frame: Frame, box: FRect) -> tiles.Grid:
    widths = tuple(map(len, _rows(frame, frame.view.tiles)))
    return tiles.fit(widths, frame.canvas.px(box.w), frame.canvas.px(box.h))


def _rows(frame: Frame, rows: tuple[str, ...]) -> tuple[str, ...]:
    return cropping.cropped(rows, tight=frame.theme.large_print or frame.staged is not None)


def prepare(frame: Frame, grid: tiles.Grid) -> None:
    tiles.empty_board(grid, frame.theme)
    for character in set("".join(frame.view.tiles)) - {" "}:
        tiles.tile(grid.tile, character, frame.theme, lit=False)


@steady
def draw(frame: Frame, centre: Point, grid: tiles.Grid) -> None:
    canvas = frame.canvas
    x, y = canvas.px(centre[0]), canvas.px(centre[1])

    def at(offset: Point) -> Point:
        return (x + offset[0]) / canvas.scale, (y + offset[1]) / canvas.scale

    canvas.place(tiles.empty_board(grid, canvas.theme), at((0, 0)), fringe=grid.fringe)
    if chase := _celebration(frame, Kind.ROUND_OPENED):
        step = int(frame.time.motion(*chase) * chase[1] * 10)
        for offset in tiles.bulbs(grid)[step % 3 :: 3]:
            canvas.place(tiles.bulb(grid.border, canvas.theme, lit=True), at(offset))
    for cell, look in _looks(frame).items():
        across, down = grid.offset(*cell)
        _tile(canvas, grid, at((across, down - look.lift * grid.down)), look)


@steady
def in_one_row(frame: Frame, box: FRect) -> None:
    """The board's letters with no frame. A long phrase is plain text."""
    canvas, phrase = frame.canvas, frame.view.board
    widths = [_SPACE if character == " " else 1 for character in phrase]
    pitch = min(box.w / max(sum(widths), 1), box.h / 1.1)
    if pitch < _NARROWEST_IN_A_ROW:
        canvas.paragraph(phrase, box, Style(52, frame.theme.cream, "ExtraBold"))
        return
    size = canvas.px(pitch * 0.93), canvas.px(min(pitch * 1.2, box.h))
    x = box.centerx - pitch * sum(widths) / 2
    for character, width in zip(phrase, widths, strict=True):
        if character != " ":
            tile = tiles.tile(size, character, frame.theme, lit=False)
            canvas.place(tile, (x + pitch / 2, box.centery))
        x += pitch * width


def _tile(canvas: Canvas, grid: tiles.Grid, centre: Point, look: Look) -> None:
    image = tiles.tile(grid.tile, look.character, canvas.theme, lit=look.lit)
    if look.lit and look.character == HIDDEN:
        box = FRect(centre, (0, 0)).inflate(image.width / canvas.scale, image.height / canvas.scale)
        canvas.glow(box, canvas.theme.gold, box.w / 4, 8)
    if look.width < 1:
        image = pygame.transform.smoothscale(image, (round(image.width * look.width), image.height))
    canvas.place(image, centre)


def _looks(frame: Frame) -> dict[Cell, Look]:
    looks = {
        (row, column): Look(character)
        for row, line in enumerate(_rows(frame, frame.view.tiles))
        for column, character in enumerate(line)
        if character != " "
    }
    if reveal := frame.beat(Kind.CALLED, Kind.GIVEN):
        return looks | _reveal(frame, reveal)
    if opening := frame.beat(Kind.ROUND_OPENED, Kind.UNCOVERED):
        return _fill_in(frame, opening, looks)
    if win := _celebration(frame):
        looks = _wave(frame, *win, looks)
    return looks | _turn_unannounced(frame)


def _celebration(frame: Frame, *also: Kind) -> tuple[float, float] | None:
    """When it starts, and how long it lasts. A card shows the board only if it is the truth."""
    if frame.staged:
        return frame.staged.flipped, _TRUTH_SECONDS
    beat = frame.beat(*_WINS, *also)
    return (beat.started, beat.seconds) if beat else None


def _differences(before: tuple[str, ...], after: tuple[str, ...]) -> list[tuple[Cell, str]]:
    return [
        ((row, column), new)
        for row, lines in enumerate(zip(before, after, strict=False))
        for column, (old, new) in enumerate(zip(*lines, strict=False))
        if old != new
    ]


def _turning(character: str, progress: float, *, lit: bool) -> Look:
    width = abs(1 - 2 * progress)
    return Look(HIDDEN, lit, width) if progress < 0.5 else Look(character, width=width)


def _reveal(frame: Frame, beat: Beat) -> dict[Cell, Look]:
    """Matching tiles light up one by one, then turn one by one."""
    changed = _differences(_rows(frame, frame.view.tiles), _rows(frame, beat.next_tiles))
    turn = min(_TURN_SECONDS / beat.seconds, 0.3)
    looks = {}
    for index, (cell, character) in enumerate(changed):
        share = index / len(changed)
        if frame.progress(beat, share * 0.45, share * 0.45):
            start = 0.52 + share * (0.48 - turn)
            looks[cell] = _turning(character, frame.motion(beat, start, start + turn), lit=True)
    frame.cues.ding = len(looks) > frame.time.last(("lit", beat.number), 0)
    frame.time.change(("lit", beat.number), len(looks))
    return looks


def _turn_unannounced(frame: Frame) -> dict[Cell, Look]:
    """Toss-up letters and a solved phrase just appear in the view, and turn as they do."""
    change = frame.time.change(("tiles", frame.view.puzzle), _rows(frame, frame.view.tiles))
    changed = _differences(change.before, change.value)
    frame.cues.ding = change.at == frame.time.now and not frame.picture.beat
    looks = {}
    for index, (cell, character) in enumerate(changed):
        progress = frame.time.motion(change.at + 0.5 * index / len(changed), _TURN_SECONDS)
        if progress < 1:
            looks[cell] = _turning(character, progress, lit=False)
    return looks


def _fill_in(frame: Frame, beat: Beat, looks: dict[Cell, Look]) -> dict[Cell, Look]:
    filled, first = {}, TITLE_ENDS if beat.event.kind == Kind.ROUND_OPENED else 0.12
    for cell, look in looks.items():
        start = first + 0.3 * _across(frame, cell)
        if progress := frame.motion(beat, start, start + 0.1):
            filled[cell] = Look(look.character, width=easing.out(progress))
    return filled


def _wave(frame: Frame, began: float, seconds: float, looks: dict[Cell, Look]) -> dict[Cell, Look]:
    """Gold runs along the solved phrase."""
    waved = {}
    for cell, look in looks.items():
        start = 0.2 + 0.25 * _across(frame, cell)
        rise = easing.bump(frame.time.motion(began + start * seconds, 0.1 * seconds))
        waved[cell] = Look(look.character, lit=rise > 0, lift=0.12 * rise)
    return waved


def _across(frame: Frame, cell: Cell) -> float:
    """How far a diagonal sweep has gone when it reaches a tile."""
    rows = _rows(frame, frame.view.tiles)
    return (cell[1] + cell[0] / 2) / (len(rows[cell[0]]) + len(rows) / 2)
