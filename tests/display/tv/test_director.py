import math
from itertools import pairwise

import pygame
import pytest

from display.tv.director import Director
from display.tv.paint import compositor
from display.tv.paint.store import STORE
from display.tv.timeline import Timeline
from scripts.scenes import SIGNAGE, shots
from tests.display.tv.viewing import Viewing, pixels


def test_waiting_with_no_timer_needs_no_frames():
    tv = Viewing("Ann", turn_seconds=0).start()
    assert tv.director.next_change == math.inf
    assert tv.watch(3) == 0


def test_waiting_with_a_timer_needs_one_small_patch_a_second():
    tv = Viewing("Ann").start()
    tv.frame()
    assert tv.director.next_change == pytest.approx(tv.room.now + 1)
    tv.surface.fill("magenta")
    assert tv.watch(3) == 2
    untouched = pygame.mask.from_threshold(tv.surface, "magenta", (1, 1, 1)).count()
    assert untouched > 0.99 * tv.surface.width * tv.surface.height


@pytest.mark.parametrize(
    "name", ["lobby", "spin", "solved", "standings", "finale", "reactions", "bluff-lie"]
)
def test_painting_only_the_changes_gives_the_same_frame_as_painting_it_all(name):
    shot, surface, director = shots()[name], pygame.Surface((640, 360), depth=32), Director()
    start = shot.roll(surface, director)
    for step in range(25):
        shot.draw(surface, director, start + step / 12)
        patched = pixels(surface)
        director.invalidate()
        shot.draw(surface, director, start + step / 12)
        assert pixels(surface) == patched, step


@pytest.mark.parametrize(
    "name",
    ["spin", "reveal", "solved", "envelope", "qualified", "finale", "bluff-lie", "about-author"],
)
def test_reusing_layouts_and_skipping_what_is_hidden_change_nothing(name, monkeypatch):
    shot, surface = shots()[name], pygame.Surface((480, 270), depth=32)

    def showing():
        director = Director()
        for (start, picture), (end, _) in pairwise([*shot.reel[-3:], (shot.reel[-1][0] + 4, None)]):
            for step in range(12):
                shot.draw(surface, director, start + (end - start) * step / 12, picture)
                yield hash(pixels(surface)), director.next_change, director.cues

    with_shortcuts = list(showing())
    monkeypatch.setattr(Timeline, "reuse", lambda _timeline, _key, work: work())
    monkeypatch.setattr(compositor, "_in_sight", lambda sprites, _: {s: s.rect for s in sprites})
    assert list(showing()) == with_shortcuts


@pytest.mark.parametrize("name", ["board", "spin", "standings", "finale"])
def test_a_picture_alone_ends_up_like_one_that_was_led_up_to(name):
    shot = shots()[name]
    start, picture = shot.reel[-1]
    surfaces = [pygame.Surface((640, 360), depth=32) for _ in range(2)]
    for surface, led_up in zip(surfaces, (True, False), strict=True):
        director = Director()
        if led_up:
            shot.roll(surface, director)
        for seconds in (0, 4, 20, 21):
            director.frame(surface, picture, SIGNAGE, start + seconds)
        assert director.next_change > start + 21, "everything comes to rest"
    # Where the disk stopped within its wedge is the one thing that only memory knows.
    compared = (0, 0, 320 if name == "spin" else 640, 360)
    assert len({pixels(surface.subsurface(compared)) for surface in surfaces}) == 1


def test_the_screen_answers_a_spin_in_the_very_next_frame():
    tv = Viewing("Ann", turn_seconds=0).start()
    tv.play("spin")
    assert tv.frame()


def test_pegs_tick_ever_more_slowly_and_softly():
    tv = Viewing("Ann").start()
    tv.play("spin")
    ticks = [tv.director.cues.tick for _ in tv.frames(4)]
    seconds = [[tick for tick in ticks[at : at + 30] if tick] for at in (30, 60, 90)]
    assert len(seconds[0]) > len(seconds[1]) > len(seconds[2])
    assert max(seconds[0]) > min(seconds[1])


def test_each_tile_of_a_letter_dings_once():
    tv = Viewing("Ann").start()
    tv.spin_to_a_value()
    tv.play("call", letter="T")
    assert sum(tv.director.cues.ding for _ in tv.frames(4)) == 3


def test_each_letter_of_a_toss_up_dings_once():
    tv = Viewing("Ann", "Bo", rules="show").start()
    tv.frame()
    hidden = tv.room.view.board.count("_")
    dings = sum(tv.director.cues.ding for _ in tv.frames(4))
    tv.frame()
    assert dings + tv.director.cues.ding == hidden - tv.room.view.board.count("_") > 0


def test_with_reduced_motion_the_disk_does_not_turn():
    tv = Viewing("Ann", reduced_motion=True).start()
    tv.play("spin")
    assert tv.watch(tv.room.picture.beat.seconds - 0.1) == 1


def test_the_frame_follows_the_window_to_any_size():
    tv = Viewing("Ann", "Bo").start()
    tv.play("spin")
    for size in ((480, 270), (333, 901), (1500, 280), (40, 30)):
        tv.surface = pygame.Surface(size, depth=32)
        tv.watch(1.1)
        assert tv.surface.get_at((size[0] - 1, size[1] - 1))[:3] != (0, 0, 0)


def test_the_close_view_of_a_spin_finds_all_its_labels_ready(monkeypatch):
    STORE.reset((1, 1))
    tv, turns, rotozoom = Viewing("Ann").start(), [], pygame.transform.rotozoom
    monkeypatch.setattr(pygame.transform, "rotozoom", lambda *a: turns.append(a) or rotozoom(*a))
    tv.play("spin")
    seconds = tv.room.picture.beat.seconds
    tv.watch(0.5 * seconds, rate=20)
    ahead = len(turns)
    tv.room.advance(0.3 * seconds)
    tv.watch(0.18 * seconds, rate=20)
    assert len(turns) == ahead > 0
