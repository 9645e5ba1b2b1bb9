"""A command that goes wrong changes nothing."""

import logging

from engine.room.command_table import COMMANDS, CommandType, From
from engine.room.flow.staging import game_of
from tests.support.parties import names, solve, started, totals


def test_an_exception_in_a_command_changes_nothing_and_is_answered_and_logged_once(
    monkeypatch, caplog
):
    def half_done(room, _):
        room.roster.forget(room.guests.get("p2"))
        room.announce("notice.removed")
        game_of(room).contestants[9]

    monkeypatch.setitem(COMMANDS, "broken", CommandType("broken", half_done, From.HOST, "game"))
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
