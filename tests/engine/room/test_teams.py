"""Who is on a team, and which of its members is up."""

from engine.protocol.private import Suggestion
from engine.protocol.topics import MOST_GUESTS
from engine.room.timers.presence import GONE_HOME_AFTER
from tests.support.offers import offered
from tests.support.parties import gathered, names, started, totals, up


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
    assert room.you(ann).suggestions == (Suggestion("Chidi", "T"),)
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


def test_teams_do_not_draft_those_who_chose_to_watch():
    room, ann, bo, *_ = gathered(5)
    room.send(bo, "stand")
    room.send(ann, "settings", teams=2)
    room.send(ann, "start")
    assert (room.you(bo).seat, sum(p.members for p in room.view.players)) == (None, 4)


def test_swaps_outlast_another_team_being_added_and_an_empty_team_being_filled():
    room, ann, bo, chidi, dee = gathered(4)
    room.send(ann, "settings", teams=2)
    room.send(bo, "sit", seat=0)
    room.send(dee, "sit", seat=0)
    room.send(ann, "start")
    assert [room.you(each).seat for each in (ann, bo, chidi, dee)] == [0, 0, 1, 0]
    assert room.you(chidi).news.text == "You are on a team: Blue Triangles"
    room.operate("end")
    room.operate("lobby")
    room.send(ann, "settings", teams=3)
    assert [room.you(each).seat for each in (bo, dee)] == [0, 0]


def test_no_suggestion_is_sent_to_a_teammate_who_has_left():
    room, ann, bo, chidi, dee = started(4, teams=2)
    room.send(bo, "leave")
    assert "suggest" not in offered(room, dee)
    room.send(ann, "leave")
    assert (room.view.turn, room.send(chidi, "spin")["ok"]) == ("p3", True)


def test_with_teams_those_who_vanish_make_room():
    room, _ = gathered(1, teams=2)
    for number in range(MOST_GUESTS - 1):
        room.connection(room.join(f"Guest {number}"), False)
    room.operate("start")
    assert room.send(room.new_client(), "join", name="Zed")["error"] == "room_full"
    room.advance(GONE_HOME_AFTER + 1)
    assert room.send(room.new_client(), "join", name="Zed")["ok"]


def test_teams_can_be_named_and_people_moved_between_them():
    room, ann, bo, _ = gathered(3, teams=2)
    room.send(ann, "name_team", seat=0, name="The Owls")
    room.send(ann, "move", player="p2", seat=0)
    room.restart()
    assert (names(room)[0], room.view.players[0].names) == ("The Owls", ("Ann", "Bo", "Chidi"))
    assert room.you(bo).news.text == "You are on a team: The Owls"


def test_a_teams_mean_is_not_changed_by_someone_arriving_or_leaving():
    room, ann, bo, chidi, dee = started(4, "everyone", teams=2)
    for client in (ann, bo, dee):
        room.send(client, "guess", text=room.phrase)
    room.send(chidi, "guess", text="wrong")
    room.send(chidi, "leave")
    room.send(room.join("Zed"), "sit")
    room.advance(1)
    assert (room.view.round, [player.total for player in room.view.players]) == (2, [1500, 3000])
