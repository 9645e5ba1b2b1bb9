"""A command that goes wrong changes nothing, and the host's rulings hold at their edges."""

import logging

import pytest

from engine import CLASSIC, SetupError, house_rules
from engine.room.command_table import COMMANDS, CommandType, Who
from engine.room.flow.staging import game_of
from tests.support.parties import at_the_bonus_round, names, solve, started, totals, up


def test_an_exception_in_a_command_changes_nothing_and_is_answered_and_logged_once(
    monkeypatch, caplog
):
    def half_done(room, _):
        room.roster.forget(room.guests.get("p2"))
        room.announce("notice.removed")
        game_of(room).contestants[9]

    monkeypatch.setitem(COMMANDS, "broken", CommandType("broken", half_done, Who.HOST, "game"))
    room, ann, _ = started()
    before = room.view, {k: v for k, v in room.saved.items() if not k.startswith("reply/")}
    with caplog.at_level(logging.ERROR):
        replies = [room.send(ann, "broken", id="again") for _ in range(3)]
        assert (room.view, {name: room.saved[name] for name in before[1]}) == before
        room.restart()
        replies.append(room.send(ann, "broken", id="again"))
    assert [reply["error"] for reply in replies] == ["failed"] * 4
    assert (len(caplog.records), names(room)) == (1, ["Ann", "Bo"])


def test_a_failure_in_what_follows_a_command_takes_the_command_back_too(monkeypatch):
    room, ann, _ = started()
    with monkeypatch.context() as patch:
        patch.setattr("engine.room.flow.rounds.move_on", lambda *_: 1 / 0)
        assert room.send(ann, "solve", text=room.phrase)["error"] == "failed"
    assert all("_" in state.board for state in room.states if state.board)
    solve(room)
    assert totals(room) == [2000, 0]


def test_removing_the_only_contestant_ends_their_bonus_round():
    room, _ = at_the_bonus_round(1)
    assert room.operate("remove", player="p1") is None
    assert room.operate("skip_puzzle") == "No game is being played."
    assert (room.view.phase, room.view.winners, room.view.line) == ("over", (), "The game is over")


def test_skipping_a_turn_at_the_speed_wheels_spin_passes_the_spin_on():
    room, ann, _ = started(speed=True)
    room.send(ann, "skip_turn")
    assert (up(room), room.view.step, room.view.spin) == ("Bo", "spin", None)


def test_a_game_of_no_rounds_is_refused():
    with pytest.raises(SetupError, match="at least one round"):
        CLASSIC.with_rounds(0)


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


def test_changing_the_rules_in_the_finale_leaves_the_results_up():
    room, ann, _ = started(rounds=1)
    solve(room)
    room.send(ann, "settings", rules="show", teams=2)
    room.send(ann, "add_bot")
    assert (room.view.phase, room.view.line, totals(room)) == ("over", "Ann wins!", [2000, 0])
    room.send(ann, "start")
    assert (room.view.round_kind, names(room)[0]) == ("toss_up", "Red Circles")


def test_a_wrong_solution_is_put_to_the_host_by_name_and_can_be_dismissed():
    room, ann, bo = started()
    room.send(ann, "pass")
    room.send(bo, "solve", text="nearly")
    questions = [(o.type, o.note) for o in room.you(ann).offers if o.place == "question"]
    assert questions == [
        (type, "Bo typed NEARLY. Only misspelt?") for type in ("accept", "dismiss")
    ]
    room.send(ann, "dismiss")
    assert (room.view.disputed, room.send(ann, "accept")["error"]) == (None, "not_now")


def test_giving_up_on_typing_takes_the_line_down_and_buys_no_more_time():
    room, ann, _ = started()
    room.send(ann, "typing")
    room.send(ann, "typing", stopped=True)
    assert room.view.line == "Ann: spin or solve"
    room.send(ann, "typing")
    assert room.view.timer.seconds == 90


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("vowel_price = 0x" + "f" * 5000, "line 1 has a number of over 200 digits"),
        ("\n" + "a." * 45_000 + "a = 1", "line 2 is over 10,000 characters long"),
        ("a." * 3000 + "a = 1", "line 1 has over 200 dots"),
        ("[" + "a . " * 2000 + "a]", "line 1 has over 200 dots"),
    ],
    ids=["number", "line", "key", "table"],
)
def test_a_monstrous_rules_file_is_refused_with_the_limit(text, fault):
    with pytest.raises(SetupError, match=fault):
        house_rules(text)


def test_a_speed_wheel_of_penalties_spins_four_times_at_most():
    rules = house_rules(f"order = ['speed']\nwedges = {[500] + ['bankrupt'] * 35}")
    room, ann = started(1, rules, pace=1)
    room.send(ann, "spin")
    room.settle()
    spins = [state for state in room.states if state.event and state.event.kind == "spun"]
    assert (len(spins), room.view.spin.value) == (4, 500)
