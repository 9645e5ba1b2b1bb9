"""More than fits at once, shown a page at a time, round and round."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from display.tv.frame import Frame

_T = TypeVar("_T")


def split(items: Sequence[_T], most: int) -> list[tuple[_T, ...]]:
    """Into as few pages as will do, about equally full."""
    count = math.ceil(len(items) / max(most, 1))
    ends = [math.ceil(len(items) * (page + 1) / count) for page in range(count)]
    return [tuple(items[start:end]) for start, end in zip([0, *ends], ends, strict=False)]


def turn(frame: Frame, first: float, seconds: Sequence[float]) -> tuple[int, float]:
    """Which page is up, and since when. Each has its `seconds`, and a lone one stays."""
    time = frame.time
    if len(seconds) < 2 or time.until(first):
        return 0, first
    began = first + (time.now - first) // sum(seconds) * sum(seconds)
    for page, end in enumerate(accumulate(seconds)):
        if time.until(began + end):
            return page, began + end - seconds[page]
    return 0, began + sum(seconds)
