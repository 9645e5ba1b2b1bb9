"""Who has a seat: the queue, latecomers and rematches."""

from engine.room.timers.presence import GONE_HOME_AFTER
from tests.support.offers import is_queued
from tests.support.parties import gathered, names, solve, started, up


def rematch(room, scores=(400, 100, 300, 200)):
    for seat, amount in enumerate(scores):
        room.operate("adjust", seat=seat, amount=amount)
    assert (room.operate("end"), room.operate("start")) == (None, None)


def test_a_seat_that_comes_free_goes_to_the_queue_and_not_to_a_newcomer():
    room, ann, *_, eve, femi = started(6)
    room.send(femi, "sit")
    room.send(eve, "sit")
    room.send(ann, "remove", player="p2")
    zed = room.join("Zed")
    assert (names(room)[1], room.you(zed).role) == ("Femi", "audience")
    assert room.you(femi).news.text == "A seat has come free, and it's yours!"


def test_a_contestant_who_leaves_keeps_their_score_until_someone_wants_the_seat():
    room, ann, *_, eve = started(5)
    solve(room)
    room.send(ann, "leave")
    assert (names(room)[0], room.view.players[0].total) == ("Ann", 2000)
    room.send(eve, "sit")
    assert (names(room)[0], room.view.players[0].total) == ("Eve", 0)
    room.send(ann, "join", name="Ann")
    assert room.you(ann).news.text == "Your seat went to someone else while you were away"
    assert is_queued(room.you(ann))


def test_at_a_rematch_both_are_told_and_those_who_stay_keep_their_colours():
    room, _, bo, _, _, eve = started(5)
    room.send(eve, "sit")
    rematch(room)
    assert names(room) == ["Ann", "Eve", "Chidi", "Dee"]
    assert "Eve was in the queue" in room.you(bo).news.text
    assert room.you(eve).news


def test_a_seat_given_up_between_games_moves_nobody_else():
    room, _, bo, _ = started(3)
    room.send(bo, "leave")
    rematch(room, ())
    assert (names(room), room.view.players[1].status) == (["Ann", "Free seat", "Chidi"], "vacant")


def test_someone_in_the_queue_who_has_gone_displaces_nobody_and_keeps_their_place():
    room, *_, eve = started(5)
    room.send(eve, "sit")
    room.connection(eve, False)
    rematch(room)
    assert (names(room), is_queued(room.you(eve))) == (["Ann", "Bo", "Chidi", "Dee"], True)


def test_a_latecomer_in_the_last_round_is_queued_for_the_next_game_and_not_ranked():
    room, *_ = started(2, rounds=1)
    zed = room.join("Zed")
    assert room.you(zed).status == "You are in the queue for a seat."
    solve(room)
    assert names(room) == ["Ann", "Bo"]
    room.operate("start")
    assert names(room) == ["Ann", "Bo", "Zed"]


def test_a_latecomer_who_never_got_a_round_is_not_ranked():
    room, *_ = started(2)
    room.join("Zed")
    room.operate("end")
    assert [player.status for player in room.view.players] == ["playing", "playing", "vacant"]
    room.operate("start")
    assert names(room)[2] == "Zed"


def test_a_latecomer_is_the_last_to_be_rotated_out():
    room, *_ = started(3)
    room.join("Zed")
    solve(room)
    room.send(room.join("Yan"), "sit")
    rematch(room, (0, 100, 200))
    assert names(room) == ["Ann", "Yan", "Chidi", "Zed"]


def test_each_rematch_is_started_by_the_next_seat():
    room, *_ = started(3)
    starters = []
    for _ in range(4):
        starters.append(up(room))
        rematch(room, ())
    assert starters == ["Ann", "Bo", "Chidi", "Ann"]


def test_a_teams_turns_go_on_from_where_the_last_game_left_them():
    room, ann, *_ = started(6, teams=2)
    room.send(ann, "pass")
    rematch(room, ())
    assert [player.up for player in room.view.players] == ["Chidi", "Bo"]


def test_a_tie_at_the_top_of_the_leaderboard_names_everyone():
    room, ann, *_, eve, femi = started(6, rounds=1)
    for client in (eve, femi):
        room.send(client, "guess", text=room.phrase)
    room.send(ann, "end")
    assert room.view.leaderboard.champion == "Top of the leaderboard: Eve and Femi, with 1,000 each"


def test_points_earned_in_the_audience_go_with_a_guest_to_a_seat():
    room, ann, *_, eve = started(5)
    room.send(eve, "guess", text=room.phrase)
    solve(room)
    room.send(eve, "sit")
    room.send(ann, "remove", player="p2")
    assert (room.you(eve).role, room.you(eve).points) == ("contestant", 1000)


def test_a_bot_added_in_the_last_round_plays_in_the_next_game():
    room, ann = started(1, rounds=1)
    assert room.send(ann, "add_bot")["ok"]
    rematch(room, ())
    assert names(room) == ["Ann", "Gizmo (medium)"]


def test_a_party_that_is_ended_before_the_podiums_have_scored_goes_by_the_leaderboard():
    room, ann, bo = started(2, "knockout", rounds=2)
    room.send(bo, "guess", text=room.phrase)
    while room.view.round_kind == "all_play":
        room.advance(1)
        room.send(ann, "pick", letter=room.view.pickable[-1:])
    room.send(ann, "end")
    assert room.view.line == "Bo wins!"


def test_a_seat_taken_while_the_disk_turns_is_not_shown_as_vacant():
    room, ann, bo, _ = started(3, pace=1)
    room.send(ann, "remove", player=room.you(bo).player)
    room.send(ann, "spin")
    dee = room.join("Dee")
    room.advance(0.5)
    seat = room.view.players[room.you(dee).seat]
    assert (room.view.event.kind, seat.name, seat.status) == ("spun", "Dee", "waiting")


def test_the_queue_replaces_the_lowest_scorers_for_the_rematch():
    room, ann, _, _, _, eve, _ = started(6)
    room.send(eve, "sit")
    assert is_queued(room.you(eve))
    for seat, amount in enumerate([300, 100, 400, 200]):
        room.send(ann, "adjust", seat=seat, amount=amount)
    room.send(ann, "end")
    room.send(ann, "start")
    assert names(room) == ["Ann", "Eve", "Chidi", "Dee"]


def test_the_audience_can_take_a_seat_that_is_given_up():
    room, _, bo, _, _, eve = gathered(5)
    room.send(bo, "stand")
    room.send(eve, "sit")
    assert (names(room), room.you(bo).role) == (["Ann", "Chidi", "Dee", "Eve"], "audience")


def test_those_who_have_gone_home_give_way_to_those_who_are_there():
    room, _, bo, _, _, eve = gathered(5)
    room.send(eve, "sit")
    room.connection(bo, False)
    room.connection(eve, False)
    room.advance(GONE_HOME_AFTER + 1)
    room.join("Zed")
    assert names(room) == ["Ann", "Zed", "Chidi", "Dee"]
    for command in ("start", "end", "start"):
        room.operate(command)
    assert names(room) == ["Ann", "Zed", "Chidi", "Dee"]


def test_giving_up_a_seat_does_not_clear_the_finale_away():
    room, ann, bo = started()
    room.send(ann, "end")
    room.send(bo, "stand")
    assert (room.view.phase, names(room)) == ("over", ["Ann", "Bo"])
    room.send(ann, "start")
    assert names(room) == ["Ann"]
