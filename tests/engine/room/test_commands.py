"""The gate: joining, replies, resends and bad input."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.protocol.codec import encode
from engine.room.command_table import COMMANDS as TABLE
from engine.room.command_table import From
from engine.room.parts.replies import MOST_CLIENTS, REPLIES_PER_CLIENT
from tests.support.parties import gathered, names, solve, started, totals, up
from tests.support.table import PUZZLES

FUZZ_EXAMPLES = int(os.environ.get("WHIRLING_DISK_FUZZ", 300))


def test_the_first_to_join_is_the_host_and_alone_can_start():
    room, ann, bo = gathered()
    assert room.view.host == room.you(ann).player
    assert room.send(bo, "start")["error"] == "not_host"
    assert room.send(ann, "start")["ok"]
    assert (room.view.phase, room.view.round, up(room)) == ("playing", 1, "Ann")


@pytest.mark.parametrize("command", [c.type for c in TABLE.values() if c.sent_by is From.HOST])
def test_a_guest_cannot_use_a_host_command(command):
    room, _, bo = started()
    assert room.send(bo, command)["error"] == "not_host"


def test_a_reply_names_the_first_state_that_reflects_the_command():
    room, ann, _ = started(pace=1)
    before = room.view.rev
    reply = room.send(ann, "spin")
    assert reply == {"id": reply["id"], "ok": True, "rev": before + 1, "player": "p1"}
    assert room.view.rev == before + 1


def test_joining_again_returns_to_the_same_seat_and_name():
    room, ann, _ = started()
    assert room.send(ann, "join", name="Someone")["player"] == "p1"
    assert names(room) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("W" * 17, "bad_name"),
        ("   ", "bad_name"),
        ("\u200b\x00\u3164", "bad_name"),
        ("\ud800", "bad_name"),
        ("sh1t", "bad_name"),
        (" aNN ", "name_taken"),
        (7, "bad_command"),
    ],
)
def test_a_bad_name_is_refused(name, error):
    room, _ = gathered(1)
    assert room.send(room.new_client(), "join", name=name)["error"] == error


@pytest.mark.parametrize("name", ["W" * 16, "李雷", "🎉", "<b>Zoë</b>", "{name}"])
def test_any_printable_name_is_kept_as_typed(name):
    room, ann = gathered(1)
    room.join(name)
    room.send(ann, "start")
    room.send(ann, "pass")
    assert (up(room), room.view.line) == (name, f"{name}: spin or solve")


def test_a_resent_command_gets_the_same_reply_and_counts_once_even_after_a_restart():
    room, ann, bo = started()
    first = room.send(ann, "pass", id="mine")
    room.send(bo, "pass")
    room.restart()
    assert room.send(ann, "pass", id="mine") == first
    assert up(room) == "Ann"


def test_a_double_tap_counts_once():
    room, ann = started(1)
    prompt = room.view.prompt
    assert room.send(ann, "pass", prompt=prompt)["ok"]
    assert room.send(ann, "pass", prompt=prompt)["error"] == "stale"


def test_a_refused_move_changes_nothing():
    room, ann, bo = started()
    before = room.view, room.game
    assert room.send(bo, "spin")["error"] == "not_your_turn"
    assert room.send(ann, "solve", text="")["error"] == "bad_solution"
    assert room.send(ann, "call", letter="T")["error"] == "not_now"
    assert room.send(room.new_client(), "spin")["error"] == "not_joined"
    assert (room.view, room.game) == before


def test_starting_with_too_few_puzzles_gives_both_counts():
    room, ann = gathered(1, puzzles=PUZZLES[:3])
    assert room.send(ann, "start")["message"] == "This game needs 5 puzzles and has only 3."


def test_a_rematch_starts_from_nothing_on_fresh_puzzles():
    room, ann, _ = started()
    for _ in range(5):
        solve(room)
    assert (room.view.phase, room.view.winners, totals(room)) == ("over", ("p1",), [6000, 4000])
    room.send(ann, "start")
    assert (room.view.round, totals(room)) == (1, [0, 0])
    for _ in range(5):
        solve(room)
    assert len({s.board for s in room.states if s.board and "_" not in s.board}) == 10


@pytest.mark.parametrize(
    "payload", [b"", b"\xff", b"[]", b"{}", b'{"id": []}', b"[" * 4000, b'"' + b"x" * 5000 + b'"']
)
def test_junk_gets_a_reply_with_no_id(payload):
    room, ann = gathered(1)
    room.room.receive(ann, payload, room.now)
    room.drain()
    assert (room.messages[-1][1]["id"], room.messages[-1][1]["error"]) == (None, "bad_command")


def test_what_is_remembered_of_replies_is_bounded():
    room, ann = gathered(1)
    first = room.send(ann, "start", id="first")
    others = sum(not name.startswith("reply/") for name in room.saved)
    for _ in range(MOST_CLIENTS + 50):
        room.send(room.new_client(), "spin", id="x" * 3000)
    stranger = room.new_client()
    for _ in range(2 * REPLIES_PER_CLIENT):
        room.send(stranger, "spin")
    assert len(room.saved) <= MOST_CLIENTS + REPLIES_PER_CLIENT + others
    assert room.send(ann, "start", id="first") == first


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=20)
    | st.sampled_from(["p1", "p2", "show", "T", "heart", "easy", "\ud800", 0, 1, 2, 3, 4]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)  # fmt: skip
FIELDS = "name letter text prompt seat amount player level reaction rules rounds packs teams nonce"
COMMANDS = st.fixed_dictionaries(
    {"type": st.sampled_from([*TABLE, "pong", "away"]) | VALUES},
    optional=dict.fromkeys(FIELDS.split(), VALUES),
)


@settings(max_examples=FUZZ_EXAMPLES)
@given(st.booleans(), COMMANDS, st.binary(max_size=40))
def test_any_command_at_all_is_answered_without_a_crash(in_game, command, junk):
    room, ann, _ = started() if in_game else gathered()
    room.room.receive(ann, junk, room.now)
    room.room.receive(ann, json.dumps({"id": "fuzz", **command}).encode(), room.now)
    room.drain()
    answered = any(json.loads(encode(letter))["id"] == "fuzz" for _, letter in room.messages)
    assert answered or command["type"] in ("pong", "away")
    room.restart()
