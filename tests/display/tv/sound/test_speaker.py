"""The real mixer and the real synthesiser, with SDL writing to a file in place of a device."""

import time
from array import array

import psutil
import pygame
import pytest

from assets.sounds.cues import Cue
from display.tv.sound.speaker import Speaker


@pytest.fixture
def speaker(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    pygame.mixer.quit()
    speaker = Speaker()
    yield speaker
    speaker.close()


def synthesisers():
    children = [child for child in psutil.Process().children() if child.status() != "zombie"]
    return [child for child in children if "assets.sounds" in child.cmdline()]


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def loudest(folder):
    heard = (folder / "heard.raw").read_bytes()
    return max(array("h", heard[: len(heard) // 2 * 2]), default=0) / 32768


def test_sounds_reach_the_device_and_the_theme_starts_and_stops(speaker, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    speaker.open()
    speaker.loop_theme(True)
    until(lambda: loudest(tmp_path) > 0.02)
    speaker.loop_theme(False)
    until(lambda: not pygame.mixer.get_busy())
    assert loudest(tmp_path) < 0.2

    speaker.set_gain(0)
    speaker.play(Cue.JOIN)
    assert not pygame.mixer.get_busy()
    speaker.set_gain(1)
    speaker.play(Cue.JOIN)
    until(lambda: loudest(tmp_path) > 0.25)


def test_closing_early_stops_the_synthesiser_quietly(speaker, caplog):
    speaker.open()
    until(synthesisers)
    speaker.close()
    speaker.play(Cue.JOIN)
    assert not synthesisers()
    assert pygame.mixer.get_init() is None
    assert not caplog.records


def test_a_synthesiser_that_dies_costs_only_sounds(speaker, caplog):
    speaker.open()
    until(synthesisers)
    synthesisers()[0].kill()
    until(lambda: "Some sounds could not be made" in caplog.text)
    speaker.play(Cue.FANFARE)
    assert not pygame.mixer.get_busy()


def test_with_no_audio_device_it_says_so_once_and_makes_nothing(speaker, monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    for _ in range(2):
        speaker.open()
        speaker.play(Cue.JOIN)
        speaker.loop_theme(True)
        speaker.set_gain(0.5)
    assert caplog.text.count("Playing without sound") == 1
    assert not synthesisers()
