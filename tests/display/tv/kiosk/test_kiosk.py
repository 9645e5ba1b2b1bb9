"""A kiosk's TV, left to itself."""

from dataclasses import replace

import pygame
import pytest
import zxingcpp
from PIL import Image, ImageChops

from assets.theme import LARGE_PRINT, STANDARD
from display.tv import window
from display.tv.backend import HighScore, Period, Record
from display.tv.options import TvOptions
from scripts.scenes import SIGNAGE, shots
from tests.display.tv.scripted import ScriptedBackend, key
from tests.display.tv.viewing import PUZZLES, Viewing, pixels
from tests.support.rehearsal import Rehearsal

SCORES = {
    Period.TODAY: (HighScore("Ann", 1200),),
    Period.WEEK: (HighScore("Bo", 3400),),
    Period.EVER: (HighScore("Chidi", 5600),),
}


def kiosk(**options):
    tv = Viewing(rules="everyone", kiosk=True, rounds=1, **options)
    tv.signage = replace(SIGNAGE, high_scores=SCORES)
    return tv


def look(tv, seconds):
    tv.room.advance(seconds)
    tv.director.compose((480, 270), tv.room.picture, tv.signage, tv.room.now)


def image(surface):
    return Image.frombytes("RGB", surface.size, pixels(surface))


def assert_scannable(surface):
    """From a third of 1080p, which is about what a camera makes of a TV across a room."""
    [code] = zxingcpp.read_barcodes(image(surface).resize((640, 360), Image.Resampling.BOX))
    assert code.text == SIGNAGE.join_url
    assert code.position.bottom_left.y - code.position.top_left.y > 360 / 4


def test_the_code_can_be_scanned_in_every_scene():
    scenes = {name: shot for name, shot in shots().items() if name.startswith("kiosk")}
    assert scenes
    for name, shot in scenes.items():
        if shot.signage.has_network:
            theme = LARGE_PRINT if "widest" in name else STANDARD
            assert_scannable(replace(shot, reel=shot.reel[-1:]).render((1280, 720), theme))


def test_attract_mode_goes_round_how_to_play_the_bots_and_each_table(shown):
    tv, seen = kiosk(), []
    for _ in range(100):
        look(tv, 1)
        for sign in {"HOW TO PLAY", "WISDOM", "Ann", "Bo", "Chidi"}.intersection(shown):
            seen += [sign] * (seen[-1:] != [sign])
    assert seen == ["HOW TO PLAY", "WISDOM", "Ann", "Bo", "Chidi", "HOW TO PLAY", "WISDOM"]


def test_a_kiosk_counts_down_to_each_game_and_breaks_off_only_for_a_record(shown):
    tv = kiosk()
    ann = tv.room.join("Ann")
    look(tv, 3)
    assert {"The game starts in", "7"} <= set(shown)
    while tv.room.view.phase != "over":
        assert tv.room.now < 300
        tv.room.advance(0.5)
        tv.room.send(ann, "guess", text=tv.room.phrase if tv.room.view.guessing else "")
    tv.signage = replace(SIGNAGE, record=Record(Period.WEEK, HighScore("Ann", 4200)))
    look(tv, 0)
    assert "The next game starts in 12 seconds" in shown
    look(tv, 5)
    assert {"NEW RECORD!", "Ann", "4,200 points", "The best score this week"} <= set(shown)
    look(tv, 5)
    assert "The next game starts in 2 seconds" in shown


def test_no_pixel_stays_bright_for_eight_minutes():
    tv = kiosk(size=(480, 270), reduced_motion=True)
    darkest = Image.new("L", tv.surface.size, 255)
    for _ in tv.frames(8 * 60, rate=1 / 12):
        darkest = ImageChops.darker(darkest, image(tv.surface).convert("L"))
    assert darkest.getextrema()[1] < 90


def test_the_code_shows_and_changes_sides_even_in_a_pause():
    tv = kiosk(size=(960, 540))
    tv.room.join("Ann")
    tv.room.advance(15)
    assert tv.room.operate("pause") is None
    sides = set()
    for now in (20, 400):
        tv.director.frame(tv.surface, tv.room.picture, tv.signage, now)
        [code] = zxingcpp.read_barcodes(image(tv.surface))
        sides.add(code.position.top_left.x < 480)
    assert len(sides) == 2


@pytest.mark.usefixtures("nowhere")
@pytest.mark.parametrize("pin", ["2468", None])
def test_the_window_obeys_nothing_until_the_pin_is_typed(pin, monkeypatch):
    monkeypatch.setattr(window.Screen, "toggle_full", lambda _: backend.asked.append("full"))
    drop, close = pygame.Event(pygame.DROPFILE, file="a.txt"), pygame.Event(pygame.QUIT)
    tries = [key(pygame.K_F11), key(pygame.K_F2), drop, *[key(pygame.K_ESCAPE)] * 3, close]
    unlock = [pygame.Event(pygame.TEXTINPUT, text="2468"), key(pygame.K_RETURN), key(pygame.K_TAB)]
    backend = ScriptedBackend(
        *tries,
        lambda b: b.asked.append("PIN"),
        *unlock,
        *tries[:2],
        close,
        lambda b: b.asked.append("on"),
    )
    backend.room, backend.pin = Rehearsal(PUZZLES, kiosk=True), lambda: pin
    window.run(lambda: backend, TvOptions(windowed=True, mute=True))
    assert backend.asked == (["PIN", "full", "address"] if pin else ["PIN", "on"])
