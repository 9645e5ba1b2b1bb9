"""The band. Every note rises from silence and returns to it, so that none can click, and has no
overtone too high for the sample rate."""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise, repeat
from math import exp, sin, tau
from operator import mul
from random import Random

from assets.sounds.studio import RATE, Samples, mix

_HIGHEST = 0.45 * RATE
_CYCLE = 4096
_RING = 4.6
"""After this many time constants a partial is 40 dB down, and is faded out."""


@cache
def bell(pitch: float, _seconds: float) -> Samples:
    return _struck(pitch, [(1, 1, 0.24), (2, 0.3, 0.14), (3, 0.12, 0.08), (5.4, 0.07, 0.025)])


def marimba(pitch: float, _seconds: float) -> Samples:
    return _struck(pitch, [(1, 1, 0.13), (4, 0.22, 0.035), (9.9, 0.05, 0.01)])


def woodblock(pitch: float, _seconds: float) -> Samples:
    return _struck(pitch, [(1, 1, 0.03), (2, 0.3, 0.015), (3.7, 0.25, 0.006)])


def peg(pitch: float, _seconds: float) -> Samples:
    """Short enough that the fastest spin is a rattle and not a drone."""
    partials = [(0.25, 0.6, 0.009), (1, 1, 0.006), (2.3, 0.7, 0.003), (4.1, 0.4, 0.002)]
    return _struck(pitch, partials, attack=0.001)


def piano(pitch: float, seconds: float) -> Samples:
    partials = [(1, 1, 0.7), (2, 0.35, 0.4), (3, 0.12, 0.2), (7, 0.03, 0.05)]
    return _struck(pitch, partials, attack=0.006, damped=seconds)


def bass(pitch: float, seconds: float) -> Samples:
    # A TV's speakers cannot play the fundamental; the overtones carry the line.
    partials = [(1, 1, 0.5), (2, 0.7, 0.3), (3, 0.35, 0.18), (4, 0.15, 0.1)]
    return _struck(pitch, partials, attack=0.008, damped=seconds)


def drum(pitch: float, _seconds: float) -> Samples:
    return _struck(pitch, [(1, 1, 0.2), (1.5, 0.6, 0.14), (2, 0.4, 0.1), (2.9, 0.25, 0.04)])


def brass(pitch: float, seconds: float) -> Samples:
    """Long notes take on vibrato, and the attack is louder than the rest."""
    overtones = (1, 0.8, 0.6, 0.42, 0.28, 0.17, 0.1, 0.06, 0.03)
    bends, swell = _breath(seconds + 0.05)
    return list(map(mul, _blown(pitch, bends, overtones), swell))


def reed(pitch: float, seconds: float) -> Samples:
    overtones = (0.3, 0.09, 0.22, 0.06, 0.17, 0.05, 0.12, 0.03, 0.09, 0.02, 0.06, 0, 0.04, 0, 0.03)
    return _faded(_blown(pitch, [1] * round(seconds * RATE), overtones), 0.008, 0.05)


def slide(pitch: float, seconds: float) -> Samples:
    """A whistle that falls two octaves to `pitch`."""
    bends = [
        4 ** (1 - (t / seconds) ** 1.5) * (1 + 0.02 * sin(tau * 9 * t)) for t in _times(seconds)
    ]
    return _faded(_blown(pitch, bends, (1, 0.25, 0.12, 0.04)), 0.02, 0.08)


def hiss(pitch: float, seconds: float) -> Samples:
    """A shaker when short, and a cymbal when long: noise that is strongest around `pitch`."""
    chance = Random(0)
    times = _times(seconds)
    noise = [chance.random() - 0.5 for _ in range(len(times) + 1)]
    keep = exp(-tau * pitch / RATE)
    dulled = accumulate(noise, lambda last, new: keep * last + (1 - keep) * new)
    dying = zip(pairwise(dulled), times, strict=True)
    return _faded([(b - a) * exp(-_RING * t / seconds) for (a, b), t in dying], 0.006, 0.02)


def _struck(
    pitch: float,
    partials: Iterable[tuple[float, float, float]],
    attack: float = 0.002,
    damped: float = 10.0,
) -> Samples:
    """A partial is its ratio to the pitch, its loudness, and the seconds it takes to fall by e."""
    rings = []
    for ratio, loudness, decay in partials:
        if pitch * ratio < _HIGHEST:
            seconds = min(_RING * decay, damped + 0.1)
            # A point that spirals inwards; its height is a dying sine wave.
            turn = rect(exp(-1 / (decay * RATE)), tau * pitch * ratio / RATE)
            spiral = accumulate(repeat(turn, round(seconds * RATE)), mul, initial=complex(loudness))
            rings.append(_faded([point.imag for point in spiral], attack, min(0.15, seconds / 3)))
    return mix(*rings)


def _blown(pitch: float, bends: Samples, overtones: Sequence[float]) -> list[float]:
    """A steady tone. `bends` multiplies the pitch, sample by sample."""
    cycle = _cycle(tuple(overtones[: int(_HIGHEST / (pitch * max(bends)))]))
    stride = pitch * _CYCLE / RATE
    return [cycle[int(stride * phase) % _CYCLE] for phase in accumulate(bends)]


@cache
def _breath(seconds: float) -> tuple[Samples, Samples]:
    """The bends and the loudness of a brass note."""
    times = _times(seconds)
    bends = [1 + 0.006 * min(1, t / 0.6) * sin(tau * 5.5 * t) for t in times]
    swell = [0.26 + 0.15 * exp(-t / 0.12) for t in times]
    return bends, _faded(swell, 0.02, min(0.35, 0.02 + seconds / 3))


@cache
def _cycle(overtones: tuple[float, ...]) -> Samples:
    return [
        sum(loudness * sin(tau * n * at / _CYCLE) for n, loudness in enumerate(overtones, 1))
        for at in range(_CYCLE)
    ]


def _faded(samples: list[float], attack: float, release: float) -> Samples:
    for direction, seconds in ((1, attack), (-1, release)):
        count = min(len(samples), round(seconds * RATE))
        for at in range(count):
            samples[at if direction > 0 else -1 - at] *= sin(tau / 4 * at / count) ** 2
    return samples


def _times(seconds: float) -> Samples:
    return [at / RATE for at in range(round(seconds * RATE))]
