"""All Play: the spinner, the votes, what pays, and how a round ends."""

from collections import Counter

import pytest

from engine.game.rounds.all_play import MOST_SPINS
from engine.rules.wedge import BANKRUPT, FREE_SPIN, LOSE_TURN, points
from tests.engine.room.examples import (
    LONG,
    do,
    everything_sent,
    example,
    refusal,
    scores,
    until,
    vote,
)


def everyone(guests, **options):
    return example(guests, "everyone", **options)


def test_a_different_guest_spins_each_time_until_all_have_and_nobody_else_may():
    room, *clients = everyone(3)
    spinners = []
    for letter in "TNRBLH":
        spinners.append(room.client_up)
        others = [client for client in clients if client != room.client_up]
        assert {refusal(room, client, "spin") for client in others} == {"not_your_turn"}
        vote(room, dict.fromkeys(clients, letter))
    assert set(spinners) == set(clients)
    assert spinners[:3] == spinners[3:]


def test_any_guest_may_be_the_first_to_spin():
    firsts = Counter(everyone(3, seed=seed, pace=0)[0].view.turn for seed in range(24))
    assert len(firsts) == 3


def test_the_disk_spins_by_itself_after_five_seconds_and_picking_lasts_twelve():
    room, ann, _ = everyone(2)
    assert (room.view.step, room.view.timer.left) == ("spin", 5)
    room.advance(5.01)
    assert (room.view.event.kind, room.view.picking) == ("spun", True)
    room.settle()
    assert (room.view.step, room.view.turn, room.view.actions) == ("pick", None, ("pick",))
    do(room, ann, "pick", letter="T")
    room.advance(11.9)
    assert room.view.picking
    room.advance(0.2)
    assert (room.view.picking, room.view.line) == (False, "1 of 1 picked T")


def test_a_guest_with_extra_time_doubles_it_for_the_room():
    room, ann, bo = everyone(2)
    do(room, ann, "extra_time", player=room.you(bo).player)
    vote(room, {})
    assert room.view.timer.left == 24


def test_the_disk_holds_only_values_up_to_1000():
    room, _ = everyone(1, disk=(BANKRUPT, LOSE_TURN, FREE_SPIN, points(300), points(2500)))
    faces = [(face.kind, face.value) for face in room.picture.disk]
    assert faces == [("points", value) for value in (500, 500, 500, 300, 1000)]


def test_the_favourite_is_called_as_soon_as_all_have_picked_and_every_pick_pays_in_time():
    room, ann, bo, chidi, dee = everyone(4)
    vote(room, {ann: "T", bo: "N", chidi: "T"})
    do(room, dee, "pick", letter="E")
    assert room.view.line == "2 of 4 picked T"
    assert {(v.letter, v.count) for v in room.picture.votes} == {("T", 2), ("N", 1), ("E", 1)}
    assert scores(room, ann, bo, chidi, dee) == [0, 0, 0, 0]
    room.settle()
    assert (room.view.called, scores(room, ann, bo, chidi, dee)) == (("T",), [200, 0, 200, 0])
    vote(room, {ann: "E", bo: "E", chidi: "N", dee: "E"})
    assert scores(room, ann, bo, chidi, dee) == [200, 0, 200, 0]
    vote(room, {ann: "Z", bo: "N", chidi: "N", dee: "N"})
    assert scores(room, ann, bo, chidi, dee) == [200, 100, 300, 100]


def test_the_top_two_are_called_on_a_puzzle_of_ten_different_letters():
    room, *clients = everyone(6, phrase="SALT AND PEPPER MILL")
    vote(room, dict(zip(clients, "LPLPPS", strict=True)))
    assert room.view.called == ("P", "L")


def test_a_tied_vote_is_not_settled_by_the_alphabet_or_by_who_was_first():
    called = set()
    for seed in range(8):
        room, ann, bo = everyone(2, seed=seed, pace=0)
        vote(room, {ann: "E", bo: "T"})
        called.add(room.view.called)
    assert called == {("E",), ("T",)}


def test_the_votes_are_hidden_while_anyone_could_copy_them():
    room, ann, _ = everyone(2)
    do(room, room.client_up, "spin")
    do(room, ann, "pick", letter="T")
    assert room.picture.votes == ()
    room.settle()
    assert (room.picture.votes, room.view.crowd.picked) == ((), 1)
    do(room, ann, "pause")
    assert room.picture.votes == ()


