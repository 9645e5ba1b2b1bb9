import cmath
import io
import math
import wave
from array import array
from functools import cache
from itertools import pairwise

import pytest

from assets.sounds import instruments
from assets.sounds.cues import DINGS, Cue
from assets.sounds.scores import render
from assets.sounds.studio import RATE, frequency, looped, play

PITCHED = ["bell", "marimba", "woodblock", "peg", "piano", "bass", "drum", "brass", "reed"]


@cache
def samples(cue):
    with wave.open(io.BytesIO(render(cue))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return [sample / 32768 for sample in array("h", file.readframes(file.getnframes()))]


def strength(sound, pitch):
    turn = -2j * math.pi * pitch / RATE
    return abs(sum(sample * cmath.exp(turn * at) for at, sample in enumerate(sound[: RATE // 4])))


def strongest_note(sound):
    notes = [f"{name}{octave}" for name in "CDEFGAB" for octave in (4, 5, 6)]
    return max(notes, key=lambda note: strength(sound, frequency(note)))


@pytest.mark.parametrize("cue", [cue for cue in Cue if cue is not Cue.THEME])
def test_a_sting_is_audible_leaves_headroom_and_starts_and_ends_in_silence(cue):
    sound = samples(cue)
    assert 0.2 < max(map(abs, sound)) < 0.65
    assert max(map(abs, sound[:2] + sound[-2:])) < 0.002
    assert abs(sum(sound) / len(sound)) < 0.002
    assert len(sound) < 6 * RATE


def test_the_theme_is_quiet_and_loops_without_a_click():
    theme = samples(Cue.THEME)
    assert max(map(abs, theme)) < 0.2
    nearby = max(abs(b - a) for a, b in pairwise(theme[-RATE // 4 :]))
    assert abs(theme[0] - theme[-1]) <= nearby


def test_the_dings_climb_a_scale():
    assert [strongest_note(samples(cue)) for cue in DINGS] == ["G5", "A5", "C6", "D6", "E6"]


@pytest.mark.parametrize("name", PITCHED)
def test_an_instrument_plays_in_tune_and_cannot_click(name):
    sound = getattr(instruments, name)(frequency("E5"), 0.3)
    in_tune, flat, sharp = (strength(sound, frequency(note)) for note in ("E5", "D#5", "F5"))
    assert in_tune > max(flat, sharp)
    assert sound[0] == sound[-1] == 0


@pytest.mark.parametrize(
    ("note", "hertz"), [("A4", 440), ("C4", 261.63), ("F#3", 185), ("Bb5", 932.33)]
)
def test_notes_are_tuned_to_concert_pitch(note, hertz):
    assert frequency(note) == pytest.approx(hertz, abs=0.01)


def test_a_misspelt_note_is_named():
    with pytest.raises(ValueError, match="'H4' is not a note"):
        play(instruments.bell, "C4 H4", 0.1)


def test_a_score_places_notes_chords_and_rests():
    def hum(_pitch, seconds):
        return [1.0] * round(seconds * RATE)

    assert list(play(hum, "C4 - | C4+E4:2", 1 / RATE, gain=0.5)) == [0.5, 0, 1, 1]


def test_what_rings_past_the_end_of_a_loop_is_heard_at_its_start():
    assert list(looped([1, 2, 3, 4, 5], 3 / RATE)) == [5, 7, 3]
