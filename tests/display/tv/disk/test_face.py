from dataclasses import replace

import pygame
import pytest

from display.tv.disk import labels
from display.tv.disk.face import Face
from display.tv.frame import Frame
from display.tv.paint.canvas import Canvas
from display.tv.timeline import Timeline
from display.tv.widgets import disk
from engine.game.events import Event, Kind
from engine.protocol.picture import Beat, Picture
from engine.protocol.view import Spin
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import Prize, points, prize_wedge
from scripts.scenes import SIGNAGE

DISKS = {name: rules.wedges for name, rules in RULE_SETS.items()} | {
    f"{count} wedges": tuple(points(100 * n) for n in range(1, count + 1)) for count in (4, 7, 36)
}


def pose(timeline, picture, now):
    timeline.begin(now)
    canvas = Canvas((1920, 1080))
    return disk.pose(Frame(canvas, timeline, picture, SIGNAGE, canvas.safe))


def painted_under_pointer(wedges, position, monkeypatch):
    """Gives each wedge a paint of its own, and reads the one at the top of the disk."""
    paints = tuple(((index, 200, 0), (0, 0, 0)) for index in range(len(wedges)))
    monkeypatch.setattr(labels, "colours", lambda _: paints)
    surface = pygame.Surface((800, 800), depth=32)
    Face(wedges, 400, 400, 400, position).paint(surface)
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


def test_a_spin_that_the_tv_never_saw_still_shows_its_value(monkeypatch):
    wedges = DISKS["classic"]
    for index, wedge in enumerate(wedges):
        picture = Picture(replace(Picture().view, spin=Spin(wedge.kind, wedge.value)), disk=wedges)
        position = pose(Timeline(), picture, 0).position
        assert painted_under_pointer(wedges, position, monkeypatch) == index


def test_each_label_is_written_on_its_own_wedge():
    def top_of_disk(wedges, index):
        surface = pygame.Surface((800, 800), depth=32)
        Face(wedges, 400, 400, 400, (index + 0.5) / len(wedges)).paint(surface)
        return pygame.image.tobytes(surface.subsurface(385, 50, 30, 150), "RGB")

    wedges = (points(100),) * 12
    changed = (*wedges[:5], points(888), *wedges[6:])
    assert [i for i in range(12) if top_of_disk(wedges, i) != top_of_disk(changed, i)] == [5]


@pytest.mark.parametrize("count", range(4, 37))
def test_labels_stay_between_hub_and_rim_and_neighbours_differ_in_colour(count):
    prize = prize_wedge(Prize("W" * 24))
    for wedges in ((points(100_000),) * count, (prize,) + (points(5),) * (count - 1)):
        paints = labels.colours(wedges)
        assert all(paints[index] != paints[index - 1] for index in range(count))
        for label in labels.letters(wedges, 400):
            assert all(110 < letter.reach < 350 for letter in label)