def test_a_board_that_falls_behind_is_given_vowels_first_and_is_full_by_the_last_spin():
    room, ann = everyone(1)
    for spins, letter in enumerate("ZQXJKWYPM", 1):
        assert room.view.round == 1
        vote(room, {ann: letter})
        if spins == 1:
            assert set(room.view.called) <= set("ZAE")
        if spins < MOST_SPINS:
            assert room.view.board.count("_") <= 19 * (MOST_SPINS - spins) / MOST_SPINS
    assert room.view.round == 2


def test_a_solution_is_judged_at_once_in_private_with_three_tries():
    room, ann, bo, *_ = everyone(4)
    do(room, ann, "guess", text=LONG)
    for tries in (2, 1, 0):
        do(room, bo, "guess", text="NO IDEA")
        assert (room.you(bo).wrong, room.you(bo).tries) == (True, tries)
    assert (room.you(ann).solved, room.you(ann).earned) == (True, 3000)
    assert {refusal(room, each, "guess", text=LONG) for each in (ann, bo)} == {"no_tries"}
    room.advance(0.3)
    assert (room.view.crowd.solved, room.picture.solvers) == (1, ("Ann",))
    assert room.view.board == "______ ____ ____ _____"


def test_a_solution_pays_less_after_each_spin_and_each_letter():
    room, *clients = everyone(6)
    ann, bo, chidi, *_ = clients
    vote(room, {})
    do(room, ann, "guess", text=LONG)
    for client in clients:
        do(room, client, "pick", letter="E")
    room.settle()
    do(room, bo, "guess", text=LONG)
    vote(room, dict.fromkeys(clients, "A"))
    do(room, chidi, "guess", text=LONG)
    # 100, and 150 for each of nine spins not yet made, and 1,550 x the share hidden.
    assert scores(room, ann, bo, chidi) == [2850, 2440, 2130]


def test_a_solver_still_votes_but_earns_no_more():
    room, ann, bo, chidi = everyone(3)
    do(room, ann, "guess", text=LONG)
    vote(room, {ann: "T", bo: "T", chidi: "N"})
    assert (room.view.called, scores(room, ann, bo)) == (("T",), [3000, 200])


def test_the_round_ends_when_everyone_has_solved_it():
    room, ann, bo = everyone(2)
    do(room, ann, "guess", text=LONG)
    do(room, bo, "guess", text=LONG)
    assert (room.view.event.kind, room.view.board) == ("revealed", LONG)
    assert refusal(room, bo, "guess", text=LONG)


def test_people_who_have_all_solved_it_do_not_wait_for_bots():
    room, ann = everyone(1, bots=3)
    do(room, ann, "guess", text=LONG)
    assert (room.view.event.kind, room.view.board) == ("revealed", LONG)


def test_the_round_ends_one_spin_after_two_thirds_have_solved_it_with_a_last_chance():
    room, ann, bo, chidi = everyone(3)
    do(room, ann, "guess", text=LONG)
    vote(room, dict.fromkeys((ann, bo, chidi), "E"))
    vote(room, dict.fromkeys((ann, bo, chidi), "A"))
    do(room, bo, "guess", text=LONG)
    vote(room, {ann: "T", bo: "T"})
    do(room, chidi, "pick", letter="N")
    until(room, "last_chance")
    assert room.view.board == "_ETTE_ _ATE T_A_ _E_E_"
    do(room, chidi, "guess", text=LONG)
    room.settle()
    assert (room.view.round, scores(room, chidi)) == (2, [100 + 1650])


def test_the_round_ends_when_the_board_is_full():
    room, ann = everyone(1, phrase="MM")
    vote(room, {ann: "M"})
    assert (room.view.round, scores(room, ann)) == (2, [100])


def test_the_last_round_doubles_picks_and_solutions():
    room, ann, bo = everyone(2, rounds=1)
    assert room.view.doubled
    do(room, ann, "guess", text=LONG)
    vote(room, {ann: "T", bo: "T"})
    assert scores(room, ann, bo) == [6000, 400]


def test_all_play_needs_no_playing_along():
    room, ann = everyone(1, play_along=False)
    vote(room, {ann: "T"})
    assert scores(room, ann) == [200]


