"""The helping hand: an extra letter and a spelling check, which only that guest's phone shows."""

import pytest

from engine.protocol.codec import encode
from tests.engine.room.examples import LONG, do, example, refusal, vote

ONE_SLIP, TWO_SLIPS = "BETTER LATE THEN NEVER", "BETER LATE THEN NEVER"


def helped(rules, **options):
    """Bo has a helping hand, and Ann has not."""
    return example(2, rules, before=lambda room: room.operate("extra_time", player="p2"), **options)


def test_they_see_one_more_letter_than_the_room_as_the_room_catches_up():
    room, ann, bo = helped("everyone")
    assert (room.you(ann).hint, room.you(bo).hint.board) == (None, "B_____ ____ ____ _____")
    vote(room, {ann: "B", bo: "B"})
    assert room.view.board == "B_____ _A__ __A_ _____"
    assert room.you(bo).hint.board == "BE__E_ _A_E __A_ _E_E_"
    room.restart()
    do(room, bo, "join")
    assert room.you(bo).hint.board == "BE__E_ _A_E __A_ _E_E_"
    do(room, ann, "usual_time", player="p2")
    assert room.you(bo).hint is None


def test_the_next_letter_does_not_come_before_the_tv_has_turned_this_one():
    room, ann, bo = helped("classic")
    do(room, ann, "spin")
    room.settle()
    do(room, ann, "call", letter="B")
    assert ("B" in room.view.board, "E" in room.you(bo).hint.board) == (False, False)


@pytest.mark.parametrize("kind", ["bluff", "wager"])
def test_there_is_no_letter_while_the_round_covers_the_tiles(kind):
    def help_bo(room):
        assert room.operate("extra_time", player="p2") is None

    room, _, bo, _ = example(3, "everyone", before=help_bo, changes={"order": (kind,)})
    assert (room.view.round_kind, room.you(bo).hint) == (kind, None)


def test_one_slip_costs_them_no_try_and_two_slips_do():
    room, ann, bo = helped("everyone")
    assert refusal(room, bo, "guess", text=ONE_SLIP) == "check_spelling"
    do(room, bo, "guess", text=TWO_SLIPS)
    do(room, ann, "guess", text=ONE_SLIP)
    assert [(room.you(c).tries, room.you(c).wrong) for c in (ann, bo)] == [(2, True)] * 2
    do(room, bo, "guess", text=LONG)
    assert room.you(bo).solved


def test_one_slip_at_a_podium_keeps_the_turn_and_the_room_sees_nothing():
    room, ann, bo = helped("classic")
    do(room, ann, "pass")
    room.settle()
    before = encode(room.states)
    assert refusal(room, bo, "solve", text=ONE_SLIP) == "check_spelling"
    assert (encode(room.states), room.view.turn) == (before, "p2")


def test_it_cannot_be_used_to_learn_that_the_wrong_answer_on_the_tv_is_near():
    room, ann, bo = helped("classic")
    do(room, ann, "solve", text=ONE_SLIP)
    room.settle()
    do(room, bo, "solve", text=ONE_SLIP.lower())


def test_nothing_of_it_shows_on_the_tv_for_a_keyboard_player():
    def add(room):
        assert room.operate("add_seat", name="Kit") is None
        assert room.operate("extra_time", player="p2") is None

    room, _ = example(1, "everyone", before=add)
    assert room.operate("guess", player="p2", text=ONE_SLIP) is None
    assert [(you.hint, you.tries) for you in room.picture.keyboard] == [(None, 2)]


@pytest.mark.parametrize(("kind", "seconds"), [("bluff", 90), ("race", 108)])
def test_the_room_keeps_its_extra_time_if_their_phone_locks(kind, seconds):
    def help_bo(room):
        assert room.operate("extra_time", player="p2") is None

    room, ann, bo, _ = example(3, "everyone", before=help_bo, changes={"order": (kind,)})
    step = room.view.step
    room.advance(50)
    room.connection(bo, False)
    room.advance(seconds - 60)
    do(room, ann, "join")
    assert (room.view.step, room.view.timer and room.view.timer.seconds) == (step, seconds)
