"""Whole games that have All Play rounds: `everyone`, `party` and house rules."""

import pytest

from benchmarks.bots import think
from engine.rules.house import house_rules
from tests.engine.room.examples import LONG, do, example, scores, vote
from tests.support.parties import gathered, names, solve, started, totals, up


def all_play_round(room, in_order):
    """They solve it in this order, and for less each time, and then the round is played out."""
    phrase, puzzle, waiting = room.phrase, room.view.puzzle, list(in_order)
    while room.view.puzzle == puzzle and room.view.phase == "playing":
        if waiting:
            do(room, waiting.pop(0), "guess", text=phrase)
        if room.view.step == "spin":
            letter = next(c for c in "AEIOUQZXJ" if c not in room.view.called)
            vote(room, dict.fromkeys(in_order, letter))
        else:
            room.advance(1)
        room.settle()


def winners(room):
    return [rank.name for rank in room.picture.ranking if rank.id in room.view.winners]


def test_everyone_is_five_rounds_and_the_leaderboard_decides():
    room, *clients = started(5, "everyone")
    rounds = []
    while room.view.phase == "playing":
        rounds.append((room.view.round_kind, room.view.doubled, room.view.podiums))
        all_play_round(room, clients[::-1])
    assert rounds == [("all_play", False, False)] * 4 + [("all_play", True, False)]
    assert (winners(room), names(room)) == (["Eve"], ["Eve", "Dee", "Chidi", "Bo"])
    assert totals(room) == scores(room, *clients[:0:-1])
    assert totals(room)[0] == 18_000


def test_more_guests_can_share_the_win_than_there_are_podiums():
    room, *clients = example(6, "everyone", rounds=1)
    for client in clients:
        do(room, client, "guess", text=LONG)
    room.settle()
    assert len(winners(room)) == 6


def test_party_gives_the_podiums_to_the_top_four_and_crowns_a_winner_and_a_champion():
    room, ann, bo, chidi, dee, eve, femi = started(6, "knockout")
    for _ in range(2):
        all_play_round(room, [femi, eve, dee, bo, chidi, ann])
    assert (names(room), totals(room)) == (["Femi", "Eve", "Dee", "Bo"], [0] * 4)
    assert (room.you(ann).role, room.view.host) == ("audience", room.you(ann).player)
    do(room, dee, "buzz")
    room.advance(0.2)
    rounds = []
    for _ in range(3):
        do(room, femi, "guess", text=room.phrase)
        rounds.append((room.view.round_kind, room.view.doubled, up(room)))
        if room.view.doubled:
            room.operate("adjust", seat=3, amount=100)
        solve(room)
    assert rounds == [
        ("toss_up", False, "Dee"),
        ("standard", False, "Dee"),
        ("standard", True, "Bo"),
    ]
    assert (room.view.round_kind, up(room), totals(room)) == ("bonus", "Bo", [0, 0, 2000, 2100])
    room.advance(120)
    assert (winners(room), "Femi" in room.view.leaderboard.champion) == (["Bo"], True)


def test_a_rematch_gives_everyone_their_own_seat_and_a_clean_score():
    room, *clients = started(5, "everyone", rounds=1)
    all_play_round(room, clients[::-1])
    do(room, clients[0], "start")
    assert (room.view.round_kind, scores(room, *clients)) == ("all_play", [0] * 5)
    assert [room.you(client).seat for client in clients] == [0, 1, 2, 3, None]


def test_a_team_scores_the_mean_of_its_members_whatever_its_size():
    room, ann, bo, chidi = example(3, "everyone", teams=2, rounds=1)
    assert [room.you(each).seat for each in (ann, bo, chidi)] == [0, 1, 0]
    do(room, ann, "guess", text=LONG)
    vote(room, dict.fromkeys((ann, bo, chidi), "T"))
    do(room, bo, "guess", text=LONG)
    room.advance(1)
    assert scores(room, ann, bo, chidi) == [6000, 5440, 400]
    assert [(team.round_points, team.total) for team in room.view.players] == [(3200, 0), (5440, 0)]
    do(room, ann, "end")
    room.settle()
    assert (totals(room), room.view.winners) == ([3200, 5440], (room.view.players[1].id,))


