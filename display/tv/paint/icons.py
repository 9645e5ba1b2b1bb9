"""Small pictures drawn by code: the seats' shapes, reactions and signs."""

import math
import random
from collections.abc import Callable

import pygame
from pygame import Surface

from assets.theme import Colour, mix
from display.tv.paint.shapes import clear
from display.tv.paint.store import kept

Points = list[tuple[float, float]]
_SHEET = 400
"""Icons are drawn this large, on a grid from -1 to 1, and scaled to size."""
_OUTLINE = 0.1
_FEATURES, _TONGUE = (21, 18, 46), (255, 84, 104)


@kept
def icon(name: str, size: int, colour: Colour, outline: Colour | None = None) -> Surface:
    """Only a plain shape can have an `outline`."""
    sheet = clear((_SHEET, _SHEET), outline or colour)
    if outline:
        inner = [(x * (1 - _OUTLINE), y * (1 - _OUTLINE)) for x, y in _OUTLINES[name]]
        for dx, dy in _oval(0, 0, _OUTLINE, _OUTLINE)[::4]:
            _fill(sheet, [(x + dx, y + dy) for x, y in inner], outline)
        _fill(sheet, inner, colour)
    elif name in _OUTLINES:
        _fill(sheet, _OUTLINES[name], colour)
    else:
        _DRAWINGS[name](sheet, colour)
    return pygame.transform.smoothscale(sheet, (max(size, 1), max(size, 1)))


def _fill(sheet: Surface, points: Points, colour: tuple[int, ...]) -> None:
    half = _SHEET / 2
    pygame.draw.polygon(sheet, colour, [(half + x * half, half + y * half) for x, y in points])


def _cut(sheet: Surface, points: Points, colour: Colour) -> None:
    """The hole keeps the colour, so that scaling leaves no dark fringe round it."""
    _fill(sheet, points, (*colour, 0))


def _oval(x: float, y: float, wide: float, tall: float, start: int = 0, end: int = 360) -> Points:
    angles = map(math.radians, range(start, end + 1, 5))
    return [(x + wide * math.cos(angle), y + tall * math.sin(angle)) for angle in angles]


def _star(tips: int, waist: float) -> Points:
    corners = [(step * math.pi / tips, waist if step % 2 else 1) for step in range(2 * tips)]
    return [(reach * math.sin(angle), -reach * math.cos(angle)) for angle, reach in corners]


def _heart() -> Points:
    return [
        (
            math.sin(t) ** 3 * 0.98,
            (5 * math.cos(2 * t) - 13 * math.cos(t) + 2 * math.cos(3 * t) + math.cos(4 * t)) / 16.5
            - 0.12,
        )
        for t in map(math.radians, range(0, 360, 4))
    ]


def _laugh(sheet: Surface, colour: Colour) -> None:
    _fill(sheet, _oval(0, 0, 0.98, 0.98), colour)
    for x in (-0.38, 0.38):
        _fill(sheet, _oval(x, -0.16, 0.24, 0.28, 180), _FEATURES)
        _fill(sheet, _oval(x, -0.14, 0.12, 0.16, 180), colour)
    _fill(sheet, _oval(0, 0.1, 0.62, 0.62, 0, 180), _FEATURES)
    _fill(sheet, _oval(0, 0.55, 0.28, 0.14), _TONGUE)


def _wow(sheet: Surface, colour: Colour) -> None:
    _fill(sheet, _oval(0, 0, 0.98, 0.98), colour)
    for x in (-0.35, 0.35):
        _fill(sheet, _oval(x, -0.28, 0.13, 0.2), _FEATURES)
    _fill(sheet, _oval(0, 0.4, 0.24, 0.32), _FEATURES)


def _crowd(sheet: Surface, colour: Colour) -> None:
    for x, tone in ((0.4, mix(colour, _FEATURES, 0.35)), (-0.3, colour)):
        _fill(sheet, _oval(x, -0.42, 0.33, 0.33), tone)
        _fill(sheet, _oval(x, 0.78, 0.6, 0.76, 180), tone)


def _lock(sheet: Surface, colour: Colour) -> None:
    shackle = _oval(0, -0.1, 0.52, 0.78, 180) + _oval(0, -0.1, 0.28, 0.54, 180)[::-1]
    _fill(sheet, shackle, colour)
    _fill(sheet, [(-0.72, -0.12), (0.72, -0.12), (0.72, 0.85), (-0.72, 0.85)], colour)


def _again(sheet: Surface, colour: Colour) -> None:
    ring = _oval(0, 0.08, 0.82, 0.82, -20, 275) + _oval(0, 0.08, 0.52, 0.52, -20, 275)[::-1]
    _fill(sheet, ring, colour)
    _fill(sheet, [(0, -1), (0.56, -0.58), (0, -0.16)], colour)


def _pause(sheet: Surface, colour: Colour) -> None:
    for x in (-0.7, 0.2):
        _fill(sheet, [(x, -0.85), (x + 0.5, -0.85), (x + 0.5, 0.85), (x, 0.85)], colour)


def _gift(sheet: Surface, colour: Colour) -> None:
    for side in (-1, 1):
        near, far = side * 0.1, side * 0.9
        _fill(sheet, [(near, -0.4), (far, -0.4), (far, -0.02), (near, -0.02)], colour)
        _fill(sheet, [(near, 0.1), (far * 0.85, 0.1), (far * 0.85, 0.9), (near, 0.9)], colour)
        _fill(sheet, [(0, -0.5), (side * 0.35, -0.98), (side * 0.62, -0.55)], colour)


