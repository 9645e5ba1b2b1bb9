"""Teams, the audience, bots' seats, and a full room."""

from dataclasses import replace

from engine import make_puzzle
from engine.protocol.codec import encode
from engine.room.timers.demo import ABANDONED_AFTER
from engine.room.timers.presence import GONE_HOME_AFTER
from tests.support.parties import gathered, names, solve, started, totals, up


def teams(rules="classic"):
    room, *clients = gathered(6, rules)
    room.send(clients[0], "settings", teams=2)
    room.send(clients[0], "start")
    return room, *clients


def member_up(room):
    return next(player.up for player in room.view.players if player.id == room.view.turn)


def test_teams_are_balanced_and_guests_can_swap_in_the_lobby():
    room, ann, bo, *_ = gathered(7)
    room.send(ann, "settings", teams=3)
    assert [player.members for player in room.view.players] == [3, 2, 2]
    room.send(bo, "sit", seat=2)
    room.join("Zed")
    room.advance(1)
    assert [player.members for player in room.view.players] == [3, 2, 3]
    assert (room.you(bo).seat, room.view.audience.count) == (2, 0)


def test_control_rotates_through_a_team_and_skips_those_who_have_left():
    room, _, _, chidi, *_ = teams()
    room.send(chidi, "leave")
    order = []
    for _ in range(6):
        order.append(member_up(room))
        room.send(room.client_up, "pass")
    assert order == ["Ann", "Bo", "Eve", "Dee", "Ann", "Femi"]


def test_a_teammate_takes_over_from_one_who_sleeps_through_half_the_time():
    room, ann, *_ = teams()
    room.connection(ann, False)
    room.advance(22)
    assert room.view.line == "Ann, it's your turn: wake your phone!"
    room.advance(1)
    assert (up(room), member_up(room), room.view.timer.left) == ("Red Circles", "Chidi", 22.5)


def test_a_teammate_may_suggest_in_private_but_not_move():
    room, ann, bo, chidi, *_ = teams()
    assert room.send(chidi, "spin")["error"] == "not_your_turn"
    rev = room.view.rev
    room.send(chidi, "suggest", text="t")
    assert [vars(s) for s in room.you(ann).suggestions] == [{"name": "Chidi", "text": "T"}]
    room.send(chidi, "suggest", text="tea time")
    room.send(chidi, "suggest", text="m")
    assert [suggestion.text for suggestion in room.you(ann).suggestions] == ["TEA TIME", "M"]
    assert (room.you(bo).suggestions, room.view.rev) == ((), rev)


def test_any_member_may_buzz_and_then_answers():
    room, _, _, _, dee, *_ = teams("show")
    room.send(dee, "buzz")
    room.advance(0.2)
    room.send(dee, "solve", text=room.phrase)
    assert totals(room) == [0, 1000]


def test_a_latecomer_watches_and_joins_a_team_for_the_rematch():
    room, ann, *_ = teams()
    zed = room.join("Zed")
    assert room.you(zed).role == "audience"
    room.send(ann, "end")
    room.send(ann, "start")
    assert room.you(zed).seat == 0


def test_the_audience_scores_more_the_more_was_hidden_and_learns_only_at_the_end():
    puzzles = [make_puzzle("MMMMMMMMMB")]
    room, ann, _, _, _, eve, femi, gus = started(7, puzzles=puzzles, rounds=1, seed=1)
    room.send(eve, "guess", text=room.phrase)
    room.send(eve, "guess", text="second thoughts")
    room.send(ann, "spin")
    room.send(ann, "call", letter="M")
    room.send(femi, "guess", text=room.phrase)
    room.send(gus, "guess", text="wrong")
    room.advance(1)
    assert (room.view.audience.locked_in, room.view.audience.best) == (3, ())
    assert (room.you(eve).earned, room.you(eve).points) == (None, 0)
    room.restart()
    room.send(ann, "solve", text=room.phrase)
    assert [room.you(guest).earned for guest in (eve, femi, gus)] == [1000, 190, 0]
    assert [score.name for score in room.view.audience.best] == ["Eve", "Femi"]


def test_the_audience_has_three_tries_a_puzzle_and_whoever_is_up_none():
    room, ann, *_, eve = started(5)
    assert [room.send(eve, "guess", text="no")["ok"] for _ in range(4)] == [True] * 3 + [False]
    assert room.send(ann, "guess", text="no")["error"] == "no_tries"
    solve(room)
    assert room.you(eve).tries == 3


def test_reactions_go_to_the_tv_alone_once_a_second():
    room, ann, _ = started()
    rev = room.view.rev
    assert room.send(ann, "react", reaction="heart")["ok"]
    assert room.send(ann, "react", reaction="wow")["error"] == "too_fast"
    assert ([r.kind for r in room.picture.reactions], room.view.rev) == (["heart"], rev)