def test_teams_take_their_means_to_the_podiums():
    room, ann, bo, chidi, dee = started(4, "knockout", teams=2)
    for _ in range(2):
        all_play_round(room, [ann, chidi, bo, dee])
    means = [sum(scores(room, *team)) / 2 for team in ((ann, chidi), (bo, dee))]
    assert (room.view.round_kind, totals(room)) == ("toss_up", means)


@pytest.mark.parametrize("rules", ["everyone", "knockout"])
@pytest.mark.parametrize("beats", range(8))
def test_ending_the_game_during_all_play_pays_up_and_lets_the_leaderboard_decide(rules, beats):
    room, *clients = example(5, rules)
    do(room, clients[4], "guess", text=LONG)
    do(room, room.client_up, "spin")
    for client, letter in zip(clients, "NTTTT", strict=True):
        do(room, client, "pick", letter=letter)
    for _ in range(beats):
        room.next_beat()
    do(room, clients[0], "pause" if beats % 2 else "react", reaction="wow")
    do(room, clients[0], "end")
    room.settle()
    assert (room.view.phase, winners(room)) == ("over", ["Eve"])
    assert scores(room, *clients) == [100, 200, 200, 200, 3000]


def test_all_play_between_other_rounds_leaves_the_podiums_alone():
    rules = house_rules('order = ["standard", "all_play", "standard"]')
    room, ann, bo, *others = started(5, rules)
    solve(room)
    all_play_round(room, [*others[::-1], bo, ann])
    assert (names(room), totals(room)) == (["Ann", "Bo", "Chidi", "Dee"], [2000, 0, 0, 0])
    assert (up(room), scores(room, others[-1])) == ("Bo", [3000])


def test_a_bonus_round_straight_after_all_play_is_the_leaders():
    rules = house_rules('base = "everyone"\nrounds = 1\n[extras]\nbonus_round = true')
    room, *clients = started(5, rules)
    all_play_round(room, clients[::-1])
    assert (room.view.round_kind, up(room), totals(room)[0]) == ("bonus", "Eve", 6000)


@pytest.mark.parametrize("rules", ["everyone", "knockout"])
def test_bots_play_to_the_end_and_score(rules):
    room, *_ = gathered(0, rules, think=think, rounds=3)
    for level in ("hard", "easy", "medium"):
        room.operate("add_bot", level=level)
    room.operate("start")
    room.advance(600)
    assert room.view.phase == "over"
    assert len(room.picture.ranking) == 3
    assert all(rank.points for rank in room.picture.ranking)
    assert max(state.crowd.solved for state in room.states) > 0


def test_bots_that_have_solved_it_wait_for_a_sleeping_phone():
    def knows(question):
        guess = {"type": "guess", "text": LONG}
        return guess if question.may_guess else {"type": "pick", "letter": "T"}

    room, ann = example(1, "everyone", bots=2, think=knows)
    vote(room, {})
    room.advance(8)
    room.connection(ann, False)
    room.advance(60)
    assert (room.view.round, room.view.crowd.solved, room.view.step) == (1, 2, "pick")


def test_a_bots_solution_does_not_keep_an_idle_room_from_pausing():
    def tries_on_the_second_spin(question):
        is_due = question.may_guess and not question.tried and question.view.called
        return {"type": "guess", "text": "NO"} if is_due else {"type": "pick", "letter": "Z"}

    room, _ = example(1, "everyone", bots=1, think=tries_on_the_second_spin)
    room.advance(300)
    assert (room.view.paused, room.game.round.spins) == (True, 3)
