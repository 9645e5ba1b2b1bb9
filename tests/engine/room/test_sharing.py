"""Several guests on one device."""

import pytest

from engine.room.commands.sharing import MOST_ADDED
from engine.room.timers.presence import GONE_HOME_AFTER
from tests.engine.room.examples import LONG, do, example, refusal
from tests.support.offers import offered
from tests.support.parties import gathered, names, owned


def add(room, client, *guests):
    replies = [room.send(client, "add_guest", name=name) for name in guests]
    assert all(reply["ok"] for reply in replies), replies
    return [reply["player"] for reply in replies]


def as_(room, client, player, type, **fields):
    return room.send(client, type, **fields, **{"as": player})


def on_device(room, client):
    you = room.you(client)
    return {guest.name: guest for guest in (you, *you.added)}


def awake(room):
    return {guest.name for guest in room.picture.guests if guest.present}


def shared_game(rules="everyone", **options):
    """Ann is host. Bo's tablet also has Cy (p3) and Di (p4)."""

    def share(room):
        assert room.operate("allow_sharing", player="p2") is None
        add(room, next(c for c, you in room.told.items() if you.name == "Bo"), "Cy", "Di")

    return example(2, rules, before=share, **options)


def ordinary_game(**options):
    return example(2, "everyone", **options)


def test_only_the_host_and_those_whom_the_host_allows_can_add_a_guest():
    room, ann, bo = gathered()
    assert add(room, ann, "Gran") == ["p3"]
    assert refusal(room, bo, "add_guest", name="Cy") == "not_host"
    assert "add_guest" not in offered(room, bo)
    do(room, ann, "allow_sharing", player="p2")
    add(room, bo, "Cy")
    assert names(room) == ["Ann", "Bo", "Gran", "Cy"]
    assert as_(room, bo, "p4", "add_guest", name="Di")["error"] == "not_host"
    do(room, ann, "forbid_sharing", player="p2")
    assert refusal(room, bo, "add_guest", name="Di") == "not_host"
    assert list(on_device(room, bo)) == ["Bo", "Cy"]


def test_an_added_name_is_checked_as_if_it_had_joined_and_a_lock_stops_all_but_the_host():
    room, ann, bo, _ = gathered(3)
    do(room, ann, "allow_sharing", player="p2")
    do(room, ann, "ban", player="p3")
    errors = [refusal(room, bo, "add_guest", name=name) for name in ("ann", "shit", "Chidi", " ")]
    assert errors == ["name_taken", "bad_name", "kept_out", "bad_name"]
    do(room, ann, "settings", locked=True)
    assert refusal(room, bo, "add_guest", name="Di") == "room_locked"
    add(room, ann, *(f"Pupil {number}" for number in range(MOST_ADDED)))
    assert refusal(room, ann, "add_guest", name="Di") == "room_full"


@pytest.mark.parametrize("player", ["p1", "p3", "p99", ""])
def test_a_device_acts_for_nobody_else_even_if_it_is_the_hosts(player):
    room, ann, bo = shared_game()
    sender = bo if player == "p1" else ann
    assert as_(room, sender, player, "guess", text=LONG)["error"] == "not_your_guest"
    assert not room.picture.solvers


def test_each_guest_has_their_own_picks_tries_and_points():
    room, ann, bo = shared_game()
    assert as_(room, bo, "p3", "guess", text="NOT IT")["player"] == "p3"
    assert as_(room, bo, "p4", "guess", text=LONG)["ok"]
    room.advance(10)
    room.settle()
    for player, letter in (("p2", "Z"), ("p3", "T")):
        assert as_(room, bo, player, "pick", letter=letter)["ok"]
    do(room, ann, "pick", letter="T")
    assert as_(room, bo, "p4", "pick", letter="T")["ok"]
    room.settle()
    here = on_device(room, bo)
    assert [(you.tries, you.solved) for you in here.values()] == [(3, False), (2, False), (0, True)]
    assert (here["Bo"].points, here["Cy"].points) == (0, room.you(ann).points)
    assert here["Cy"].points > 0


def test_an_added_guest_takes_their_turn_and_the_hosts_commands_stay_the_hosts():
    room, ann = gathered(1)
    (gran,) = add(room, ann, "Gran")
    assert as_(room, ann, gran, "start")["ok"]
    assert as_(room, ann, gran, "spin")["error"] == "not_your_turn"
    do(room, ann, "pass")
    assert refusal(room, ann, "spin") == "not_your_turn"
    assert as_(room, ann, gran, "solve", text=room.phrase)["ok"]
    assert [player.total for player in room.view.players] == [0, 2000]


def test_a_presenter_taps_in_for_four_teams_that_have_no_device():
    (room,) = gathered(0, "classic", teams=4)
    teacher = owned(room)
    teams = add(room, teacher, "Owls", "Bats", "Cats", "Ants")
    do(room, teacher, "start")
    for team in teams[:3]:
        assert as_(room, teacher, team, "pass")["ok"]
    assert as_(room, teacher, teams[3], "solve", text=f"{room.phrase}S")["ok"]
    assert [o.place for o in room.you(teacher).offers if o.type == "accept"] == ["menu"]
    do(room, teacher, "accept")
    assert [(p.up, p.total) for p in room.view.players][2:] == [("Cats", 0), ("Ants", 2000)]


def at_the_picks():
    room, ann, bo = shared_game()
    room.advance(10)
    room.settle()
    assert room.view.step == "pick"
    return room, ann, bo


def test_each_guest_on_a_device_gets_the_steps_time_after_the_one_before():
    room, _, bo = at_the_picks()
    for player in ("p2", "p3", "p4"):
        room.advance(11)
        assert as_(room, bo, player, "pick", letter="T")["ok"]


def test_a_device_that_is_idle_or_keeps_changing_one_pick_does_not_hold_up_the_room():
    room, _, bo = at_the_picks()
    assert room.view.timer.seconds == 24
    while room.view.step == "pick":
        assert room.view.timer.seconds <= 3 * 12
        do(room, bo, "pick", letter="T")
        room.advance(5)


def test_those_whom_the_device_did_not_reach_last_time_are_still_waited_for():
    room, ann, bo = at_the_picks()
    for waits in (30, 11):
        while room.view.step != "pick":
            room.advance(1)
        letter = room.view.pickable[-1]
        for client in (ann, bo):
            do(room, client, "pick", letter=letter)
        room.advance(waits)
    assert as_(room, bo, "p3", "pick", letter=letter)["ok"]


@pytest.mark.parametrize(("solvers", "spins"), [((), 1), (("p7", "p8", "p9"), 3)])
def test_all_play_goes_on_while_a_device_is_passed_from_one_solver_to_the_next(solvers, spins):
    def share(room):
        add(room, next(c for c, you in room.told.items() if you.name == "Ann"), "Jo", "Kim", "Lu")

    room, ann, *others = example(6, "everyone", before=share)
    for client in (ann, *others):
        do(room, client, "guess", text=LONG)
    first, waiting = room.view.spin_number, list(solvers)
    while room.view.guessing:
        if waiting and room.view.spin_number - first > len(solvers) - len(waiting):
            assert as_(room, ann, waiting.pop(), "guess", text=LONG)["ok"]
        room.advance(1)
    assert (room.view.spin_number - first, waiting) == (spins, [])


def test_a_race_lasts_twice_as_long_with_a_shared_device():
    alone, shared = (game(changes={"order": ("race",)})[0] for game in (ordinary_game, shared_game))
    assert shared.view.timer.seconds == 2 * alone.view.timer.seconds


def test_each_has_their_own_bluff_and_is_never_offered_it():
    room, ann, bo = shared_game(changes={"order": ("bluff",)})
    bluffs = {"p2": "BIG LAZY TABBY NAPS", "p3": "BRING LEMON TEA NOW", "p4": "BE LATE TO NOTHING"}
    for player, text in bluffs.items():
        assert as_(room, bo, player, "write", text=text)["ok"]
    do(room, ann, "write", text="BUY LESS TOAST NIGEL")
    room.settle()
    for you in on_device(room, bo).values():
        assert {*bluffs.values()} - {each.text for each in you.choices} == {bluffs[you.player]}


def test_they_sleep_and_wake_with_their_device_also_through_a_restart():
    room, ann, bo = shared_game()
    room.connection(bo, False)
    assert awake(room) == {"Ann"}
    room.advance(GONE_HOME_AFTER + 1)
    room.connection(bo, True)
    assert awake(room) == {"Ann", "Bo", "Cy", "Di"}
    room.restart()
    room.connection(ann, True)
    assert awake(room) == {"Ann"}
    room.connection(bo, True)
    do(room, bo, "join")
    assert (len(awake(room)), list(on_device(room, bo))) == (4, ["Bo", "Cy", "Di"])


def moved(room, name, player):
    phone = room.new_client()
    do(room, phone, "claim", name=name)
    assert room.operate("approve", player=player) is None
    return phone


def test_an_added_guest_moves_to_a_phone_of_their_own_with_their_points():
    room, _, bo = shared_game()
    as_(room, bo, "p3", "guess", text=LONG)
    points = on_device(room, bo)["Cy"].points
    phone = moved(room, "Cy", "p3")
    assert (room.you(phone).points, list(on_device(room, bo))) == (points, ["Bo", "Di"])
    assert as_(room, bo, "p3", "react", reaction="wow")["error"] == "not_your_guest"
    room.connection(bo, False)
    assert awake(room) == {"Ann", "Cy"}


def test_the_others_stay_on_a_device_that_is_there_and_come_along_from_one_that_has_died():
    room, _, bo = shared_game()
    phone = moved(room, "Bo", "p2")
    assert (list(on_device(room, phone)), list(on_device(room, bo))) == (["Bo"], ["Cy", "Di"])
    room.connection(bo, False)
    spare = moved(room, "Cy", "p3")
    assert (list(on_device(room, spare)), room.you(bo).reason) == (["Cy", "Di"], "moved")
    assert len(awake(room)) == 4


def test_a_shared_device_cannot_claim_another_place():
    room, _, bo = shared_game()
    room.connection(room.join("Eve"), False)
    do(room, bo, "leave")
    assert refusal(room, bo, "claim", name="Eve") == "not_now"


def test_one_guest_leaving_or_being_removed_leaves_the_device_to_the_rest():
    room, ann, bo = shared_game()
    do(room, bo, "guess", text=LONG)
    points = room.you(bo).points
    do(room, bo, "leave")
    assert list(on_device(room, bo)) == ["Cy", "Di"]
    assert add(room, bo, "Bo") == ["p2"]
    assert on_device(room, bo)["Bo"].points == points
    do(room, ann, "remove", player="p3")
    do(room, ann, "remove", player="p4")
    assert list(on_device(room, bo)) == ["Bo"]


def test_a_ban_sends_away_everyone_on_the_device():
    room, ann, bo = shared_game()
    do(room, ann, "ban", player="p2")
    assert (awake(room), room.you(bo).may_join) == ({"Ann"}, False)


def test_they_are_in_the_results_and_in_the_rematch():
    room, ann, bo = shared_game()
    as_(room, bo, "p4", "guess", text=LONG)
    do(room, ann, "end")
    room.settle()
    assert [winner.name for winner in room.picture.winners] == ["Di"]
    assert on_device(room, bo)["Di"].won
    do(room, ann, "start")
    room.settle()
    assert as_(room, bo, "p3", "guess", text=room.phrase)["ok"]


def test_a_reveal_waits_at_its_end_for_hearts_on_a_device_that_is_passed_round():
    room, ann, bo = shared_game(changes={"order": ("bluff",)})
    do(room, ann, "write", text="BUY LESS TOAST NIGEL")
    while room.view.board != LONG:
        room.advance(1)
    for you in on_device(room, bo).values():
        assert as_(room, bo, you.player, "vote", choice=you.choices[0].id)["ok"]
        room.advance(7)
