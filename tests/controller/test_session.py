import json

import pytest

from controller.link import Message
from controller.session import RESEND_SECONDS, Session
from engine.errors import SetupError
from engine.protocol.topics import Topics
from tests.support.fake_broker import FakeBroker

CLIENT = "c" * 32
TOPICS = Topics("ROOM")


class Wire:
    """A session, with the test playing the board."""

    def __init__(self):
        self.now = 0.0
        self.broker = FakeBroker()
        self.board = self.broker.link("board")
        self.board.subscribe(TOPICS.commands(CLIENT))
        self.board.poll(0)
        self.board.publish(TOPICS.online, b"true", retain=True)
        self.state(rev=1)
        self.session = Session(self.broker.link(CLIENT), "ROOM", CLIENT, lambda: self.now)
        self.session.poll(0)

    def state(self, rev, boot="first", prompt=7):
        state = {"boot": boot, "rev": rev, "prompt": prompt}
        self.board.publish(TOPICS.state, json.dumps(state).encode(), retain=True)

    def tell(self, **message):
        self.board.publish(TOPICS.replies(CLIENT), json.dumps(message).encode())

    def heard(self):
        return [json.loads(e.payload) for e in self.board.poll(0) if isinstance(e, Message)]

    def accept(self, command_id):
        self.tell(id=command_id, ok=True, rev=1, player="p1")
        return self.session.poll(0)

    def join(self):
        self.accept(self.session.send("join", name="Ann"))
        self.heard()

    def reconnect(self):
        self.broker.drop(CLIENT)
        self.session.poll(0)
        self.session.poll(0)

    def wait(self, seconds):
        self.now += seconds
        self.session.poll(0)


@pytest.fixture
def wire():
    return Wire()


def test_a_move_carries_the_prompt_that_it_answers(wire):
    sent = wire.session.send("call", letter="T")
    assert wire.heard() == [{"id": sent, "type": "call", "letter": "T", "prompt": 7}]


def test_a_command_is_resent_unchanged_until_it_is_answered(wire):
    sent = wire.session.send("spin")
    wire.state(rev=2, prompt=8)
    wire.wait(RESEND_SECONDS / 2)
    wire.wait(RESEND_SECONDS / 2)
    first, second = wire.heard()
    assert first == second
    wire.accept(sent)
    wire.wait(RESEND_SECONDS * 3)
    assert wire.heard() == []
    assert not wire.session.waiting


def test_a_command_waits_for_the_one_before_it(wire):
    first, second = wire.session.send("spin"), wire.session.send("pass")
    assert [command["id"] for command in wire.heard()] == [first]
    wire.accept(first)
    assert [command["id"] for command in wire.heard()] == [second]


def test_a_reply_that_comes_twice_is_passed_on_once(wire):
    wire.broker.duplication = 1
    assert len(wire.accept(wire.session.send("spin"))) == 1


def test_duplicate_and_older_states_are_ignored(wire):
    for rev in (3, 3, 2, 4):
        wire.state(rev)
    assert [state["rev"] for state in wire.session.poll(0)] == [3, 4]


def test_a_new_boot_is_believed_whatever_its_rev_and_brings_a_rejoin(wire):
    wire.join()
    wire.state(rev=0, boot="second")
    wire.session.poll(0)
    assert wire.session.state["boot"] == "second"
    assert [command["type"] for command in wire.heard()] == ["join"]


def test_after_a_drop_it_rejoins_quietly_and_then_resends(wire):
    wire.join()
    move = wire.session.send("spin")
    wire.heard()
    wire.reconnect()
    [rejoin] = wire.heard()
    assert rejoin == {"id": rejoin["id"], "type": "join"}
    assert wire.accept(rejoin["id"]) == []
    assert [command["id"] for command in wire.heard()] == [move]


def test_a_join_answered_only_after_a_drop_is_followed_by_a_rejoin(wire):
    join = wire.session.send("join", name="Ann")
    wire.reconnect()
    wire.heard()
    wire.accept(join)
    assert [command["type"] for command in wire.heard()] == ["join"]


def test_a_rejoin_never_undoes_a_leave(wire):
    wire.join()
    leave = wire.session.send("leave")
    wire.reconnect()
    wire.accept(leave)
    wire.reconnect()
    assert {command["type"] for command in wire.heard()} == {"leave"}
    assert wire.session.player is None


def test_a_room_that_has_forgotten_the_guest_is_reported(wire):
    wire.join()
    wire.reconnect()
    wire.tell(id=wire.heard()[0]["id"], ok=False, error="not_joined", message="Join first.")
    assert [reply["error"] for reply in wire.session.poll(0)] == ["not_joined"]
    assert wire.session.player is None


def test_a_ping_is_answered_at_once_even_behind_an_unanswered_command(wire):
    wire.session.send("buzz")
    wire.tell(id=None, type="ping", nonce=41)
    assert wire.session.poll(0) == []
    assert wire.heard()[-1] == {"type": "pong", "nonce": 41}


def test_you_names_the_player(wire):
    wire.tell(id=None, type="you", role="audience", player="p9")
    assert wire.session.poll(0) == [wire.session.you]
    assert wire.session.player == "p9"


def test_online_needs_both_the_link_and_the_board(wire):
    assert wire.session.online
    wire.broker.drop(CLIENT)
    wire.session.poll(0)
    assert not wire.session.online
    wire.session.poll(0)
    assert wire.session.online
    wire.board.publish(TOPICS.online, b"false")
    wire.session.poll(0)
    assert not wire.session.online


@pytest.mark.parametrize("junk", [b"", b"\xff", b"[]", b"{}", b'{"boot": 1}', b"[" * 100_000])
def test_junk_is_not_a_state(wire, junk):
    wire.board.publish(TOPICS.state, junk)
    assert wire.session.poll(0) == []
    assert wire.session.state["rev"] == 1


def test_ask_returns_its_reply_and_loses_nothing_else(wire):
    wire.state(rev=2)
    wire.tell(id="mine", ok=True)
    assert wire.session.ask("spin", id="mine") == {"id": "mine", "ok": True}
    assert len(wire.session.poll(0)) == 2


def test_ask_gives_up_and_says_why(wire):
    wire.board.publish(TOPICS.online, b"false")
    with pytest.raises(SetupError, match="no board is in room ROOM"):
        wire.session.ask("spin", timeout=0.01)


def test_a_command_that_would_cost_the_connection_is_not_sent(wire):
    with pytest.raises(SetupError, match="too long"):
        wire.session.send("solve", text="x" * 5000)
    assert wire.heard() == []


def test_closing_tells_the_room_that_the_guest_is_away(wire):
    wire.join()
    wire.session.close()
    assert wire.heard() == [{"type": "away"}]
