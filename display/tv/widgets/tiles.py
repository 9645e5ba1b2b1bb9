"""Images of the tile board and its tiles. Sizes are in pixels."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from assets.theme import WHITE, Colour, Theme, mix
from display.tv.paint import shapes, text
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from engine.words.puzzle import HIDDEN

_ASPECT = 1.06
_BORDER = 0.062
"""The frame and the gap inside it, as a share of the board's height."""
_GLOW = 0.085


class Grid(NamedTuple):
    """Where the tiles of a board go. Rows are centred on each other."""

    widths: tuple[int, ...]
    across: int
    down: int
    border: int

    @property
    def size(self) -> tuple[int, int]:
        width, height = max(self.widths) * self.across, len(self.widths) * self.down
        return width + 2 * self.border, height + 2 * self.border

    @property
    def tile(self) -> tuple[int, int]:
        gap = 2 * max(round(self.across * 0.03), 1)
        return max(self.across - gap, 1), max(self.down - gap, 1)

    @property
    def glow(self) -> int:
        return round(self.size[1] * _GLOW)

    @property
    def fringe(self) -> int:
        """From the edge of the board's image to where it is solid, clear of its round corners."""
        return self.glow + self.border // 2 + 1

    def offset(self, row: int, column: int) -> tuple[float, float]:
        """From the middle of the board to the middle of a tile."""
        x = (column + 0.5 - self.widths[row] / 2) * self.across
        return x, (row + 0.5 - len(self.widths) / 2) * self.down


@lru_cache(maxsize=16)
def fit(widths: tuple[int, ...], width: int, height: int) -> Grid:
    border = round(min(height, width * 0.35) * _BORDER)
    across = min((width - 2 * border) / max(widths), (height - 2 * border) / len(widths) / _ASPECT)
    down = min((height - 2 * border) / len(widths), across * 1.45)
    # Even sizes keep every tile on whole pixels, so the gaps between them are equal.
    return Grid(widths, max(int(across / 2) * 2, 2), max(int(down / 2) * 2, 2), border)


@kept
def empty_board(grid: Grid, theme: Theme) -> Surface:
    corner, band = round(grid.border * 1.25), max(round(grid.border * 0.56), 1)
    strength = 0 if theme.large_print else 130
    board = shapes.glow(grid.size, theme.orange, corner, grid.glow, strength)
    middle = pygame.Vector2(board.get_rect().center)

    def put(image: Surface, offset: tuple[float, float] = (0, 0)) -> None:
        board.blit(image, image.get_rect(center=middle + offset))

    put(shapes.round_corners(shapes.gradient(grid.size, theme.gold, theme.brass), corner))
    inside = grid.size[0] - 2 * band, grid.size[1] - 2 * band
    put(shapes.round_corners(shapes.gradient(inside, theme.night), corner - band))
    for offset in bulbs(grid):
        put(bulb(grid.border, theme, lit=False), offset)
    edge = mix(theme.teal, WHITE, 0.08)
    fill = theme.teal, mix(theme.teal, theme.night, 0.36)
    empty = shapes.panel(grid.tile, fill, grid.across // 11, edge, max(grid.across // 60, 1))
    for row, width in enumerate(grid.widths):
        for column in range(width):
            put(empty, grid.offset(row, column))
    return board


@lru_cache(maxsize=4)
def bulbs(grid: Grid) -> tuple[tuple[float, float], ...]:
    """The lights of the frame, clockwise, from the middle of the board."""
    track = FRect((0, 0), grid.size).inflate(-grid.border * 0.56, -grid.border * 0.56)
    track.center = 0, 0
    corners = [track.topleft, track.topright, track.bottomright, track.bottomleft, track.topleft]
    places = []
    for start, end in zip(map(pygame.Vector2, corners), corners[1:], strict=False):
        count = max(round(start.distance_to(end) / max(grid.border * 1.7, 1)), 1)
        places += [start.lerp(end, step / count) for step in range(1, count)]
    return tuple((place.x, place.y) for place in places)


@kept
def bulb(border: int, theme: Theme, *, lit: bool) -> Surface:
    side = max(round(border * (0.42 if lit else 0.28)), 2)
    core = shapes.panel((side, side), (WHITE, theme.cream), side)
    if not lit:
        return core
    halo = shapes.glow(core.size, theme.cream, side, side, 255)
    halo.blit(core, core.get_rect(center=halo.get_rect().center))
    return halo


@kept
def tile(size: tuple[int, int], character: str, theme: Theme, *, lit: bool = False) -> Surface:
    width, height = size
    image = shapes.panel(size, _face(theme, lit=lit), width // 11).copy()
    if character != HIDDEN:
        image.blit(*_letter(image.get_rect(), character, theme))
    elif not lit:
        shade = theme.ink if theme.large_print else mix(theme.cream, theme.brass, 0.5)
        blank = shapes.panel((round(width * 0.46), max(height // 12, 1)), (shade,), height)
        image.blit(blank, blank.get_rect(midbottom=(width // 2, round(height * 0.87))))
    return image


def _letter(face: Rect, character: str, theme: Theme) -> tuple[Surface, Rect]:
    """In large print a letter fills the tile's height, unless an accent or a tail needs room."""
    heights, wide = ((1.06, 0.87, 0.8), 1.3) if theme.large_print else ((0.8,), 1.06)
    for tall in heights:
        style = Style(min(face.h * tall, face.w * wide), theme.ink, "ExtraBold")
        letter = text.line(character, style, int(face.w * 0.9), int(style.size))
        place = letter.get_rect(center=(face.w // 2, round(face.h * 0.51)))
        if face.inflate(0, -face.h // 12).contains(letter.get_bounding_rect().move(place.topleft)):
            break
    return letter, place


def _face(theme: Theme, *, lit: bool) -> tuple[Colour, ...]:
    if theme.large_print:
        return (theme.gold if lit else theme.cream,)
    if lit:
        return mix(theme.gold, WHITE, 0.5), theme.gold, mix(theme.gold, theme.orange, 0.6)
    return WHITE, theme.cream, mix(theme.cream, theme.brass, 0.16)
