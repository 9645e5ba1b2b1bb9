"""Synthesised instruments. Every note rises from silence and returns to it, so that none can
click, and has no overtone too high for the sample rate."""

from collections.abc import Iterable, Sequence
from math import tau

import numpy as np

from assets.sounds.cues import RATE
from assets.sounds.studio import Samples, mix

_HIGHEST = 0.45 * RATE
_RING = 4.6
"""After this many time constants a partial is 40 dB down, and is faded out."""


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


def pluck(pitch: float, seconds: float) -> Samples:
    """A muted string."""
    partials = [(1, 1, 0.09), (2, 0.6, 0.06), (3, 0.4, 0.04), (4, 0.2, 0.03), (6, 0.1, 0.015)]
    return _struck(pitch, partials, attack=0.003, damped=seconds)


def strings(pitch: float, seconds: float) -> Samples:
    """Two voices a little out of tune with each other, which swell and overlap the next chord."""
    steady = np.ones_like(_times(seconds + 0.4))
    voices = (_blown(pitch * off, steady, (1, 0.4, 0.2, 0.1, 0.04)) for off in (0.998, 1.002))
    return _faded(mix(*voices), 0.4, 0.5)


def brass(pitch: float, seconds: float) -> Samples:
    """Long notes take on vibrato, and the attack is louder than the rest."""
    overtones = (1, 0.8, 0.6, 0.42, 0.28, 0.17, 0.1, 0.06, 0.03, 0.02, 0.012, 0.007)
    t = _times(seconds + 0.05)
    bends = 1 + 0.006 * np.minimum(1, t / 0.6) * np.sin(tau * 5.5 * t)
    swell = 0.26 + 0.15 * np.exp(-t / 0.12)
    return _faded(_blown(pitch, bends, overtones) * swell, 0.02, min(0.35, 0.04 + seconds / 3))


def reed(pitch: float, seconds: float) -> Samples:
    overtones = (0.3, 0.09, 0.22, 0.06, 0.17, 0.05, 0.12, 0.03, 0.09, 0.02, 0.06, 0, 0.04, 0, 0.03)
    return _faded(_blown(pitch, np.ones_like(_times(seconds)), overtones), 0.008, 0.05)


def slide(pitch: float, seconds: float) -> Samples:
    """A whistle that falls two octaves to `pitch`."""
    t = _times(seconds)
    bends = 4 ** (1 - (t / seconds) ** 1.5) * (1 + 0.02 * np.sin(tau * 9 * t))
    return _faded(_blown(pitch, bends, (1, 0.25, 0.12, 0.04)), 0.02, 0.08)


def bubble(pitch: float, _seconds: float) -> Samples:
    """A pop that rises to `pitch`."""
    t = _times(0.16)
    bends = 1 - 0.5 * np.exp(-t / 0.014)
    return _faded(_blown(pitch, bends, (1, 0.2, 0.08)) * np.exp(-t / 0.045), 0.003, 0.05)


def thud(pitch: float, _seconds: float) -> Samples:
    """Something heavy coming down: it drops to `pitch` at once."""
    t = _times(0.4)
    bends = 1 + 3 * np.exp(-t / 0.018)
    return _faded(_blown(pitch, bends, (1, 0.6, 0.35, 0.2)) * np.exp(-t / 0.08), 0.002, 0.1)


def swish(pitch: float, seconds: float) -> Samples:
    """A cymbal backwards, which swells to its end."""
    return hiss(pitch, seconds)[::-1].copy()


def hiss(pitch: float, seconds: float) -> Samples:
    """A shaker when short, and a cymbal when long: noise that is strongest around `pitch`."""
    t = _times(seconds)
    noise = np.fft.rfft(np.random.default_rng(0).uniform(-0.5, 0.5, len(t)))
    ratio = np.fft.rfftfreq(len(t), 1 / RATE) / pitch
    band = np.fft.irfft(noise * 2 * ratio / (1 + ratio**2), len(t))
    return _faded(band * np.exp(-_RING * t / seconds), 0.006, 0.02)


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
            t = _times(seconds)
            ring = loudness * np.exp(-t / decay) * np.sin(tau * pitch * ratio * t)
            rings.append(_faded(ring, attack, min(0.15, seconds / 3)))
    return mix(*rings)


def _blown(pitch: float, bends: Samples, overtones: Sequence[float]) -> Samples:
    """A steady tone. `bends` multiplies the pitch, sample by sample."""
    phase = tau * pitch / RATE * np.cumsum(bends)
    audible = overtones[: int(_HIGHEST / (pitch * bends.max()))]
    return mix(*(loudness * np.sin(n * phase) for n, loudness in enumerate(audible, 1)))


def _faded(samples: Samples, attack: float, release: float) -> Samples:
    for edge, seconds in ((samples, attack), (samples[::-1], release)):
        count = min(len(samples), round(seconds * RATE))
        edge[:count] *= np.sin(tau / 4 * np.arange(count) / count) ** 2
    return samples


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE
