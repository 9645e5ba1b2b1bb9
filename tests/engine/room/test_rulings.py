"""The host's rulings during a game."""

import pytest

from engine.protocol.codec import encode
from tests.support.parties import at_the_bonus_round, gathered, owned, started, totals, up


def test_removing_the_only_contestant_ends_their_bonus_round():
    room, _ = at_the_bonus_round(1)
    assert room.operate("remove", player="p1") is None
    assert room.operate("skip_puzzle") == "No game is being played."
    assert (room.view.phase, room.view.winners) == ("over", ())
    assert room.view.line == "Nobody scored, so nobody wins"


def test_skipping_a_turn_at_the_speed_wheels_spin_passes_the_spin_on():
    room, ann, _ = started(speed=True)
    room.send(ann, "skip_turn")
    assert (up(room), room.view.step, room.view.spin) == ("Bo", "spin", None)


@pytest.mark.parametrize("beats", range(3))
def test_ending_the_game_during_a_solve_opens_no_other_puzzle(beats):
    room, ann, _ = started(pace=1)
    room.send(ann, "solve", text=room.phrase)
    for _ in range(beats):
        room.next_beat()
    room.send(ann, "end")
    room.settle()
    assert (room.view.phase, room.view.round, totals(room)) == ("over", 1, [2000, 0])
    assert sum(name.startswith("played/") for name in room.saved) == 1


def test_an_adjustment_announces_what_it_really_took():
    room, ann, _ = started()
    room.send(ann, "adjust", seat=1, amount=500)
    room.send(ann, "adjust", seat=1, amount=-5000)
    assert room.view.notice.text == "The host took 500 from Bo"


def test_round_points_can_be_adjusted():
    room, ann, _ = started()
    room.send(ann, "adjust", seat=0, amount=300, score="round")
    assert (room.view.players[0].round_points, totals(room)) == (300, [0, 0])


def test_a_solution_that_is_far_off_is_no_question_but_can_be_accepted_from_the_menu():
    room, ann, _ = started()
    room.send(ann, "solve", text="nothing like it")
    assert [o.place for o in room.you(ann).offers if o.type == "accept"] == ["menu"]
    assert room.send(ann, "accept")["ok"]


def test_neither_the_tv_nor_a_host_who_plays_can_tell_a_near_miss_from_a_wild_one():
    def places(typed):
        room, ann, _ = started()
        room.send(ann, "solve", text=typed(room.phrase))
        return [(o.key, o.place) for o in (*room.you(ann).offers, *room.picture.offers)]

    assert places(lambda phrase: f"{phrase}s") == places(lambda _: "nothing like it")


def test_a_near_miss_is_put_to_the_presenter_by_name_and_can_be_dismissed():
    room, ann, bo = started()
    room.send(ann, "pass")
    presenter = owned(room)
    room.send(bo, "solve", text="nothing like it")
    assert [o.place for o in room.you(presenter).offers if o.type == "accept"] == ["menu"]
    room.send(ann, "pass")
    room.send(bo, "solve", text=f"{room.phrase}s")
    questions = [(o.type, o.note) for o in room.you(presenter).offers if o.place == "question"]
    assert questions == [
        (type, f"Bo typed {room.phrase}S. Only misspelt?") for type in ("accept", "dismiss")
    ]
    room.send(presenter, "dismiss")
    assert (room.view.disputed, room.send(presenter, "accept")["error"]) == (None, "not_now")


@pytest.mark.parametrize(
    ("command", "fields", "notice"),
    [
        ("pause", {}, "The host paused the game"),
        ("skip_turn", {}, "The host skipped a turn"),
        ("skip_puzzle", {}, "The host skipped this puzzle"),
        ("call_time", {}, "The host called time"),
        ("adjust", {"seat": 1, "amount": 1500}, "The host gave Bo 1,500"),
        ("rename", {"player": "p2", "name": "Bob"}, "The host renamed a guest: welcome, Bob"),
        ("remove", {"player": "p2"}, "The host removed a guest"),
        ("settings", {"locked": True}, "The room is locked"),
        ("end", {}, "The host ended the game"),
    ],
)
def test_each_intervention_is_announced_from_a_phone_or_the_keyboard(command, fields, notice):
    room, ann, _ = started()
    assert room.send(ann, command, **fields)["ok"]
    assert room.view.notice.text == notice
    room, *_ = started()
    assert room.operate(command, **fields) is None
    assert room.view.notice.text == notice


def test_a_puzzle_can_be_skipped_in_the_middle_of_a_spin_but_only_once():
    room, ann, _ = started(pace=1)
    room.send(ann, "spin")
    assert room.send(ann, "skip_puzzle", prompt=room.view.prompt)["ok"]
    assert room.send(ann, "skip_puzzle", prompt=room.view.prompt)["error"] == "not_now"
    assert room.view.event.kind == "spun"
    room.settle()
    assert (room.view.puzzle, room.view.round) == (2, 1)


def test_a_misspelt_solution_can_be_accepted():
    room, ann, bo = started()
    room.send(ann, "pass")
    room.send(bo, "solve", text=room.phrase + "x")
    assert room.view.disputed == room.phrase + "X"
    room.send(ann, "accept")
    assert (totals(room), room.view.round) == ([0, 2000], 2)


@pytest.mark.parametrize("pace", [0, 1])
def test_the_last_misspelling_of_a_toss_up_can_be_accepted_until_the_next_round_opens(pace):
    room, ann = started(1, "show", pace=pace)
    for expected in (1000, 1000):
        room.send(ann, "buzz")
        room.advance(1)
        room.send(ann, "solve", text="nearly")
        while room.view.event.kind != "unsolved":
            room.next_beat()
        assert room.view.disputed == "NEARLY"
        if room.view.puzzle == 1:
            assert room.send(ann, "accept")["ok"]
        room.settle()
        assert (totals(room), room.view.disputed) == ([expected], None)


@pytest.mark.parametrize("allowed", [False, True])
def test_a_kiosk_shows_a_podiums_wrong_solution_only_if_its_owner_allows_it(allowed):
    room, ann = gathered(1, kiosk=True, wrong_answers=allowed, pace=1)
    room.advance(10)
    room.settle()
    assert room.send(ann, "solve", text="call me maybe")["ok"]
    room.settle()
    assert (b"CALL ME MAYBE" in encode(room.states)) == allowed
