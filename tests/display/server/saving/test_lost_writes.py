"""A save that was cut short after a kill opens without complaint in SQLite, but not here."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from display.server.saving.save_file import FORMAT
from tests.display.server.saving.support import opened

RELEASED = Path(__file__).parent / "fixtures" / "format-1"
MOVES = 20


@pytest.fixture
def killed(tmp_path):
    """The data folder as a kill leaves it, after some moves."""
    storage, _ = opened(tmp_path / "running")
    storage.relabel("KWRT", 8484)
    for move in range(1, MOVES + 1):
        storage.write({"move": b"%d" % move})
        storage.sync()
    shutil.copytree(tmp_path / "running", tmp_path / "killed")
    storage.close()
    (tmp_path / "killed" / "game.sqlite3-moves").unlink()  # It would make good the last move.
    return tmp_path / "killed"


@pytest.fixture
def killed_release(tmp_path):
    for suffix in ("", "-wal"):
        shutil.copy(
            RELEASED / f"spin-under-way.sqlite3{suffix}", tmp_path / f"game.sqlite3{suffix}"
        )
    return tmp_path


def cut(path, size):
    path.write_bytes(path.read_bytes()[:size])


def test_a_kill_alone_loses_nothing_and_says_nothing(killed):
    storage, said = opened(killed)
    assert (storage.parts["move"], storage.loss, said) == (b"%d" % MOVES, None, [])


@pytest.mark.parametrize("folder", ["killed", "killed_release"])
def test_an_emptied_save_is_set_aside_with_its_log(folder, request):
    folder = request.getfixturevalue(folder)
    log = (folder / "game.sqlite3-wal").read_bytes()
    cut(folder / "game.sqlite3", 0)
    storage, [line] = opened(folder)
    assert (storage.loss.key, "the file is empty" in line) == ("owner.save_set_aside", True)
    assert (folder / "set-aside-1-game.sqlite3-wal").read_bytes() == log


@pytest.mark.parametrize("room", [None, "KWRT"])
@pytest.mark.parametrize("size", [lambda n: n // 2, lambda n: n - 1, lambda n: n - 4120])
def test_a_log_cut_anywhere_resumes_earlier_and_says_so_once(killed, size, room):
    log = killed / "game.sqlite3-wal"
    cut(log, size(log.stat().st_size))
    storage, [line] = opened(killed, room=room)
    assert int(storage.parts["move"]) < MOVES
    assert (storage.loss.key, "earlier point" in line) == ("owner.save_cut_short", True)
    storage.write({"move": b"0"})
    storage.close()
    assert opened(killed)[1] == []


def test_a_log_that_has_gone_is_a_lost_game(killed):
    (killed / "game.sqlite3-wal").unlink()
    storage, [line] = opened(killed)
    assert (storage.loss.key, "new room" in line) == ("owner.save_lost", True)


def test_a_released_log_cut_in_half_is_noticed_without_a_count(killed_release):
    log = killed_release / "game.sqlite3-wal"
    cut(log, log.stat().st_size // 2)
    assert opened(killed_release)[0].loss.key == "owner.save_lost"


def test_a_save_that_the_host_deleted_is_no_loss(killed):
    for name in ("game.sqlite3", "game.sqlite3-wal"):
        (killed / name).unlink()
    assert opened(killed)[1] == []


def test_the_first_write_marks_an_older_file_with_this_format(killed, monkeypatch):
    monkeypatch.setattr("display.server.saving.save_file.FORMAT", FORMAT + 1)
    storage, _ = opened(killed)
    storage.write({"move": b"0"})
    storage.close()
    with closing(sqlite3.connect(killed / "game.sqlite3")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (FORMAT + 1,)