def test_nothing_sent_tells_a_right_pick_from_a_wrong_one():
    sent = set()
    for phrase in ("TALL TREES", "TINY TOWNS"):
        room, ann, bo, chidi = everyone(3, phrase=phrase)
        vote(room, {ann: "T", bo: "L", chidi: "T"})
        vote(room, {ann: "L", bo: "N"})
        do(room, chidi, "pick", letter="L")
        until(room, "called")
        sent.add(everything_sent(room))
    assert len(sent) == 1


def test_a_latecomer_plays_at_once_and_is_waited_for():
    room, ann = everyone(1)
    do(room, room.client_up, "spin")
    bo = room.join("Bo")
    do(room, ann, "pick", letter="T")
    room.settle()
    assert room.view.picking
    do(room, bo, "pick", letter="T")
    room.settle()
    assert scores(room, ann, bo) == [200, 200]


def test_a_sleeping_phone_neither_spins_nor_holds_up_the_vote():
    room, ann, bo = everyone(2)
    room.connection(bo, False)
    room.advance(9)
    room.settle()
    do(room, ann, "pick", letter="T")
    assert not room.view.picking
    for letter in "NR":
        room.settle()
        assert room.client_up == ann
        vote(room, {ann: letter})


def test_a_phone_that_locks_for_a_moment_does_not_lose_its_round_or_its_pick():
    room, ann, bo = everyone(2)
    vote(room, {ann: "T"})
    do(room, ann, "guess", text=LONG)
    room.connection(bo, False)
    room.advance(5)
    room.connection(bo, True)
    do(room, bo, "pick", letter="T")
    room.settle()
    assert (room.view.round, scores(room, bo)) == (1, [200])


def test_the_first_phone_back_after_a_restart_ends_neither_the_vote_nor_the_round():
    room, ann, bo, chidi = everyone(3)
    vote(room, {ann: "T"})
    do(room, ann, "guess", text=LONG)
    room.restart()
    for client in (ann, bo, chidi):
        room.advance(1)
        room.connection(client, True)
    assert room.view.picking
    do(room, bo, "pick", letter="T")
    do(room, chidi, "pick", letter="T")
    room.settle()
    vote(room, dict.fromkeys((ann, bo, chidi), "N"))
    assert room.view.round == 1


def test_the_round_waits_while_every_phone_sleeps_and_pauses_when_nobody_picks():
    room, ann = everyone(1)
    room.connection(ann, False)
    room.advance(100)
    assert room.view.called == ()
    room.connection(ann, True)
    room.advance(300)
    assert (room.view.paused, room.view.round) == (True, 1)


def test_a_pause_stops_the_clock_and_the_picking():
    room, ann, bo = everyone(2)
    vote(room, {ann: "T"})
    room.advance(4)
    do(room, ann, "pause")
    room.advance(60)
    assert refusal(room, bo, "pick", letter="T") == "paused"
    do(room, ann, "resume")
    assert room.view.timer.left == 8


def test_skipping_a_puzzle_pays_what_was_earned_and_plays_the_round_again():
    room, ann, bo, chidi = everyone(3)
    do(room, ann, "guess", text=LONG)
    do(room, chidi, "guess", text=LONG)
    vote(room, {bo: "T"})
    do(room, ann, "skip_puzzle")
    room.settle()
    assert (room.view.round, scores(room, ann, bo), room.you(ann).tries) == (1, [3000, 200], 3)
    vote(room, dict.fromkeys((ann, bo, chidi), "P"))
    assert (room.view.round, room.view.step) == (1, "spin")


@pytest.mark.parametrize("command", ["undo", "skip_turn", "call_time"])
def test_rulings_about_turns_do_not_apply(command):
    room, ann = everyone(1)
    vote(room, {ann: "T"})
    assert refusal(room, ann, command) == "not_now"


def test_a_keyboard_player_spins_picks_and_solves():
    room, ann = everyone(1, before=lambda room: room.operate("add_seat", name="Kim"))
    kim = room.picture.keyboard[0].player
    for letter in "TN":
        if room.view.turn == kim:
            assert room.operate("spin") is None
        else:
            do(room, ann, "spin")
        assert room.operate("pick", player=kim, letter=letter) is None
        do(room, ann, "pick", letter=letter)
        room.settle()
    assert room.operate("guess", player=kim, text=LONG) is None
    assert room.picture.keyboard[0].points == 200 + 100 + 2210