def _phone(sheet: Surface, colour: Colour) -> None:
    body = pygame.Rect(0, 0, _SHEET * 0.58, _SHEET * 0.96)
    body.center = sheet.get_rect().center
    pygame.draw.rect(sheet, colour, body, _SHEET // 14, border_radius=_SHEET // 9)
    _fill(sheet, _oval(0, 0.62, 0.1, 0.1), colour)


def _eye(sheet: Surface, colour: Colour) -> None:
    _fill(sheet, _oval(0, 0, 0.98, 0.62), colour)
    _fill(sheet, _oval(0, 0, 0.38, 0.38), _FEATURES)


def _mask(sheet: Surface, colour: Colour) -> None:
    for side in (-1, 1):
        _fill(sheet, _oval(side * 0.46, 0.06, 0.5, 0.44), colour)
        _fill(sheet, [(0, -0.2), (side * 0.99, -0.62), (side * 0.95, 0.1), (0, 0.2)], colour)
    for side in (-1, 1):
        eye = [
            (x, y - side * (x - side * 0.47) * 0.3) for x, y in _oval(side * 0.47, 0.04, 0.25, 0.15)
        ]
        _cut(sheet, eye, colour)


def _moon(sheet: Surface, colour: Colour) -> None:
    _fill(sheet, _oval(0, 0, 0.92, 0.92), colour)
    _cut(sheet, _oval(0.42, -0.26, 0.74, 0.74), colour)


def _token(sheet: Surface, colour: Colour) -> None:
    _fill(sheet, _oval(0, 0, 0.95, 0.95), colour)
    for start in range(0, 360, 60):
        _cut(sheet, [(0, 0), *_oval(0, 0, 0.84, 0.84, start, start + 25)], colour)
    _cut(sheet, _oval(0, 0, 0.6, 0.6), colour)
    _fill(sheet, _oval(0, 0, 0.5, 0.5), colour)


def _speech(sheet: Surface, colour: Colour) -> None:
    _fill(sheet, _oval(0, -0.14, 0.96, 0.72), colour)
    _fill(sheet, [(-0.55, 0.3), (0, 0.5), (-0.68, 0.92)], colour)
    for x in (-0.42, 0, 0.42):
        _cut(sheet, _oval(x, -0.14, 0.13, 0.13), colour)


def _disk(sheet: Surface, colour: Colour) -> None:
    _fill(sheet, _oval(0, 0, 0.95, 0.95), colour)
    for start in range(0, 360, 45):
        _cut(sheet, [(0, 0), *_oval(0, 0, 0.78, 0.78, start + 10, start + 35)], colour)
    _fill(sheet, _oval(0, 0, 0.28, 0.28), colour)


def _drop(sheet: Surface, colour: Colour) -> None:
    for reach, tone in ((1, _FEATURES), (0.76, colour)):
        ball = _oval(0, 0.34, 0.64 * reach, 0.64 * reach, -30, 210)
        _fill(sheet, [(0, 0.34 - 1.3 * reach), *ball], tone)


def _coin(sheet: Surface, colour: Colour) -> None:
    rim = mix(colour, (150, 70, 0), 0.6)
    _fill(sheet, _oval(0, 0, 0.98, 0.98), rim)
    _fill(sheet, _oval(0, 0, 0.82, 0.82), colour)
    _fill(sheet, [(0.56 * x, 0.56 * y + 0.04) for x, y in _star(5, 0.48)], rim)


def _tumbleweed(sheet: Surface, colour: Colour) -> None:
    chance, half = random.Random(4), _SHEET / 2
    for twig in range(22):
        start, turn = chance.randrange(360), chance.randrange(360)
        arc = _oval(0, 0, chance.uniform(0.6, 0.95), chance.uniform(0.2, 0.9), start, start + 280)
        points = [(pygame.Vector2(at).rotate(turn) * half).elementwise() + half for at in arc]
        pygame.draw.lines(sheet, mix(colour, _FEATURES, 0.45 - twig / 50), False, points, 8)


_OUTLINES: dict[str, Points] = {
    "circle": _oval(0, 0, 0.92, 0.92),
    "triangle": [(0, -0.92), (0.99, 0.84), (-0.99, 0.84)],
    "square": [(-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82)],
    "diamond": _star(2, 1),
    "star": [(x, y + 0.08) for x, y in _star(5, 0.48)],
    "heart": _heart(),
    "bolt": [
        (0.36, -0.99),
        (-0.66, 0.16),
        (-0.08, 0.16),
        (-0.36, 0.99),
        (0.66, -0.2),
        (0.08, -0.2),
    ],
    "up": [(0, -0.95), (0.85, 0), (0.34, 0), (0.34, 0.9), (-0.34, 0.9), (-0.34, 0), (-0.85, 0)],
    "tick": [
        (-0.95, 0.1),
        (-0.62, -0.22),
        (-0.28, 0.14),
        (0.62, -0.78),
        (0.95, -0.45),
        (-0.28, 0.8),
    ],
    "crown": [
        (-0.8, 0.7),
        (-0.99, -0.5),
        (-0.42, 0),
        (0, -0.8),
        (0.42, 0),
        (0.99, -0.5),
        (0.8, 0.7),
    ],
}
_DRAWINGS: dict[str, Callable[[Surface, Colour], None]] = {
    "laugh": _laugh,
    "wow": _wow,
    "crowd": _crowd,
    "lock": _lock,
    "again": _again,
    "pause": _pause,
    "gift": _gift,
    "phone": _phone,
    "eye": _eye,
    "mask": _mask,
    "moon": _moon,
    "token": _token,
    "speech": _speech,
    "disk": _disk,
    "drop": _drop,
    "coin": _coin,
    "tumbleweed": _tumbleweed,
}
