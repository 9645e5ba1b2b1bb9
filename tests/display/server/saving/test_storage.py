import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from display.server.saving import storage as storage_module
from display.server.saving.label import PARTY_LASTS
from display.server.saving.reopening import open_room
from display.server.saving.storage import RETRY_INTERVAL
from tests.display.server.saving.support import NOON, opened
from tests.support.parties import gathered, solve, started

FIXTURES = Path(__file__).parent / "fixtures"


def saved_game(folder, code="KWRT"):
    rehearsal, *_ = started()
    solve(rehearsal)
    storage, _ = opened(folder)
    storage.relabel(code, 8484)
    storage.write(rehearsal.saved)
    return rehearsal, storage


def test_a_saved_room_comes_back_with_its_code_and_port(tmp_path):
    rehearsal, storage = saved_game(tmp_path)
    storage.close()
    storage, said = opened(tmp_path, NOON + PARTY_LASTS - 1)
    assert (storage.label.room, storage.label.port, said) == ("KWRT", 8484, [])
    assert open_room(rehearsal.setup, storage, 0).view.board == rehearsal.view.board


def in_sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (in_sql("PRAGMA user_version = 99"), "is from a newer version"),
        (in_sql("DROP TABLE parts"), "is damaged"),
        (in_sql("UPDATE parts SET json = '{' WHERE name = 'label'"), "is damaged"),
        (in_sql("UPDATE parts SET json = '[]' WHERE name = 'options'"), "is damaged"),
        (in_sql("UPDATE parts SET json = replace(json, 'choose', 'chews')"), "is damaged"),
        (in_sql("UPDATE parts SET name = CAST(name AS BLOB) WHERE name = 'rev'"), "is damaged"),
        (in_sql("DELETE FROM parts WHERE name = 'guest/p1'"), "is damaged"),
    ],
)
def test_a_corrupt_or_newer_save_is_set_aside_whole(tmp_path, damage, cause):
    rehearsal, storage = saved_game(tmp_path)
    storage.close()
    damage(tmp_path / "game.sqlite3")
    damaged = (tmp_path / "game.sqlite3").read_bytes()
    storage, said = opened(tmp_path)
    assert open_room(rehearsal.setup, storage, 0).view.phase == "lobby"
    aside = tmp_path / "set-aside-1-game.sqlite3"
    assert aside.read_bytes() == damaged
    assert [cause in line and str(aside) in line for line in said] == [True]
    storage.write({"new": b"1"})
    storage.close()
    assert storage.warning is None


def test_a_full_disk_warns_once_and_nothing_is_lost_when_there_is_room_again(tmp_path):
    clock = [NOON]
    storage, said = opened(tmp_path, lambda: clock[0])
    storage.write({"gone": b"1"})
    storage.sync()
    storage._file._db.execute("PRAGMA max_page_count = 2")
    storage.write({"big": b"1" * 50_000, "gone": None})
    storage.sync()
    storage.write({"small": b"2"})
    storage.sync()
    assert (len(said), "disk is full" in storage.warning.arguments["cause"]) == (1, True)
    storage._file._db.execute("PRAGMA max_page_count = 1000")
    clock[0] += RETRY_INTERVAL
    storage.sync()
    assert storage.warning is None
    storage.close()
    assert set(opened(tmp_path)[0].parts) == {"big", "small"}


def test_a_folder_that_cannot_be_made_warns_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    storage, said = opened(tmp_path / "file" / "data")
    storage.write({"core": b"1"})
    assert (len(said), storage.parts) == (1, {"core": b"1"})
    (tmp_path / "file").unlink()
    storage.close()
    assert opened(tmp_path / "file" / "data")[0].parts == {"core": b"1"}


def test_a_save_on_a_read_only_disk_still_resumes(tmp_path, monkeypatch):
    rehearsal, storage = saved_game(tmp_path)
    storage.close()

    def read_only(path):
        raise sqlite3.OperationalError("attempt to write a readonly database")

    monkeypatch.setattr(storage_module, "SaveFile", read_only)
    storage, _ = opened(tmp_path)
    assert "readonly" in storage.warning.arguments["cause"]
    assert open_room(rehearsal.setup, storage, 0).view.board == rehearsal.view.board


def test_boards_that_share_a_folder_find_their_own_games_by_room_code(tmp_path):
    storages = [saved_game(tmp_path, code)[1] for code in ("BBBB", "CCCC")]
    for storage in storages:
        storage.close()
    assert opened(tmp_path, room="CCCC")[0].label.room == "CCCC"


def test_format_1_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "format-1.sqlite3", tmp_path / "game.sqlite3")
    storage, said = opened(tmp_path)
    room = open_room(gathered(0)[0].setup, storage, 0)
    view = room.view
    assert (said, storage.label.room, view.title) == ([], "KWRT", "Round 1 of 5")
    assert [(p.name, p.total) for p in view.players] == [
        ("Red Circles", 1000),
        ("Blue Triangles", 2000),
        ("Gizmo (easy)", 0),
    ]
    assert view.audience.locked_in == 1
    assert (view.actions, len(view.called)) == (("call",), 1)
    assert sum(name.startswith("played/") for name in storage.parts) == 3


def test_a_board_with_its_own_code_leaves_another_rooms_game_alone(tmp_path):
    saved_game(tmp_path, "BBBB")[1].close()
    other, _ = opened(tmp_path, room="CCCC")
    assert all(name.startswith("played/") for name in other.parts)
    assert opened(tmp_path, room="BBBB")[0].label.room == "BBBB"


def test_a_fault_in_the_board_is_not_taken_for_damage(tmp_path, monkeypatch):
    rehearsal, storage = saved_game(tmp_path)
    storage.close()
    storage, said = opened(tmp_path)
    monkeypatch.setattr("display.server.saving.reopening.Room", lambda *_: {}["fault"])
    with pytest.raises(KeyError):
        open_room(rehearsal.setup, storage, 0)
    assert (said, list(tmp_path.glob("set-aside*"))) == ([], [])


def test_damage_to_the_game_leaves_the_room_its_history(tmp_path):
    rehearsal, storage = saved_game(tmp_path)
    played = {name for name in storage.parts if name.startswith("played/")}
    storage.write({"options": b"[]"})
    storage.close()
    storage, _ = opened(tmp_path)
    rehearsal.room = open_room(rehearsal.setup, storage, rehearsal.now)
    rehearsal.send(rehearsal.join("Ann"), "start")
    assert len(played) == 2 and f"played/{rehearsal.phrase}" not in played
