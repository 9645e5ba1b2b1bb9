"""A phone locks itself after half a minute, so a sleeping phone is the usual case."""

import pytest

from engine import house_rules
from tests.support.parties import at_the_bonus_round, started, up
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES


def test_with_no_timer_a_sleeping_phone_has_thirty_seconds():
    room, ann, bo = started(turn_seconds=0)
    room.connection(bo, False)
    room.advance(100)
    room.send(ann, "pass")
    room.advance(29.9)
    assert (up(room), room.view.line) == ("Bo", "Bo, it's your turn: wake your phone!")
    room.advance(0.2)
    assert up(room) == "Ann"


def test_a_phone_that_has_been_back_gets_its_whole_turn_again():
    room, ann, bo = started()
    room.connection(bo, False)
    room.send(ann, "pass")
    room.advance(46)
    room.connection(bo, True)
    room.connection(bo, False)
    room.send(ann, "pass")
    room.advance(44)
    assert up(room) == "Bo"


def test_the_bonus_round_waits_for_its_finalist():
    room, ann, _ = at_the_bonus_round()
    for letter in "BCD":
        room.send(ann, "call", letter=letter)
    room.send(ann, "buy", letter="U")
    room.advance(5)
    room.connection(ann, False)
    room.advance(200)
    room.connection(ann, True)
    assert (room.view.round_kind, room.view.timer.left) == ("bonus", 25)


def test_a_finalist_who_slept_through_their_last_turn_still_gets_the_bonus_round():
    room, ann, bo = started(2, house_rules("order = ['standard', 'bonus']"))
    room.send(ann, "adjust", seat=0, amount=9000)
    room.connection(ann, False)
    room.advance(46)
    room.send(bo, "solve", text=room.phrase)
    room.advance(100)
    assert (room.view.round_kind, up(room), room.view.picks) == ("bonus", "Ann", ())


def test_teammates_who_come_and_go_cannot_stretch_a_decision():
    room, ann, _, chidi, _ = started(4, teams=2)
    for sleeper, waker in [(ann, chidi), (chidi, ann)] * 3:
        room.send(waker, "join")
        room.send(sleeper, "away")
        room.advance(8.5)
    assert up(room) == "Blue Triangles"


def test_a_sleeping_teammate_keeps_their_place_in_the_rotation_until_they_miss_it():
    room, ann, bo, chidi, dee = started(4, teams=2)
    room.connection(chidi, False)
    room.send(ann, "pass")
    room.send(bo, "pass")
    assert room.view.players[0].up == "Chidi"
    room.advance(23)
    room.send(ann, "pass")
    room.send(dee, "pass")
    assert room.view.players[0].up == "Ann"


@pytest.mark.parametrize("seconds", [1, 2])
def test_bots_are_not_held_to_the_turn_timer(seconds):
    def solves(_):
        return {"type": "solve", "text": room.phrase}

    room, ann = started(1, bots=1, pace=1, turn_seconds=seconds, think=solves)
    room.send(ann, "pass")
    room.advance(7)
    assert room.view.players[1].round_points == 2000


def test_an_idle_table_pauses_and_anyone_can_resume_it():
    room, *_, eve = started(5)
    room.advance(10_000)
    assert (room.view.paused, up(room)) == (True, "Ann")
    assert room.view.line == "Paused, since nobody is playing"
    assert room.send(eve, "resume")["ok"]
    room.advance(46)
    assert (room.view.paused, up(room)) == (False, "Bo")


def test_only_the_host_can_end_the_hosts_pause():
    room, ann, bo = started()
    room.send(ann, "pause")
    assert room.send(bo, "resume")["error"] == "not_host"


def test_the_host_can_give_one_player_more_time():
    room, ann, _ = started()
    room.send(ann, "extra_time", player="p2")
    assert room.view.timer.seconds == 45
    room.send(ann, "pass")
    room.restart()
    room.connection(ann, True)
    assert room.view.timer.seconds == 90


def test_a_phone_that_returns_before_it_is_missed_learns_the_time_left():
    room = Rehearsal(PUZZLES, "classic", turn_seconds=45)
    ann, _ = room.join("Ann"), room.join("Bo")
    room.send(ann, "start")
    room.settle()
    room.advance(8)
    room.send(ann, "join")
    assert 36 < room.view.timer.left <= 37
