import io
import wave
from functools import cache

import numpy as np
import pytest

from assets.sounds import instruments
from assets.sounds.cues import DINGS, LAYERS, RATE, Cue, Music
from assets.sounds.music import render_music
from assets.sounds.scores import render
from assets.sounds.studio import frequency, looped, play

PITCHED = ["bell", "marimba", "woodblock", "peg", "piano", "bass", "drum", "brass", "reed", "pluck"]


@cache
def samples(cue):
    with wave.open(
        io.BytesIO(render_music(cue) if isinstance(cue, Music) else render(cue))
    ) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def strength(sound, pitch):
    start = sound[: RATE // 4]
    return abs(np.sum(start * np.exp(-2j * np.pi * pitch / RATE * np.arange(len(start)))))


def strongest_note(sound):
    notes = [f"{name}{octave}" for name in "CDEFGAB" for octave in (4, 5, 6)]
    return max(notes, key=lambda note: strength(sound, frequency(note)))


@pytest.mark.parametrize("cue", Cue)
def test_a_sting_is_audible_leaves_headroom_and_starts_and_ends_in_silence(cue):
    sound = samples(cue)
    assert 0.2 < np.abs(sound).max() < 0.65
    assert np.abs(sound[[0, 1, -2, -1]]).max() < 0.002
    assert abs(sound.mean()) < 0.002
    assert len(sound) < 6 * RATE


@pytest.mark.parametrize("music", Music)
def test_music_is_quieter_than_any_sting_and_loops_without_a_click(music):
    loop = samples(music)
    assert np.abs(loop).max() < 0.21
    assert -45 < 20 * np.log10(loop.std()) < -25
    # A click is a sudden change of slope, far greater than those on either side of it.
    bends = np.abs(np.diff(np.concatenate([loop[-500:], loop[:500]]), 2))
    assert bends[498:500].max() <= np.delete(bends, [498, 499]).max()


@pytest.mark.parametrize("music", sorted(set(Music) - {Music.THEME, Music.FINALE}))
def test_the_layers_stay_in_time_with_a_rounds_music(music):
    assert [len(samples(music)) % len(samples(layer)) for layer in LAYERS] == [0, 0]


def test_the_sounds_fill_the_audible_range():
    spectrum = np.abs(np.fft.rfft(samples(Cue.SOLVE))) ** 2
    hertz = np.fft.rfftfreq(len(samples(Cue.SOLVE)), 1 / RATE)
    assert spectrum[hertz > 14_000].sum() > 1e-5 * spectrum.sum()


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
        return np.ones(round(seconds * RATE))

    assert list(play(hum, "C4 - | C4+E4:2", 1 / RATE, gain=0.5)) == [0.5, 0, 1, 1]


def test_what_rings_past_the_end_of_a_loop_is_heard_at_its_start():
    assert list(looped(np.arange(1.0, 6), 3 / RATE)) == [5, 7, 3]
