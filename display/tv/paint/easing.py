"""Curves that take progress from 0 to 1 and shape it."""

import math

from pygame import FRect


def span(progress: float, start: float, end: float) -> float:
    """Progress through one part of a longer movement."""
    return min(max((progress - start) / (end - start), 0.0), 1.0)


def out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    left = progress - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2 if progress > 0 else 0


def bump(progress: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * progress * (1 - progress)


def shake(progress: float) -> float:
    """From side to side, dying away."""
    return math.sin(progress * 7 * math.pi) * (1 - progress)


def between(start: float, end: float, share: float) -> float:
    return end if share == 1 else start + (end - start) * share


def box_between(start: FRect, end: FRect, share: float) -> FRect:
    x, y, width, height = (between(a, b, share) for a, b in zip(start, end, strict=True))
    return FRect(x, y, width, height)
