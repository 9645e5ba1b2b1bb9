"""What happens around the card in the spotlight: its light, coins, hearts and a tumbleweed."""

import math

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import Colour, mix
from display.tv.frame import Frame
from display.tv.paint import easing, icons, shapes
from display.tv.paint.canvas import Point
from display.tv.paint.store import kept
from display.tv.steady import steady
from display.tv.widgets import portraits
from display.tv.widgets.gathering import Spot
from engine.protocol.picture import Named

COUNT_SECONDS, COIN_SECONDS = 0.75, 0.4
"""How long points take to count up, and one coin to fly."""
_COINS, _HEARTS = 14, 16
_GOLDEN_RATIO = 0.618


def dazed(frame: Frame, spot: Spot, voter: Named, since: float) -> None:
    """Knocked askew, with a bead of sweat."""
    canvas, (x, y) = frame.canvas, spot.centre
    side = 1 if x < frame.area.centerx else -1
    canvas.place(_askew(voter.face or 0, canvas.px(spot.size), 14 * side), spot.centre)
    run = easing.out(frame.time.motion(since, 0.9))
    drop = x + side * spot.size * 0.36, y - spot.size * (0.42 - 0.2 * run)
    canvas.icon("drop", drop, spot.size * 0.3, frame.theme.seats[1])


@kept
def _askew(face: int, pixels: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(portraits.image(face, pixels), degrees, 1)


def tumbleweed(frame: Frame, box: FRect, start: float) -> None:
    """Blows across the empty place where voters would have stood."""
    crossed = frame.time.motion(start, 3.2)
    if 0 < crossed < 1:
        canvas, size = frame.canvas, box.h * 0.62
        x = easing.between(-size, canvas.bounds.w + size, crossed)
        y = box.bottom - size * (0.4 + 0.5 * abs(math.sin(crossed * 5 * math.pi)))
        weed = icons.icon(
            "tumbleweed", canvas.px(size), mix(frame.theme.brass, frame.theme.cream, 0.45)
        )
        canvas.place(pygame.transform.rotate(weed, -900 * crossed), (x, y))


def coins(frame: Frame, spots: list[Spot], purse: Point, start: float) -> None:
    """From those who were fooled to whoever fooled them."""
    for coin in range(_COINS):
        flown = frame.time.motion(start + COUNT_SECONDS * 0.9 * coin / _COINS, COIN_SECONDS)
        if 0 < flown < 1:
            source = spots[coin * max(len(spots) // _COINS, 1) % len(spots)].centre
            x, y = Vector2(source).lerp(purse, easing.smooth(flown))
            x += 300 * (coin * _GOLDEN_RATIO % 1 - 0.3) * easing.bump(flown)
            frame.canvas.icon("coin", (x, y), 62, frame.theme.gold)


def rising_hearts(frame: Frame, card: FRect, start: float) -> None:
    for heart in range(_HEARTS):
        age = frame.time.motion(start + 0.08 * heart, 1.6)
        if 0 < age < 1:
            scatter, side = heart * _GOLDEN_RATIO % 1, 1 if heart % 2 else -1
            x = card.centerx + side * (card.w / 2 - 90 + (90 + 160 * scatter) * easing.out(age))
            x += 16 * math.sin(9 * age + heart)
            y = card.bottom - 60 - (200 + 300 * (1 - scatter)) * age
            with frame.canvas.group(opacity=1 - easing.span(age, 0.7, 1)):
                frame.canvas.icon("heart", (x, y), 56 + 14 * (heart % 4), frame.theme.alarm)


@steady
def beam(frame: Frame, middle: float, width: float, floor: float) -> None:
    """The light itself, from above the screen down to the front of the stage."""
    canvas = frame.canvas
    if not frame.theme.large_print:
        size = canvas.px(width), canvas.px(floor)
        canvas.place(_beam(size, frame.theme.cream), (middle, floor / 2))


@kept
def _beam(size: tuple[int, int], light: Colour) -> Surface:
    small = shapes.clear((160, 80), light)
    pygame.draw.polygon(small, (*light, 30), [(62, 0), (98, 0), (154, 80), (6, 80)])
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), size)
