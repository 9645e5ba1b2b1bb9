"""A room with nobody in charge."""

from dataclasses import replace

import pytest

from engine.protocol.codec import decode
from engine.protocol.result import GameResult
from engine.protocol.topics import MOST_GUESTS
from engine.room.flow.kiosk import IDLE_AFTER
from engine.room.flow.rounds import LONGEST_HOLD
from engine.room.timers.demo import ABANDONED_AFTER
from tests.engine.room.examples import do
from tests.support.offers import offered
from tests.support.parties import gathered, names, owned


def kiosk(rules="everyone", **settings):
    room, *_ = gathered(0, rules, kiosk=True, pace=1, **{"rounds": 2, **settings})
    room.advance(30)
    assert (room.view.demo, room.view.phase) == (True, "playing")
    return room


def test_a_game_starts_by_itself_with_bots_for_company_and_no_host():
    room = kiosk()
    ann = room.join("Ann")
    room.advance(4)
    assert (room.view.host, room.picture.deadline - room.now) == (None, 6)
    assert names(room) == ["Ann", "Gizmo (easy)", "Widget (medium)"]
    assert room.send(ann, "settings", rounds=20)["error"] == "not_host"
    room.advance(6)
    assert (room.view.phase, room.view.demo, room.view.guessing) == ("playing", False, True)


def test_the_owner_keeps_the_hosts_powers_through_the_demo():
    room = kiosk()
    owner = owned(room)
    room.connection(owner, False)
    room.join("Ann")
    room.advance(600)
    room.connection(owner, True)
    assert (room.view.demo, room.you(owner).role) == (True, "audience")
    assert "settings.locked" in offered(room, owner)


@pytest.mark.parametrize("rules", ["everyone", "classic", "show"])
@pytest.mark.parametrize("awake", [True, False])
def test_a_guest_who_does_nothing_drops_out_and_the_demo_returns(rules, awake):
    room = kiosk(rules)
    ann = room.join("Ann")
    room.connection(ann, awake)
    room.advance(3 * IDLE_AFTER)
    assert (room.view.demo, room.you(ann).reason) == (True, "idle")


@pytest.mark.parametrize("rules", ["everyone", "party"])
def test_a_game_waits_only_so_long_for_a_guest_who_has_guessed_and_walked_off(rules):
    room = kiosk(rules)
    ann = room.join("Ann")
    while not room.view.guessing or room.view.demo:
        room.advance(1)
    assert room.send(ann, "guess", text="NO IDEA")["ok"]
    room.advance(5)
    room.connection(ann, False)
    room.advance(IDLE_AFTER - 1)
    assert not room.view.demo
    room.advance(2)
    assert (room.view.demo, room.you(ann).reason) == (True, "idle")


def test_a_short_turn_timer_does_not_keep_an_idle_guest_at_a_podium():
    room = kiosk("classic", turn_seconds=15)
    ann = room.join("Ann")
    room.advance(3 * IDLE_AFTER)
    assert (room.view.demo, room.you(ann).reason) == (True, "idle")


def test_after_a_restart_short_games_do_not_keep_a_guest_who_has_gone():
    room = kiosk("classic", rounds=1)
    room.join("Ann")
    room.restart()
    room.advance(3 * IDLE_AFTER)
    assert room.view.demo


def test_a_player_added_at_the_keyboard_late_in_a_game_is_not_idle_yet():
    room = kiosk(rounds=6)
    ann = room.join("Ann")
    for _ in range(40):
        room.advance(3)
        room.send(ann, "pick", letter=(room.view.pickable or "E")[0])
    assert room.operate("add_seat", name="Bo") is None
    room.advance(5)
    assert [you.name for you in room.picture.keyboard] == ["Bo"]


