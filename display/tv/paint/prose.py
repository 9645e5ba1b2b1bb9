"""Breaks a long text into lines within one frame, by measuring each word once, at one size.

`text.fit` measures afresh at every size, which suits a sentence but not a story.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from display.tv.paint import text
from display.tv.paint.fonts import Weight

_MEASURED_AT = 100
_MARGIN = 1.02
"""Small letters are a little wider for their size than large ones."""
_WORD = re.compile(r"[^ ]{1,24} *")
_EVENING_STEPS = 20


class Prose(NamedTuple):
    size: float
    lines: tuple[str, ...]

    @property
    def pitch(self) -> float:
        return self.size * text.LINE_HEIGHT

    @property
    def height(self) -> float:
        return self.pitch * len(self.lines)


@lru_cache(maxsize=4)
def fit(words: str, weight: Weight, width: float, height: float, sizes: range) -> Prose:
    """At the first size that fits the box. At the last, lines may be wider than the box."""
    measured = [
        (word, text.measure(word, _MEASURED_AT, weight) * _MARGIN / _MEASURED_AT)
        for word in _WORD.findall(words)
    ]
    widest = max((ems for _, ems in measured), default=0)
    for size in sizes:
        ems, most = width / size, max(int(height / size / text.LINE_HEIGHT), 1)
        if widest <= ems and len(_fill(measured, ems)) <= most:
            break
    while len(lines := _fill(measured, ems)) > most:
        ems *= 1.05
    for step in range(1, _EVENING_STEPS // 2):  # So that the last line is not one stray word.
        if len(evener := _fill(measured, ems * (1 - step / _EVENING_STEPS))) > len(lines):
            break
        lines = evener
    return Prose(size, tuple(map(str.rstrip, lines)))


def _fill(measured: list[tuple[str, float]], ems: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for word, width in measured:
        if lines and used + width <= ems:
            lines[-1] += word
        else:
            lines.append(word)
            used = 0
        used += width
    return lines
