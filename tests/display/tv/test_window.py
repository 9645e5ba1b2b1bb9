"""The loop, in a real SDL window that draws nowhere, and on a virtual X screen."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
import zxingcpp
from PIL import ImageGrab

from display.tv import probe, window
from display.tv.options import TvOptions
from engine.errors import SetupError
from tests.display.tv.scripted import ScriptedBackend, key
from tests.support import needs
from tests.support.boards import RunningBoard, wait_for
from tests.support.screens import virtual_screen

pytestmark = pytest.mark.usefixtures("nowhere")


def wait(seconds):
    return lambda backend: backend.room.advance(seconds)


def run(*steps):
    backend = ScriptedBackend(*steps)
    window.run(lambda: backend, TvOptions(windowed=True, mute=True))
    return backend


ESCAPE = key(pygame.K_ESCAPE)


@pytest.mark.parametrize(
    ("steps", "quits"),
    [
        ([ESCAPE], False),
        ([ESCAPE, wait(1), ESCAPE], True),
        ([ESCAPE, wait(10), ESCAPE], False),
        ([key(pygame.K_F1), ESCAPE, wait(1), ESCAPE], False),
        ([key(pygame.K_TAB), ESCAPE, ESCAPE, ESCAPE], False),
        ([lambda backend: backend.room.operate("invite_owner"), ESCAPE, ESCAPE], False),
        ([pygame.Event(pygame.QUIT)], True),
    ],
)
def test_only_a_second_escape_or_closing_the_window_ends_the_party(steps, quits):
    assert bool(run(*steps, wait(0), wait(0)).steps) == quits


def test_an_address_key_and_a_dropped_file_reach_the_backend():
    dropped = pygame.Event(pygame.DROPFILE, file="wedding.csv")
    backend = run(key(pygame.K_F2), key(pygame.K_a), dropped)
    assert backend.asked == ["address", "address", Path("wedding.csv")]


def test_the_volume_keys_show_what_they_did(written):
    run(key(pygame.K_EQUALS))
    assert "Volume" in [line.words for line in written]
    run(key(pygame.K_EQUALS), key(pygame.K_m))
    assert "Muted" in [line.words for line in written]


def test_a_new_picture_is_drawn_the_next_time_round(written):
    def join(backend):
        backend.room.join("Ann")
        backend.changed()

    run(wait(0), join)
    assert "Ann starts the game when everyone is in" in [line.words for line in written]


def test_a_screen_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(SetupError, match=r"no screen 3; choose from 0 \(\d+x\d+\)"):
        window.run(pytest.fail, TvOptions(screen=3))


def test_plain_pygame_is_refused_with_the_cure(monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(SetupError, match="install --force-reinstall pygame-ce"):
        window.run(pytest.fail, TvOptions())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_the_tv_says_so_rather_than_draw_nowhere():
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        os.environ.pop(name, None)
    assert probe.screens() == []
    with pytest.raises(SetupError, match=r"no screen.*--headless"):
        window.run(pytest.fail, TvOptions())


def test_the_probe_names_a_sound_device_or_none():
    assert probe.sound_device() == "dummy"
    os.environ["SDL_AUDIODRIVER"] = "absent"
    assert probe.sound_device() is None


def test_full_screen_fills_a_real_screen_and_f11_goes_there_and_back():
    xdotool = needs.program("xdotool")
    del os.environ["SDL_VIDEODRIVER"]
    with (
        virtual_screen("1366x768") as display,
        RunningBoard("--mute", headless=False, env={"DISPLAY": display}) as board,
    ):

        def shows(*, filled):
            image = ImageGrab.grab(xdisplay=display)
            codes = [code.text for code in zxingcpp.read_barcodes(image)]
            return codes == [board.url] and (image.getbbox() == (0, 0, 1366, 768)) == filled

        wait_for(lambda: shows(filled=True))
        for filled in (False, True):
            subprocess.run([xdotool, "key", "F11"], env={"DISPLAY": display}, check=True)
            wait_for(lambda filled=filled: shows(filled=filled))
