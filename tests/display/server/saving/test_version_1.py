"""All that version 1 kept beside its saved game still opens. That version wrote the fixture."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from display.server.events.old_lists import take_in_lists, take_in_picture
from display.server.events.shelf import EventShelf
from display.server.kiosk.high_scores import HighScores
from display.server.owner.belongings import Belongings
from display.server.saving.history import History
from display.tv.backend import HighScore, Period
from display.tv.preferences import PreferenceFile
from engine.protocol.view import Settings
from tests.display.server.saving.support import NOON, RESULT

FOLDER = Path(__file__).parent / "fixtures" / "folder-of-version-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "data")


def test_a_result_is_complete_and_each_puzzle_is_solved_or_not(folder):
    games, unreadable = Belongings(folder, ()).results.read()
    [finished] = games.values()
    puzzles = tuple(replace(puzzle, missed=()) for puzzle in RESULT.puzzles)
    known = {"terms": "usual", "complete": True, "misses_recorded": False}
    assert finished.game == replace(RESULT, puzzles=puzzles, **known)
    assert (finished.at.timestamp(), unreadable) == (NOON, [])


def test_high_scores(folder):
    tables = HighScores(folder, lambda: NOON).tables("usual")
    assert tables == dict.fromkeys(Period, (HighScore("Zoë", 1200),))


def test_the_history_of_puzzles(folder):
    assert History(folder).read() == {"CRÈME BRÛLÉE": 1, "GOOD MORNING": 2}


def test_the_tvs_settings(folder):
    tv = PreferenceFile(folder).current
    assert (tv.screen, tv.large_print, tv.voice) == (1, True, True)
    assert (tv.music_volume, tv.effects_volume, tv.voice_volume) == (0.25, 0.5, 0.75)


def test_the_only_list_becomes_an_event_with_the_title_picture(folder):
    shelf = EventShelf(folder)
    take_in_lists(folder, pytest.fail)
    take_in_picture(folder, shelf, Settings())
    [event] = shelf.all()
    assert event.details().name == "Unit 3: food"
    picture = event.photo_path(event.details().picture)
    assert picture.read_bytes() == (FOLDER / "title-picture").read_bytes()
    assert [(p.phrase, p.category, p.clue, p.language) for p in event.read().puzzles] == [
        ("CRÈME BRÛLÉE", "Dessert", "Burnt, on purpose", "fr"),
        ("# 1 HIT", None, None, "fr"),
    ]
