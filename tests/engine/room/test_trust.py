"""Power comes from the laptop, never from arriving first, typing fastest or waiting ten seconds."""

from dataclasses import replace

import pytest
from msgspec import structs

from engine import make_puzzle
from engine.room.timers.presence import GONE_HOME_AFTER, HOST_GRACE
from tests.engine.room.examples import do, example, refusal, scores, vote
from tests.support.offers import offer, offered
from tests.support.parties import gathered, owned, solve, started, up
from tests.support.table import PUZZLES

SECRETS = [make_puzzle(f"SECRET {word}") for word in ("ONE", "TWO", "SIX", "TEN", "END", "MAP")]


def with_a_stand_in(guests=3, **options):
    room, ann, *others = started(guests, turn_seconds=0, **options)
    do(room, ann, "pass")
    room.connection(ann, False)
    room.advance(HOST_GRACE + 1)
    assert room.view.host == "p2"
    return room, ann, *others


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("adjust", {"seat": 1, "amount": 1000}),
        ("end", {}),
        ("skip_puzzle", {}),
        ("undo", {}),
        ("settings", {"locked": True}),
        ("remove", {"player": "p3"}),
        ("make_host", {"player": "p2"}),
        ("add_bot", {}),
    ],
)
def test_a_stand_in_cannot_do_what_only_the_host_may(type, fields):
    room, _, bo, _ = with_a_stand_in()
    assert refusal(room, bo, type, **fields) == "not_host"
    assert room.you(bo).standing_in


def test_a_stand_in_keeps_play_moving_and_answers_other_guests_claims():
    room, _, bo, _ = with_a_stand_in()
    for type in ("pause", "resume", "skip_turn"):
        do(room, bo, type)
    new = room.new_client()
    do(room, new, "claim", name="Chidi")
    do(room, bo, "approve", player="p3")
    assert room.you(new).name == "Chidi"


@pytest.mark.parametrize("away", [HOST_GRACE * 3, GONE_HOME_AFTER * 2])
def test_no_guest_gives_away_the_hosts_place(away):
    room, ann, bo = with_a_stand_in(2)
    second_tab = room.new_client()
    do(room, second_tab, "claim", name="Ann")
    room.advance(away)
    assert refusal(room, bo, "approve", player="p1") == "not_now"
    assert (second_tab in room.told, room.you(ann).role) == (False, "contestant")


def test_a_stranger_who_types_the_hosts_name_needs_approval_even_with_nobody_to_ask():
    room, ann = gathered(1, locked=False)
    do(room, ann, "add_seat", name="Gran")
    do(room, ann, "settings", locked=True)
    room.connection(ann, False)
    stranger = room.new_client()
    do(room, stranger, "claim", name="Ann")
    room.advance(GONE_HOME_AFTER - 1)
    assert (stranger in room.told, room.you(ann).role) == (False, "contestant")


def test_a_host_who_has_gone_passes_it_on_whole_and_gets_it_back():
    room, ann, bo, chidi = with_a_stand_in()
    room.advance(GONE_HOME_AFTER)
    do(room, bo, "adjust", seat=1, amount=100)
    assert refusal(room, bo, "remove", player="p1") == "not_host"
    do(room, bo, "make_host", player="p3")
    room.restart()
    room.connection(ann, True)
    assert (room.view.host, refusal(room, chidi, "end")) == ("p1", "not_host")


def test_make_host_hands_the_role_over_for_good():
    room, ann, bo = gathered()
    do(room, ann, "make_host", player="p2")
    room.restart()
    for client in (ann, bo):
        room.connection(client, True)
    assert (room.view.host, refusal(room, ann, "start")) == ("p2", "not_host")


def test_the_host_cannot_remove_themself():
    room, ann, _ = gathered(locked=False)
    assert refusal(room, ann, "remove", player="p1") == "not_now"


