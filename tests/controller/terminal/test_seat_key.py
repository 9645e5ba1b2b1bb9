import os

import pytest

from controller.join_url import locate
from controller.terminal.seat_key import SeatKey
from engine.protocol.topics import CLIENT_ID

VENUE = locate("mqtt://127.0.0.1:9/KWRT")


def test_the_same_board_and_name_give_the_same_id(tmp_path):
    assert SeatKey(VENUE, "Ann", tmp_path).client_id == SeatKey(VENUE, " ann", tmp_path).client_id


def test_another_name_room_or_board_never_learns_the_id(tmp_path):
    others = [locate("mqtt://127.0.0.1:9/ABCD"), locate("mqtt://127.0.0.1:10/KWRT")]
    guests = [(VENUE, "Ann"), (VENUE, "../Bo"), *((venue, "Ann") for venue in others)]
    assert len({SeatKey(*guest, tmp_path).client_id for guest in guests}) == 4


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_only_its_owner_can_read_the_key(tmp_path):
    SeatKey(VENUE, "Ann", tmp_path)
    assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600]


def test_a_damaged_key_is_replaced(tmp_path):
    SeatKey(VENUE, "Ann", tmp_path)
    next(tmp_path.iterdir()).write_bytes(b"\xff junk")
    assert CLIENT_ID.fullmatch(SeatKey(VENUE, "Ann", tmp_path).client_id)


def test_a_key_that_cannot_be_saved_still_plays(tmp_path):
    (tmp_path / "file").touch()
    key = SeatKey(VENUE, "Ann", tmp_path / "file" / "seats")
    assert CLIENT_ID.fullmatch(key.client_id)
    assert not key.saved
    assert not key.taken_over()


def test_the_later_of_two_terminals_has_the_seat(tmp_path):
    earlier, later = SeatKey(VENUE, "Ann", tmp_path), SeatKey(VENUE, "Ann", tmp_path)
    assert earlier.taken_over()
    assert not later.taken_over()
