"""Version 1's lists and picture become events. That version wrote the fixture, in mid-game."""

import itertools
import shutil

import pytest

from display.server.events.old_lists import take_in_lists, take_in_picture
from display.server.events.shelf import EventShelf
from display.server.saving.label import copies_of_saves
from engine.protocol.view import Settings
from tests.display.server.events.support import FIXTURES, killed_after, whole

OLD = FIXTURES / "lists-of-version-1"
PICTURE = (OLD / "title-picture").read_bytes()
EXPECTED = [
    (name, (OLD / "lists" / f"{name.replace(':', '%3A')}.txt").read_bytes(), picture)
    for name, picture in [
        ("Año 3: comida", None),
        ("By hand", None),
        ("Empty", None),
        ("Shower", PICTURE),
    ]
]


def test_the_game_goes_on_and_its_list_takes_the_picture_and_the_set_up(laptop):
    shutil.copytree(OLD, laptop.folder)
    [(_, label, _)] = copies_of_saves(laptop.folder)
    laptop.now, shelf = label.saved_at + 60, EventShelf(laptop.folder)
    with laptop.board() as party:
        assert (party.view.phase, party.phrase) == ("playing", "A RAINY BUS STOP")
        assert party.room.event.picture == shelf.named("Shower").details().picture
    assert whole(shelf) == EXPECTED
    with laptop.board("--event", "año 3: comida", "--fresh") as party:
        assert (party.view.settings.title, party.room.event.picture) == ("", None)
        party.operate("open_event", event=shelf.named("Shower").id)
        kept = party.view.settings
        assert (kept.title, kept.hold, kept.in_order) == ("Maya and Sam", True, True)
        assert party.view.players[1].name == "Storks"


def test_a_week_later_the_same_events_are_made(laptop):
    shutil.copytree(OLD, laptop.folder)
    with laptop.board():
        assert whole(shelf := EventShelf(laptop.folder)) == EXPECTED
    assert shelf.named("Shower").details().setup.settings["title"] == "Maya and Sam"


def test_the_next_start_finishes_what_a_kill_at_any_point_left(tmp_path):
    def start(folder):
        take_in_lists(folder, pytest.fail)
        take_in_picture(folder, EventShelf(folder), Settings(packs=("Shower",)))

    for changes in itertools.count():
        folder = shutil.copytree(OLD, tmp_path / str(changes))
        with killed_after(changes) as deaths:
            start(folder)
        with killed_after(1000):
            start(folder)
        assert whole(EventShelf(folder)) == EXPECTED
        assert not [*folder.glob("lists/*"), *folder.glob("title-picture")]
        if not deaths:
            break
    assert changes > 20


def test_a_picture_that_no_list_was_played_with_is_an_event_by_itself(tmp_path):
    folder = shutil.copytree(OLD, tmp_path / "data")
    take_in_lists(folder, pytest.fail)
    take_in_picture(folder, shelf := EventShelf(folder), Settings(title="Seven today"))
    assert [name for name, _, picture in whole(shelf) if picture] == ["Seven today"]
