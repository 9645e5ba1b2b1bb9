"""Whatever has happened to a save, the board opens it whole or sets it aside."""

import random
import shutil
from pathlib import Path

import pytest

from display.server.saving.reopening import open_room
from display.server.saving.results import ResultFiles
from tests.display.server.saving.support import opened
from tests.support.parties import solve, started

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(scope="module")
def party():
    rehearsal, *_ = started()
    solve(rehearsal)
    return rehearsal


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda handle: None)


def flips(data, count):
    """Copies with one bit flipped. A third are in the header and the schema, which are small."""
    chance = random.Random(1)
    used = [at for at, byte in enumerate(data) if byte]
    schema = data.find(b"CREATE TABLE")
    small = [*range(110), *range(schema - 30, schema + 80)] if schema > 0 else used
    for number in range(count):
        damaged = bytearray(data)
        damaged[chance.choice(used if number % 3 else small)] ^= 1 << chance.randrange(8)
        yield bytes(damaged)


def reopened(party, folder, fresh=False):
    """The room once it has saved itself, and what was said."""
    storage, said = opened(folder)
    room = open_room(party.setup, storage, party.now, fresh=fresh)
    storage.write(room.drain().changes)
    room.picture(), room.private_messages()
    storage.close()
    assert storage.warning is None
    return room, said


@pytest.mark.parametrize("piece", ["", "-wal", "-moves", "-count"])
def test_a_flipped_bit_never_gives_a_different_game_unannounced(party, tmp_path, piece):
    storage, _ = opened(tmp_path / "saved")
    storage.relabel("KWRT", 8484)
    storage.write(party.saved)
    if piece:  # As a kill leaves it.
        storage.sync()
        storage.write({"rev": party.saved["rev"]})
        shutil.copytree(tmp_path / "saved", tmp_path / "sound")
    storage.close()
    sound = tmp_path / ("sound" if piece else "saved")
    name = f"game.sqlite3{piece}"
    whole = reopened(party, shutil.copytree(sound, tmp_path / "whole"))[0].view
    for number, data in enumerate(flips((sound / name).read_bytes(), 12 if piece else 120)):
        folder = shutil.copytree(sound, tmp_path / str(number))
        (folder / name).write_bytes(data)
        room, said = reopened(party, folder)
        # A flip in the label can make the party seem long over, and its game is then recorded.
        is_told = said or ResultFiles(folder).read()[0]
        assert is_told or (room.view.players, room.view.board) == (whole.players, whole.board)


@pytest.mark.parametrize("fresh", [False, True])
def test_a_save_with_no_checksum_opens_or_is_set_aside(party, tmp_path, fresh):
    for number, data in enumerate(flips((FIXTURES / "format-2.sqlite3").read_bytes(), 45)):
        (folder := tmp_path / str(number)).mkdir()
        (folder / "game.sqlite3").write_bytes(data)
        _, said = reopened(party, folder, fresh)
        assert bool(said) == (folder / "set-aside-1-game.sqlite3").exists()