def test_a_kiosk_that_waits_for_next_moves_on_by_itself():
    room = kiosk("classic", hold=True)
    ann = room.join("Ann")
    while room.view.turn != room.you(ann).player or "solve" not in room.view.actions:
        room.advance(1)
    number = room.view.round
    do(room, ann, "solve", text=room.phrase)
    room.advance(LONGEST_HOLD / 2)
    assert room.view.round == number
    room.advance(LONGEST_HOLD / 2 + 15)
    assert room.view.round == number + 1


def test_someone_who_keeps_playing_gets_game_after_game():
    room = kiosk()
    ann = room.join("Ann")
    for _ in range(200):
        room.advance(3)
        if room.view.guessing:
            room.send(ann, "guess", text=room.phrase)
        room.send(ann, "pick", letter=(room.view.pickable or "E")[0])
    assert not room.view.demo
    assert sum(name.startswith("result/") for name in room.saved) >= 1
    assert len({view.game for view in room.states if view.round and not view.demo}) >= 2


def test_the_points_of_an_abandoned_game_are_recorded():
    room = kiosk()
    ann = room.join("Ann")
    room.advance(10)
    room.send(ann, "guess", text=room.phrase)
    points = room.you(ann).points
    room.send(ann, "leave")
    [result] = [decode(GameResult, v) for k, v in room.saved.items() if k.startswith("result/")]
    assert (room.view.demo, result.guests[0].name, result.guests[0].points) == (True, "Ann", points)


def test_a_flood_of_names_keeps_nobody_out_and_pushes_out_nobody_who_is_playing():
    room = kiosk()
    ann = room.join("Ann")
    room.advance(10)
    room.send(ann, "guess", text="a try")
    for number in range(MOST_GUESTS + 5):
        room.join(f"Name {number}")
    assert (room.you(room.join("Bo")).role, room.you(ann).role) == ("audience", "contestant")


def test_in_a_full_room_those_who_have_left_give_way_before_someone_who_has_just_come():
    room = kiosk()
    room.join("Ann")
    room.advance(10)
    for number in range(MOST_GUESTS - 1):
        client = room.join(f"Name {number}")
        do(room, client, "guess", text="a try")
        do(room, client, "leave")
    bo = room.join("Bo")
    room.join("Cy")
    do(room, bo, "guess", text="a try")


def test_a_partys_game_and_its_waiting_for_the_host_do_not_carry_over_to_a_kiosk():
    room, ann = gathered(1)
    do(room, ann, "settings", rules="show", rounds=2, hold=True, teams=2)
    room.setup = replace(room.setup, kiosk=True, demo=True)
    room.restart()
    assert (room.view.settings, room.view.host) == (room.setup.settings, None)


def test_under_the_plain_demo_a_strangers_settings_end_with_their_visit():
    room, *_ = gathered(0, demo=True, pace=1)
    ann = room.join("Ann")
    do(room, ann, "settings", rounds=12, turn_seconds=0, filter=False, teams=2, submissions=True)
    do(room, ann, "name_team", seat=0, name="Rude")
    do(room, ann, "submit", phrase="Something rude")
    room.restart()
    room.advance(ABANDONED_AFTER + 1)
    assert (room.view.demo, room.view.settings) == (True, room.setup.settings)
    room.advance(20)
    assert b"RUDE" not in b"".join(room.saved.values()).upper()


def test_the_finale_stays_up_for_its_whole_countdown():
    room = kiosk()
    ann = room.join("Ann")
    while room.view.phase != "over":
        room.advance(1)
        room.send(ann, "guess", text=room.phrase if room.view.guessing else "")
    room.advance(10)
    assert (room.view.phase, room.view.winners) == ("over", (room.you(ann).player,))
    room.advance(2)
    assert room.view.phase == "playing"


def test_a_strangers_settings_end_with_their_visit_even_if_others_stay():
    room, *_ = gathered(0, demo=True, pace=1)
    ann, _ = room.join("Ann"), room.join("Bo")
    do(room, ann, "settings", rounds=12, filter=False)
    room.send(ann, "leave")
    assert room.view.settings == room.setup.settings
