from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.disk import fittings, labels
from display.tv.disk.face import DiskFace
from display.tv.frame import Frame
from display.tv.paint.canvas import Canvas
from display.tv.timeline import Timeline
from display.tv.widgets import disk
from engine.game.events import Event, Kind
from engine.protocol.picture import Beat, Picture, WedgeFace
from scripts.scenes import SIGNAGE
from tests.display.tv.viewing import PUZZLES, pixels
from tests.support.rehearsal import Rehearsal


def points(value):
    return WedgeFace("points", value, str(value))


DISKS = {"show": Rehearsal(PUZZLES, "show").picture.disk} | {
    f"{count} wedges": tuple(points(100 * n) for n in range(1, count + 1)) for count in (4, 7, 36)
}


def pose(timeline, picture, now):
    timeline.begin(now)
    canvas = Canvas((1920, 1080))
    return disk.pose(Frame(canvas, timeline, picture, SIGNAGE, canvas.safe))


def painted_under_pointer(wedges, position, monkeypatch):
    """Gives each wedge a paint of its own, and reads the one at the top of the disk."""
    paints = tuple(((index, 200, 0), (0, 0, 0)) for index in range(len(wedges)))
    monkeypatch.setattr(labels, "colours", lambda *_: paints)
    surface = pygame.Surface((800, 800), depth=32)
    DiskFace(wedges, STANDARD, 400, 400, 400, position).paint(surface)
    labels.letters.cache_clear()
    index, green, _, _ = surface.get_at((400, 40))
    assert green == 200
    return index


@pytest.mark.parametrize("name", DISKS)
def test_the_wedge_under_the_pointer_is_the_one_drawn(name, monkeypatch):
    wedges, timeline = DISKS[name], Timeline()
    for wedge in range(len(wedges)):
        spun = Beat(wedge, Event(Kind.SPUN, 0, wedge=wedge), 10 * wedge, 4, ())
        landed = replace(spun, event=Event(Kind.LANDED, 0, wedge=wedge))
        stopped = pose(timeline, Picture(beat=spun, disk=wedges), spun.started + 4)
        assert painted_under_pointer(wedges, stopped.position, monkeypatch) == wedge
        after = pose(timeline, Picture(beat=landed, disk=wedges), spun.started + 5)
        assert after.position == pytest.approx(stopped.position % 1)


def test_a_wedge_of_a_kind_that_the_tv_has_never_met_has_its_own_colours():
    mystery = WedgeFace("mystery", 0, "?", ("alarm", "night"))
    for theme in (STANDARD, LARGE_PRINT):
        assert labels.colours((points(5), mystery), theme)[1] == (theme.alarm, theme.night)


@pytest.mark.parametrize("radius", [5, 40, 217, 328])
def test_the_parts_of_the_rim_that_are_copied_make_up_all_of_it(radius):
    parts, whole = (pygame.Surface((700, 700), depth=32) for _ in range(2))
    fittings.place_rim(parts, (350, 350), radius, STANDARD)
    whole.blit(fittings.ring(radius, STANDARD), (349 - radius, 349 - radius))
    assert pixels(parts) == pixels(whole)


def ring(speed, position=0.3):
    """The colours round the disk, just inside its rim."""
    surface = pygame.Surface((800, 800), depth=32)
    DiskFace(DISKS["36 wedges"][:24], STANDARD, 400, 400, 400, position, speed).paint(surface)
    places = (pygame.Vector2(0, -355).rotate(step / 4) for step in range(1440))
    return [pygame.Vector3(surface.get_at((400 + round(x), 400 + round(y)))[:3]) for x, y in places]


def test_at_speed_the_colours_run_together_where_their_wedges_are():
    def unlike(position):
        return sum(a.distance_to(b) for a, b in zip(ring(0, position), blurred, strict=True))

    blurred = ring(1.5)
    assert max(a.distance_to(b) for a, b in pairwise(blurred)) < 30
    assert min((0.29, 0.3, 0.31, 0.7), key=unlike) == 0.3


def test_the_view_moves_in_only_as_the_disk_slows_however_long_the_spin():
    for seconds in (3, 4, 7):
        beat, timeline = Beat(1, Event(Kind.SPUN, 0, wedge=9), 0, seconds, ()), Timeline()
        picture = Picture(beat=beat, disk=DISKS["show"])
        poses = [pose(timeline, picture, seconds * step / 100) for step in range(101)]
        assert (poses[50].closeness, poses[-1].closeness) == (0, 1)
        assert max(now.speed for now in poses) > 1
        assert max(now.speed for now in poses if now.closeness) < 0.7


def test_each_label_is_written_on_its_own_wedge():
    def top_of_disk(wedges, index):
        surface = pygame.Surface((800, 800), depth=32)
        DiskFace(wedges, STANDARD, 400, 400, 400, (index + 0.5) / len(wedges)).paint(surface)
        return pygame.image.tobytes(surface.subsurface(385, 50, 30, 150), "RGB")

    wedges = (points(100),) * 12
    changed = (*wedges[:5], points(888), *wedges[6:])
    assert [i for i in range(12) if top_of_disk(wedges, i) != top_of_disk(changed, i)] == [5]


@pytest.mark.parametrize("count", range(4, 37))
def test_labels_stay_between_hub_and_rim_and_neighbours_differ_in_colour(count):
    prize = WedgeFace("prize", 500, "W" * 24, ("footlight", "cream"))
    for wedges in ((points(100_000),) * count, (prize,) + (points(5),) * (count - 1)):
        paints = labels.colours(wedges, STANDARD)
        assert all(paints[index] != paints[index - 1] for index in range(count))
        for label in labels.letters(wedges, 400, STANDARD):
            assert all(110 < letter.reach < 350 for letter in label)
