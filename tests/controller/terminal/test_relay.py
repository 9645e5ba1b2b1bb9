import io
import json

import pytest

from controller.terminal.piped import JsonLines, PlainLines, feed
from controller.terminal.relay import Interpreter
from engine.errors import SetupError


def pipe(party, session, script, *, plain=False):
    out = io.StringIO()
    relay = Interpreter(session, clock=party.clock)
    feed(relay, io.BytesIO(script if isinstance(script, bytes) else script.encode()))
    relay.run(PlainLines(session, out) if plain else JsonLines(out))
    lines = out.getvalue().splitlines()
    return lines if plain else [json.loads(line) for line in lines]


def outcomes(messages):
    return [message.get("error", "ok") for message in messages if "ok" in message]


def test_a_script_typed_ahead_waits_for_the_show_and_is_played_out(party):
    room = party()
    printed = pipe(room, room.guest("Ann"), "start\nspin\nn\no\nsolve good morning\n")
    assert outcomes(printed) == ["ok"] * 5
    assert printed[-1]["phase"] == "over"
    assert printed[-1]["called"] == ["N", "O"]


def test_json_lines_are_states_and_replies_alone(party):
    room = party()
    printed = pipe(room, room.guest("Ann"), "help\nstart\nspin\n")
    assert outcomes(printed)[-2:] == ["ok", "ok"]
    assert all("ok" in message or "phase" in message for message in printed)


def test_a_move_out_of_turn_gets_the_boards_refusal(party):
    room = party()
    ann, bo = room.guest("Ann"), room.guest("Bo")
    ann.ask("start")
    assert outcomes(pipe(room, bo, "spin\n")) == ["not_your_turn"]


def test_a_line_that_makes_no_sense_is_refused_in_its_turn_and_the_rest_go_on(party):
    room = party()
    script = b"\xef\xbb\xbfstart\r\n\n# a comment\n\xff\xfe\nsolve " + b"x" * 5000 + b"\npass"
    assert outcomes(pipe(room, room.guest("Ann"), script)) == ["ok", *["bad_command"] * 2, "ok"]


def test_a_json_line_keeps_its_id_and_prompt(party):
    room = party()
    printed = pipe(room, room.guest("Ann"), '{"type": "start", "id": "mine", "prompt": -1}')
    assert [(m["id"], m["error"]) for m in printed if "ok" in m] == [("mine", "stale")]


def test_a_pause_in_the_middle_of_a_spin_does_not_jam_the_script(party):
    room = party()
    printed = pipe(room, room.guest("Ann"), "start\nspin\npause\nn\nresume\nn\n")
    assert [outcome == "ok" for outcome in outcomes(printed)] == [True] * 3 + [False, True, True]


def test_a_typed_ahead_accept_waits_for_the_verdict(party):
    room = party()
    ann = room.guest("Ann")
    pipe(room, ann, "start\nsolve good mourning\naccept\n")
    assert ann.state["winners"] == [ann.player]


def test_quit_drops_the_rest(party):
    room = party()
    assert outcomes(pipe(room, room.guest("Ann"), "quit\nstart\n")) == []


def test_a_long_script_stays_within_the_gateways_rate(party):
    room = party()
    assert len(outcomes(pipe(room, room.guest("Ann"), "spin\n" * 400))) == 400
    times = room.links["Ann"].sent
    assert all(count <= 100 + 50 * (at - times[0]) for count, at in enumerate(times, 1))
    assert times[-1] < 15


def test_every_host_command_is_one_that_the_board_accepts(party):
    room = party("show", [f"PUZZLE {letter}" for letter in "ABCDEFGHIJ"])
    ann, _ = room.guest("Ann"), room.guest("Bo")
    script = """settings rules classic
        settings packs rehearsal
        settings locked on
        add bot hard
        add seat Gran
        rename bo to Bob
        remove Bob
        start
        adjust Ann 500
        skip puzzle
        call time
        skip turn
        react star
        end
        lobby
        stand
        sit
        leave"""
    assert outcomes(pipe(room, ann, script)) == ["ok"] * len(script.splitlines())


def test_plain_lines_tell_each_change_once(party):
    room = party()
    lines = pipe(room, room.guest("Ann"), "start\nspin\nn\nbuy x\n", plain=True)
    assert lines.count("Board: ____ ___N_N_") == 1
    assert "Your move: call LETTER" in lines
    assert "Called: N" in lines
    assert lines[-1].startswith("Refused: X is a consonant")


def test_the_audience_is_told_of_its_guess(party):
    room = party()
    ann, dee = room.guest("Ann"), room.guest("Dee")
    dee.ask("stand")
    ann.ask("start")
    room.rehearsal.settle()
    assert "Locked in: GOOD MORNING" in pipe(room, dee, "guess good morning", plain=True)


def test_all_play_tells_the_verdict_the_earnings_and_the_place(party):
    room = party("everyone")
    ann = room.guest("Ann")
    room.guest("Bo")
    ann.ask("start")
    ann.wait_until(lambda: ann.state["step"] == "pick")
    script = "n\nguess fine sundays\nguess good morning"
    lines = pipe(room, ann, script, plain=True)
    room.rehearsal.advance(20)
    lines += pipe(room, ann, "react star", plain=True)
    for line in ("You picked N.", "FINE SUNDAYS is not it."):
        assert line in lines
    assert f"You lead with {ann.you['points']:,}." in lines
    assert any(line.startswith("You solved it, for ") for line in lines)
    assert any(line.startswith("N earned you") for line in lines)


def test_a_held_puzzle_does_not_jam_the_script(party):
    room = party(hold=True)
    ann = room.guest("Ann")
    printed = pipe(room, ann, "start\nsolve good morning\nnext")
    assert (outcomes(printed), ann.state["phase"]) == (["ok"] * 3, "over")


def test_a_removed_guest_is_told_why(party):
    room = party()
    ann, bo = room.guest("Ann"), room.guest("Bo")
    ann.ask("remove", player=bo.player)
    lines = pipe(room, bo, "join", plain=True)
    assert bo.you["reason"] == "removed"
    assert bo.you["status"] in lines


def test_a_pipe_gives_up_on_a_board_that_stays_away(party):
    room = party()
    ann = room.guest("Ann")
    room.links["Ann"].cut()
    with pytest.raises(SetupError, match="The board has gone: the wire is cut"):
        Interpreter(ann, longest_outage=30, clock=room.clock).run(JsonLines(io.StringIO()))
    assert room.clock() > 30


def test_a_script_writes_and_votes_in_a_round_that_the_terminal_has_never_seen(party, nicknames):
    room = party(nicknames)
    ann, bo = room.guest("Ann"), room.guest("Bo")
    lines = pipe(room, ann, "start\nwrite Sir Toast", plain=True)
    assert {"What would you call it? · Your move: write TEXT", "Your answer: SIR TOAST"} <= {*lines}
    pipe(room, bo, "write Crumbs")
    room.rehearsal.advance(3)
    assert {"1. CRUMBS", "Your answer: CRUMBS"} <= {*pipe(room, ann, "vote 1", plain=True)}
    room.rehearsal.advance(60)
    bo.poll(0)
    assert (bo.state["phase"], bo.you["points"]) == ("over", 500)


def test_a_terminal_plays_for_a_guest_that_it_has_added(party):
    room = party()
    script = "add guest Aunt May\nstart\npass\nspin\nas Bo spin\nas aunt may solve good morning\n"
    printed = pipe(room, room.guest("Ann"), script)
    assert outcomes(printed) == [*["ok"] * 3, "not_your_turn", "bad_command", "ok"]
    assert printed[-1]["winners"] == ["p2"]
