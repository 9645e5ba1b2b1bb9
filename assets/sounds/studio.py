"""Turns written notes into samples, and samples into WAV files."""

import io
import re
import wave
from array import array
from collections.abc import Callable, Sequence
from functools import cache

RATE = 24_000

Samples = Sequence[float]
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
    track = array("f")
    steps = 0.0
    for word in score.replace("|", " ").split():
        chord, _, written = word.partition(":")
        length = float(written or 1)
        for note in chord.split("+") if chord != "-" else ():
            _overdub(track, perform(frequency(note), length * step), steps * step, gain)
        steps += length
    return track


def mix(first: Samples, *others: Samples) -> Samples:
    together = array("f", first)
    for track in others:
        _overdub(together, track)
    return together


def hall(dry: Samples) -> Samples:
    """With the first few echoes of a stage."""
    wet = array("f", dry)
    for delay, gain in _REFLECTIONS:
        _overdub(wet, dry, delay, gain)
    return wet


def looped(samples: Samples, seconds: float) -> Samples:
    """Whatever rings on past the end is laid over the start, so the loop has no seam."""
    length = round(seconds * RATE)
    return mix(samples[:length], samples[length:])


def wav(samples: Samples, peak: float) -> bytes:
    """A mono 16-bit file whose loudest sample is `peak` of full scale."""
    gain = 32767 * peak / max(map(abs, samples))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes(array("h", [round(gain * sample) for sample in samples]).tobytes())
    return file.getvalue()


def _overdub(track: "array[float]", part: Samples, seconds: float = 0, gain: float = 1) -> None:
    start = round(seconds * RATE)
    end = start + len(part)
    track.extend(array("f", [0]) * (end - len(track)))
    pairs = zip(track[start:end], part, strict=True)
    track[start:end] = array("f", [old + gain * new for old, new in pairs])
