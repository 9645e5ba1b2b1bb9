"""Turns written notes into samples, and samples into WAV files."""

import io
import re
import wave
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from assets.sounds.cues import RATE

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]
"""Plays a frequency for a number of seconds. It may ring on for longer."""

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_REFLECTIONS = ((0.047, 0.2), (0.113, 0.12), (0.199, 0.06))


def frequency(note: str) -> float:
    """Of a note such as C4, F#3 or Bb5."""
    match = _NOTE.fullmatch(note)
    if not match:
        raise ValueError(f"{note!r} is not a note")
    name, accidental, octave = match.groups()
    semitones = "C D EF G A B".index(name) + {"#": 1, "b": -1, "": 0}[accidental]
    return float(440 * 2 ** (int(octave) - 4 + (semitones - 9) / 12))


def play(instrument: Instrument, score: str, step: float, gain: float = 1.0) -> Samples:
    """Words of a score are notes (`C4`), chords (`C4+E4`) or rests (`-`). Each lasts one step of
    `step` seconds, or as many as follow a colon (`C4:3`). Bar lines (`|`) are for the reader."""
    perform = cache(instrument)
    notes = []
    steps = 0.0
    for word in score.replace("|", " ").split():
        chord, _, written = word.partition(":")
        length = float(written or 1)
        for note in chord.split("+") if chord != "-" else ():
            notes.append((steps * step, perform(frequency(note), length * step)))
        steps += length
    return gain * _summed(notes)


def mix(*tracks: Samples) -> Samples:
    return _summed([(0, track) for track in tracks])


def hall(dry: Samples) -> Samples:
    """With the first few echoes of a stage."""
    return _summed([(0, dry), *((delay, gain * dry) for delay, gain in _REFLECTIONS)])


def looped(samples: Samples, seconds: float) -> Samples:
    """Whatever rings on past the end is laid over the start, so the loop has no seam."""
    length = round(seconds * RATE)
    return mix(np.zeros(length), samples[:length], samples[length:])


def wav(samples: Samples, peak: float) -> bytes:
    """A mono 16-bit file whose loudest sample is `peak` of full scale."""
    scaled = samples * (32767 * peak / np.abs(samples).max())
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes(scaled.round().astype(np.int16).tobytes())
    return file.getvalue()


def _summed(parts: Sequence[tuple[float, Samples]]) -> Samples:
    """The sum of the parts, each starting after so many seconds."""
    placed = [(round(seconds * RATE), part) for seconds, part in parts]
    track = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        track[start : start + len(part)] += part
    return track
