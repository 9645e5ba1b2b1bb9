"""Confetti. Where each scrap is depends only on the time."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from assets.theme import BLACK, Colour, mix
from display.tv.frame import Frame
from display.tv.paint.shapes import clear

_POSES = 12
_FLIGHT_SECONDS = 3.6
_LARGE_PRINT_DIMMING = 0.45
"""So that words stay readable as scraps pass behind them."""


class _Scrap(NamedTuple):
    delay: float
    reach: float
    height: float
    fall: float
    flutter: float


_chance = random.Random(3)
_SCRAPS = [_Scrap(*(_chance.random() for _ in _Scrap._fields)) for _ in range(176)]


def burst(
    frame: Frame, start: float, seconds: float, colours: Sequence[Colour], share: float = 1
) -> None:
    """Cannons in the two bottom corners fire, and everything has landed after `seconds`.

    A scene in which much else moves asks for only a `share` of the scraps.
    """
    progress = frame.time.motion(start, seconds)
    if not 0 < progress < 1:
        return
    canvas = frame.canvas
    width, height = canvas.bounds.size
    size = canvas.px(28)
    flight = min(_FLIGHT_SECONDS, seconds * 0.9)
    volleys = int(seconds / flight / 1.1) or 1
    elapsed, slack = progress * seconds, seconds - volleys * flight
    dimming = _LARGE_PRINT_DIMMING * frame.theme.large_print
    poses = [_poses(size, mix(colour, BLACK, dimming)) for colour in colours]
    for index, (delay, reach, rise, fall, flutter) in enumerate(
        _SCRAPS[: int(len(_SCRAPS) * share)]
    ):
        flights = (elapsed - delay * slack) / flight
        if not 0 < flights < volleys:
            continue
        age = flights % 1
        thrown = 1 - math.exp(-age * 9)
        y = height * (1.03 - (0.6 + 0.65 * rise) * thrown + age**1.7 * (1.27 + 0.4 * fall))
        if not -20 < y < height + 20:
            continue
        x = width * 0.62 * reach * thrown + 30 * age * math.sin(age * 14 + index)
        pose = int(index + age * (40 + 60 * flutter)) % _POSES
        canvas.place(poses[index // 2 % len(poses)][pose], (x if index % 2 else width - x, y))


@lru_cache(maxsize=16)
def _poses(size: int, colour: Colour) -> list[Surface]:
    return [_scrap(size, colour, pose) for pose in range(_POSES)]


def _scrap(size: int, colour: Colour, pose: int) -> Surface:
    face_on = abs(math.cos(pose / _POSES * math.tau))
    paper = clear((size + 2, round(size * (0.2 + 0.4 * face_on)) + 2), colour)
    paper.fill(mix(colour, BLACK, 0.3 * (1 - face_on)), paper.get_rect().inflate(-2, -2))
    return pygame.transform.rotozoom(paper, pose * 180 / _POSES, 1)
