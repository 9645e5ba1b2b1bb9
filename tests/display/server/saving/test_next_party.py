"""What comes back at the next start, through the real command line's options and data folder."""

import pytest

from display.server.saving.results import ResultFiles
from display.tv.backend import Period
from puzzles.rows import ListRow
from tests.display.server.saving.laptop import NEXT_DAY, Laptop
from tests.display.server.saving.support import NOON
from tests.support.table import PHRASES


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path / "data")


@pytest.mark.parametrize(("quits", "later"), [(True, 60), (True, 7 * 86400), (False, NEXT_DAY)])
def test_the_set_up_and_the_owner_come_back_and_the_guests_and_the_lock_do_not(
    laptop, quits, later
):
    with laptop.board(quits=quits) as party:
        owner = laptop.owner(party)
        party.join("Ann")
        prepared = {"title": "Quiz", "language": "fr", "rules": "show", "packs": ["kids"]}
        assert party.operate("settings", **prepared, teams=2, hold=True, turn_seconds=20) is None
        settings = party.view.settings
        assert party.operate("settings", locked=True) is None
    laptop.now += later
    with laptop.board() as party:
        assert (party.view.settings, party.room.clients) == (settings, {owner})
        assert party.room.is_owner(owner) and not party.picture.guests
        assert laptop.keeping.storage.label.room == "KWRT"
    assert laptop.said == []


def test_a_guests_approved_puzzle_is_played_at_the_next_party(laptop):
    with laptop.board() as party:
        party.operate("settings", submissions=True, approval=False, rounds=1)
        assert party.send(party.join("Ann"), "submit", phrase="My old bike", category="Me")["ok"]
    with laptop.board() as party:
        party.send(party.join("Bo"), "start")
        assert party.phrase == "MY OLD BIKE"


def test_options_win_every_time_and_fresh_resets(laptop):
    for _ in range(2):
        with laptop.board("--title", "Given", "--turn-seconds", 45) as party:
            assert (party.view.settings.title, party.view.settings.turn_seconds) == ("Given", 45)
            owner = laptop.owner(party)
            party.operate("settings", title="Chosen", turn_seconds=20, hold=True)
    with laptop.board("--title", "") as party:
        assert (party.view.settings.title, party.view.settings.hold) == ("", True)
    with laptop.board("--fresh") as party:
        assert party.view.settings == laptop.keeping.setup.settings
        assert not party.room.is_owner(owner)


def test_a_code_given_at_night_keeps_the_mornings_set_up_and_named_rooms_keep_their_own(laptop):
    with laptop.board() as party:
        party.operate("settings", title="Morning")
    for room, title in [("BBBB", "Morning"), ("CCCC", ""), ("BBBB", "BBBB"), ("CCCC", "CCCC")]:
        with laptop.board("--room", room) as party:
            assert party.view.settings.title == title
            party.operate("settings", title=room)
        laptop.now += NEXT_DAY


def test_a_kept_file_and_a_list_of_the_same_name_stay_apart(laptop, tmp_path):
    (file := tmp_path / "Quiz.csv").write_text("Phrase\nFrom the file\n")
    with laptop.board():
        laptop.keeping.belongings.events.create("Quiz", "en", [ListRow(0, "From the list")])
    with laptop.board("--puzzles", file, "--rounds", 1):
        file.unlink()
    with laptop.board() as party:
        party.send(party.join("Ann"), "start")
        assert party.phrase == "FROM THE FILE"


@pytest.mark.parametrize(
    ("first", "second", "later"),
    [
        ((), ("--fresh",), 60),
        ((), (), NEXT_DAY),
        ((), ("--room", "CCCC"), NEXT_DAY),
        (("--room", "BBBB"), ("--room", "CCCC"), NEXT_DAY),
    ],
)
def test_an_unfinished_game_is_recorded_once_as_of_when_it_was_played(laptop, first, second, later):
    laptop.leave_a_game_unfinished(*first)
    assert laptop.results == []
    laptop.now += later
    with laptop.board(*second) as party:
        assert party.view.phase == "lobby"
    [finished] = laptop.results
    game = finished.game
    assert (finished.at.timestamp(), game.title, game.complete) == (NOON, "Year 9", False)
    assert [puzzle.outcome for puzzle in game.puzzles] == ["solved", "unfinished"]
    assert game.players[0].total > 0
    ResultFiles(laptop.folder).delete(None)
    with laptop.board(*second):
        assert laptop.results == []


def test_a_game_that_can_be_resumed_is_left_alone_by_another_room(laptop):
    laptop.leave_a_game_unfinished()
    with laptop.board("--room", "CCCC", "--fresh"):
        pass
    with laptop.board() as party:
        assert (party.view.round, laptop.results) == (2, [])


@pytest.mark.parametrize("later", [5, NEXT_DAY])
def test_a_kiosk_keeps_what_its_owner_chose_and_files_a_game_in_that_table(laptop, later):
    with laptop.board("--kiosk"):
        laptop.keeping.belongings.events.create("Pub", "en", [ListRow(0, each) for each in PHRASES])
    with laptop.board("--kiosk") as party:
        assert party.send(laptop.owner(party), "settings", packs=["Pub"], title="Pub", rounds=2)[
            "ok"
        ]
        settings, ann = party.view.settings, party.join("Ann")
        party.advance(15)
        assert party.send(ann, "guess", text=party.phrase)["ok"]
        terms = party.picture.terms
    laptop.now += later
    with laptop.board("--kiosk") as party:
        while not party.view.demo:
            party.advance(1)
        assert (party.view.settings, party.picture.terms) == (settings, terms)
    assert [s.name for s in laptop.keeping.belongings.high_scores.tables(terms)[Period.EVER]] == [
        "Ann"
    ]
