"""Which event is open when the board starts."""

import shutil

import pytest

from engine import SetupError
from tests.display.server.events.support import FIXTURES
from tests.display.server.saving.laptop import NEXT_DAY
from tests.support.table import PUZZLES


@pytest.fixture(autouse=True)
def _with_a_shower(laptop):
    shutil.copytree(FIXTURES / "format-1", laptop.folder)


@pytest.mark.parametrize(
    ("command", "later", "stays"),
    [("start", 60, True), ("start", NEXT_DAY, False), ("rehearse", NEXT_DAY, True)],
)
def test_an_event_waits_until_it_is_played_and_is_put_away_by_another_day(
    laptop, command, later, stays
):
    with laptop.board() as party:
        plain = party.view.settings
    with laptop.board("--event", "Shower") as party:
        shower = party.view.settings
        party.join("Ann"), party.join("Bo")
        assert party.operate(command) is None
        party.operate("end")
    laptop.now += later
    with laptop.board() as party:
        assert (party.view.settings, bool(party.room.event)) == (shower if stays else plain, stays)
    assert len(laptop.results) == (command == "start")


@pytest.mark.parametrize("is_dropped", [False, True])
def test_other_puzzles_get_none_of_an_events_set_up(laptop, is_dropped):
    with laptop.board("--event", "Shower"):
        pass
    with laptop.board(*([] if is_dropped else ["--puzzles", "office"])) as party:
        if is_dropped:
            party.room.add_pack("Dropped", PUZZLES)
            party.drain()
        kept = party.view.settings
        assert (kept.title, kept.language, kept.teams, kept.hold) == ("", "en", 0, False)


def test_what_is_chosen_for_an_event_is_in_its_file_before_the_reply(laptop):
    with laptop.board("--event", "Shower", quits=False) as party:
        party.operate("settings", turn_seconds=90)
        assert (
            laptop.keeping.belongings.events.all()[0].details().setup.settings["turn_seconds"] == 90
        )
    with laptop.board("--event", "Shower", "--fresh") as party:
        assert party.view.settings.turn_seconds == 90


def test_an_unknown_name_is_answered_with_those_that_there_are(laptop):
    with (
        pytest.raises(SetupError, match="'Showr'; the latest are 'Shower'"),
        laptop.board("--event", "Showr"),
    ):
        pass