def test_a_host_who_is_no_owner_sees_only_the_list_that_the_owner_chose():
    room, *_ = gathered(0)
    room.setup = replace(room.setup, lists={"shower": SECRETS, "quiz": PUZZLES})
    room.restart()
    room.operate("settings", packs=["quiz"])
    ann = room.join("Ann")
    assert refusal(room, ann, "settings", packs=["shower"]) == "bad_command"
    do(room, ann, "settings", packs=["rehearsal"])
    [packs] = offer(room, ann, "settings.packs").inputs
    assert [choice.value for choice in packs.choices] == ["quiz", "rehearsal"]
    assert "shower" not in repr([room.states, room.messages])
    do(room, owned(room), "settings", packs=["shower"])


def test_a_playing_host_who_reads_a_guests_puzzle_sits_it_out():
    room, ann, bo, chidi = gathered(3, "everyone", submissions=True)
    do(room, bo, "submit", phrase="Bo was here")
    do(room, ann, "read_puzzle", number=1)
    assert "BO WAS HERE" in offer(room, ann, "allow_puzzle").note
    do(room, ann, "allow_puzzle", number=1)
    do(room, ann, "start")
    assert [refusal(room, each, "guess", text="Bo was here") for each in (ann, chidi)] == [
        "not_now",
        None,
    ]
    assert scores(room, ann, chidi) == [0, 3000]


def test_a_presenter_who_has_seen_a_guests_puzzle_cannot_then_play_it():
    room, ann, _ = gathered(submissions=True)
    presenter = owned(room)
    do(room, ann, "submit", phrase="Ann was here")
    assert "ANN WAS HERE" in offer(room, presenter, "allow_puzzle").note
    do(room, presenter, "allow_puzzle", number=1)
    do(room, presenter, "play", name="Olga")
    do(room, presenter, "start")
    assert (up(room), room.you(presenter).sits_out) == ("Bo", True)


def test_an_owner_who_opens_the_list_in_mid_game_is_announced_and_stops_scoring():
    room, ann, bo = started()
    owned(room, ann)
    room.room.add_pack("for next time", SECRETS)
    room.room.show_list(ann, "for next time")
    room.drain()
    assert not room.view.answers_seen
    room.room.show_list(ann, "rehearsal")
    room.drain()
    room.restart()
    room.connection(bo, True)
    assert (room.view.answers_seen, up(room)) == (True, "Bo")
    solve(room)
    assert (up(room), "guess" in offered(room, ann)) == ("Bo", False)
    do(room, ann, "end")
    do(room, ann, "start")
    assert (room.view.answers_seen, room.you(ann).sits_out) == (False, False)


def test_tabs_that_join_in_mid_puzzle_buy_no_votes_and_no_verdicts():
    room, *people = example(3, "everyone")
    tabs = [room.join(f"Tab {number}") for number in range(6)]
    do(room, tabs[0], "guess", text=room.phrase)
    do(room, tabs[1], "guess", text="not this")
    right, wrong = (
        structs.replace(room.you(tab), player="", name="", face=0, guess="") for tab in tabs[:2]
    )
    assert structs.replace(right, seat=None, role=None, offers=(), help=()) == structs.replace(
        wrong, seat=None, role=None, offers=(), help=()
    )
    vote(room, dict.fromkeys(people, "T") | dict.fromkeys(tabs, "N"))
    assert (room.view.called[0], room.view.crowd.solved) == ("T", 0)
    for person in people:
        do(room, person, "guess", text=room.phrase)
    assert scores(room, *tabs[:2]) == [3100, 100]
    room.settle()
    do(room, tabs[1], "guess", text=room.phrase)
    assert room.you(tabs[1]).solved


def test_nobody_becomes_host_of_a_public_room_by_arriving_first():
    room, ann, bo = gathered(public=True)
    assert (room.view.host, refusal(room, ann, "start")) == (None, "not_host")
    assert room.operate("make_host", player="p2") is None
    room.connection(bo, False)
    room.advance(GONE_HOME_AFTER * 2)
    assert (room.you(ann).standing_in, refusal(room, ann, "add_bot")) == (True, "not_host")


def test_play_waits_while_the_link_is_down():
    room, ann, _ = started()
    room.room.set_cut_off(True)
    room.advance(600)
    assert (up(room), refusal(room, ann, "spin")) == ("Ann", "paused")
    room.room.set_cut_off(False)
    do(room, ann, "spin")
