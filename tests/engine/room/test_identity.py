"""Removing, locking, claiming and names: a guest is always told why, and keeps what is theirs."""

import pytest

from engine.protocol.private import Claiming
from engine.room.timers.presence import GONE_HOME_AFTER, HOST_GRACE
from tests.support.offers import offer
from tests.support.parties import gathered, names, solve, started, totals


def code_on(room, client):
    return [m.code for to, m in room.messages if to == client and isinstance(m, Claiming)][-1]


def reload(room, client):
    room.told.pop(client, None)
    room.connection(client, True)
    room.send(client, "join")
    return room.told.get(client)


def test_a_removed_guest_is_told_so_even_after_a_reload_and_a_restart():
    room, ann, bo = started()
    room.send(ann, "remove", player="p2")
    assert room.you(bo).reason == "removed"
    room.restart()
    assert reload(room, bo).status == "The host removed you from the game."
    assert room.send(bo, "join", name="Bo")["ok"]


def test_leaving_moving_and_being_denied_are_told_apart():
    room, ann, bo, chidi = started(3)
    new, other = room.new_client(), room.new_client()
    room.send(chidi, "leave")
    room.send(new, "claim", name="Bo")
    room.send(other, "claim", name="Bo")
    room.send(ann, "approve", player="p2", code=code_on(room, new))
    room.restart()
    assert [reload(room, each).reason for each in (chidi, bo, other)] == ["left", "moved", "denied"]
    assert reload(room, new).seat == 1


def test_a_guest_who_is_kept_out_cannot_return_by_phone_or_by_name():
    room, ann, bo = gathered()
    room.send(ann, "ban", player="p2")
    room.restart()
    assert room.send(bo, "join", name="Someone")["error"] == "kept_out"
    assert room.send(room.new_client(), "join", name="BO")["error"] == "kept_out"
    assert room.send(bo, "claim", name="Ann")["error"] == "kept_out"
    room.operate("unban")
    assert room.send(bo, "join", name="Bo")["ok"]


def test_a_new_phone_can_ask_for_its_seat_in_a_locked_room():
    room, ann, _ = started(locked=False)
    room.send(ann, "settings", locked=True)
    new = room.new_client()
    assert room.send(new, "join", name="Bo")["error"] == "name_taken"
    room.send(new, "claim", name="Bo")
    room.send(ann, "approve", player="p2")
    assert room.you(new).seat == 1


@pytest.mark.parametrize("how", ["leave", "away"])
def test_a_locked_room_that_everyone_has_left_opens(how):
    room, ann, bo = started()
    room.send(ann, "settings", locked=True)
    for client in (ann, bo):
        room.send(client, how)
    room.restart()
    room.advance(GONE_HOME_AFTER + 1 if how == "away" else 0)
    assert room.you(room.join("Zed")).menu


def test_a_strangers_claim_does_not_block_the_owners_and_the_host_can_tell_them_apart():
    room, ann, _ = started()
    stranger, real = room.new_client(), room.new_client()
    for client in (stranger, real):
        assert room.send(client, "claim", name="Bo")["ok"]
    code = code_on(room, real)
    assert code != code_on(room, stranger)
    assert offer(room, ann, f"approve.{code}").note == (
        f"A phone showing the code {code} asks to play as Bo, whose own phone is still connected."
    )
    assert room.send(ann, "approve", player="p2")["error"] == "not_now"


def test_a_claim_survives_a_restart_and_can_be_withdrawn():
    room, ann, _ = started()
    new = room.new_client()
    room.send(new, "claim", name="Bo")
    code = code_on(room, new)
    room.restart()
    room.messages.clear()
    assert (reload(room, new), code_on(room, new)) == (None, code)
    assert [claim.code for claim in reload(room, ann).menu.claims] == [code]
    room.send(new, "withdraw")
    assert room.you(ann).menu.claims == ()


def test_only_the_laptop_moves_a_lone_hosts_place_to_another_phone():
    room, ann = started(1, bots=2)
    new = room.new_client()
    room.connection(ann, False)
    room.send(new, "claim", name="Ann")
    room.advance(60)
    assert new not in room.told
    assert room.operate("approve", player=room.you(ann).player) is None
    assert (room.you(new).seat, bool(room.you(new).menu)) == (0, True)


@pytest.mark.parametrize("type", ["remove", "ban", "rename"])
def test_a_stand_in_has_no_power_over_the_host(type):
    room, ann, bo = started()
    solve(room)
    room.connection(ann, False)
    room.advance(HOST_GRACE + 1)
    assert room.send(bo, type, player="p1", name="Gone")["ok"] is False
    assert (names(room), totals(room)) == (["Ann", "Bo"], [2000, 0])


@pytest.mark.parametrize("name", ["Ann\u200b", "Аnn", "A\u00adnn", "Free seat", "red circles"])
def test_a_name_that_looks_like_another_on_the_tv_is_refused(name):
    room, _ = gathered(1)
    assert room.send(room.new_client(), "join", name=name)["error"] in ("name_taken", "bad_name")


@pytest.mark.parametrize("name", ["Kike", "Anuš", "Team 455", "👩‍👩‍👧", "علی\u200cرضا"])
def test_a_real_name_is_kept_whole(name):
    room, _ = gathered(1)
    assert room.you(room.join(name)).name == name


def test_the_filter_does_not_overrule_a_name_that_the_host_types():
    room, ann, _ = gathered()
    assert room.send(ann, "rename", player="p2", name="Shit")["ok"]


def test_rejoining_under_a_new_name_takes_it_or_says_why_not():
    room, ann, bo = started()
    room.send(bo, "leave")
    room.send(bo, "join", name="Bob")
    room.send(ann, "join", name="Anna")
    assert names(room) == ["Ann", "Bob"]
    assert room.you(ann).news.text == "You are already here as Ann. The host can rename you."


def test_a_stand_in_cannot_approve_their_own_claim():
    room, ann, bo = gathered()
    room.send(bo, "stand")
    room.connection(ann, False)
    room.advance(HOST_GRACE + 1)
    room.send(bo, "claim", name="Ann")
    assert room.send(bo, "approve", player="p1")["error"] == "not_now"
