"""Becoming an owner, and an owner who plays or is the compere."""

from engine.room.parts.access import INVITE_SECONDS
from engine.room.timers.presence import HOST_GRACE
from tests.support.offers import offered
from tests.support.parties import (
    gathered,
    owned,
    solve,
    started,
)
from tests.support.rehearsal import OWNER_KEY


def test_the_owner_is_host_whoever_joined_first_and_even_while_asleep():
    room, ann, bo = gathered()
    owned(room, bo)
    room.restart()
    room.connection(ann, True)
    room.advance(HOST_GRACE * 3)
    assert (room.view.host, room.send(ann, "start")["error"]) == ("p2", "not_host")


def test_the_owners_key_is_never_sent_and_a_wrong_one_changes_nothing():
    room, ann, bo = gathered()
    assert room.send(ann, "invite_owner")["error"] == "not_owner"
    room.operate("invite_owner")
    for _ in range(9):
        assert room.send(bo, "own", code="wrong")["error"] == "bad_code"
    assert room.view.inviting
    owned(room, ann)
    assert OWNER_KEY not in repr([room.states, room.messages, room.picture, room.saved])
    assert (room.room.is_owner(ann), room.room.is_owner(bo)) == (True, False)


def test_a_phone_becomes_an_owner_only_when_the_laptop_confirms_its_code():
    room, ann, bo, chidi = gathered(3)
    assert room.send(bo, "own")["error"] == "bad_code"
    room.operate("invite_owner")
    for quick in (bo, chidi):
        assert room.send(quick, "own")["ok"]
    codes = {to: m.code for to, m in room.messages if getattr(m, "type", "") == "claim"}
    assert not room.room.is_owner(bo)
    assert room.send(ann, "approve_owner", code=codes[bo])["error"] == "not_owner"
    assert room.operate("approve_owner", code=codes[chidi]) is None
    assert (room.room.is_owner(bo), room.room.is_owner(chidi)) == (False, True)
    assert not room.view.inviting
    assert room.operate("approve_owner", code=codes[bo]) == "Nobody is asking for that place."


def test_a_one_time_key_works_once_and_not_for_long():
    room, ann, bo = gathered()
    key = room.room.one_time_key()
    assert room.send(ann, "own", code=key)["ok"]
    assert room.send(bo, "own", code=key)["error"] == "bad_code"
    key = room.room.one_time_key()
    room.advance(INVITE_SECONDS)
    assert room.send(bo, "own", code=key)["error"] == "bad_code"


def test_a_compere_is_never_seated_or_scored_and_the_tv_says_when_they_see_answers():
    room, ann, _ = gathered()
    compere = owned(room)
    room.send(compere, "settings", teams=2)
    room.send(compere, "start")
    assert (room.you(compere).seat, room.you(compere).answers) == (None, None)
    assert not {"guess", "pick", "sit"} & set(offered(room, compere))
    assert room.send(ann, "show_answers")["error"] == "not_owner"
    room.send(compere, "show_answers")
    answers = room.you(compere).answers
    assert (answers.phrase, room.view.answers_seen) == (room.phrase, True)
    solve(room)
    assert room.phrase == answers.next_phrase


def test_an_owner_who_plays_moves_to_a_new_phone_with_the_code_and_nobody_else_can():
    room, *_ = gathered(0)
    old, stranger = owned(room, name="Olga"), room.new_client()
    room.connection(old, False)
    room.send(stranger, "claim", name="Olga")
    room.advance(60)
    new = owned(room, name="Olga")
    assert (room.you(new).seat, room.you(new).owner) == (0, True)
    assert (room.you(old).reason, room.you(stranger).reason) == ("moved", "denied")


def test_an_owner_who_types_a_sleeping_guests_name_does_not_take_their_place():
    room, ann, _ = started()
    room.connection(ann, False)
    reply = room.send(room.new_client(), "own", code=OWNER_KEY, name="Ann")
    assert (reply["error"], room.you(ann).seat) == ("name_taken", 0)


def test_a_new_owner_is_announced_and_the_tv_can_sign_every_owner_out():
    room, _, bo = gathered()
    compere = owned(room)
    room.send(owned(room, bo), "leave")
    assert room.view.notice.text == "Another browser can now manage the game"
    room.operate("forget_owners")
    assert (room.room.is_owner(bo), room.room.is_owner(compere), room.view.host) == (
        False,
        False,
        "p1",
    )