def test_the_queue_replaces_the_lowest_scorers_for_the_rematch():
    room, ann, _, _, _, eve, _ = started(6)
    room.send(eve, "sit")
    assert room.you(eve).queued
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


def test_a_full_room_has_a_small_state_and_does_not_publish_one_for_each_guest():
    puzzles = [make_puzzle("Ж" * 120, "𝕏" * 80)]
    room, *_ = gathered(0, puzzles=puzzles, rounds=1)
    clients = [room.join("🎉" * 15 + chr(0x1F400 + number)) for number in range(4)]
    room.send(clients[0], "start")
    states = len(room.states)
    for number in range(296):
        clients.append(room.join(f"{'🎉' * 13}{number}"))
        room.send(clients[-1], "guess", text="Ж" * 120)
        room.advance(0.002)
    assert len(room.states) - states <= 4
    assert "the room is full" in room.send(room.new_client(), "join", name="Zed")["message"]
    room.send(clients[0], "solve", text="𐐀" * 120)
    room.send(clients[0], "accept")
    assert (room.view.audience.count, len(room.view.audience.best)) == (296, 3)
    assert max(len(encode(state)) for state in room.states) < 4096


def test_people_come_before_bots_in_the_lobby():
    room, *_ = gathered(2, bots=3)
    assert names(room) == ["Ann", "Bo", "Gizmo (medium)", "Widget (medium)"]


def test_a_bot_takes_a_moment_and_loses_its_turn_if_it_has_no_legal_answer():
    room, ann = started(1, bots=1, pace=1, think=lambda question: {"type": "buy", "letter": "?"})
    room.send(ann, "pass")
    room.settle()
    room.advance(0.8)
    assert (up(room), room.picture.beat) == ("Gizmo (medium)", None)
    room.advance(4)
    assert up(room) == "Ann"


def test_bots_wait_for_a_sleeping_phone_but_not_for_someone_who_has_left():
    asked = []
    room, ann = started(1, bots=1, pace=1, think=asked.append)
    room.connection(ann, False)
    room.advance(1000)
    assert asked == []
    room.send(ann, "leave")
    room.settle()
    assert "_" in asked[0].view.board


def test_the_demo_plays_until_someone_joins_and_returns_when_they_have_gone():
    room, *_ = gathered(0, demo=True, pace=1)
    room.advance(20)
    assert (room.view.demo, room.view.phase, len(names(room))) == (True, "playing", 3)
    ann = room.join("Ann")
    assert (room.view.demo, room.view.phase, names(room)) == (False, "lobby", ["Ann"])
    room.connection(ann, False)
    room.advance(ABANDONED_AFTER + 20)
    assert (room.view.demo, room.view.phase) == (True, "playing")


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


def test_teams_are_balanced_among_those_who_are_there():
    room, ann, bo, _, dee = gathered(4)
    room.connection(bo, False)
    room.connection(dee, False)
    room.send(ann, "settings", teams=2)
    assert [player.connected for player in room.view.players] == [True, True]


def test_joining_a_deserted_team_brings_it_back_into_play():
    room, ann, bo = started(2, teams=2)
    room.send(ann, "leave")
    room.send(room.join("Zed"), "sit")
    room.send(bo, "pass")
    assert member_up(room) == "Zed"


def test_giving_up_a_seat_does_not_clear_the_finale_away():
    room, ann, bo = started()
    room.send(ann, "end")
    room.send(bo, "stand")
    assert (room.view.phase, names(room)) == ("over", ["Ann", "Bo"])
    room.send(ann, "start")
    assert names(room) == ["Ann"]


def test_a_resumed_lobby_follows_a_change_of_bots_and_ends_a_demo():
    room, *_ = gathered(0, demo=True, pace=1)
    room.advance(20)
    for bots in (2, 2, 1):
        room.setup = replace(room.setup, demo=False, bots=bots)
        room.restart()
        assert (room.view.phase, len(names(room))) == ("lobby", bots)


def test_a_demo_that_cannot_start_says_why():
    room, *_ = gathered(0, demo=True, pace=1)
    room.operate("settings", teams=2, rounds=99)
    room.advance(20)
    assert "needs 99 puzzles" in room.view.notice.text


def test_an_audience_score_survives_leaving_and_coming_back():
    room, *_, eve = started(5)
    room.send(eve, "guess", text=room.phrase)
    solve(room)
    room.send(eve, "leave")
    room.advance(1)
    assert room.view.audience.count == 0
    room.send(eve, "join", name="Eve")
    room.advance(1)
    assert (room.view.audience.count, room.you(eve).points) == (1, 1000)
