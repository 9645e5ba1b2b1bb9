"""A crowd's joins and reactions are spread out, and a move goes ahead of them."""

import json

import pytest

from display.host.network.gateway import pacer
from display.host.network.gateway.burst_pacer import AT_ONCE, GAP_SECONDS, LONGEST_WAIT, BurstPacer
from engine.protocol.topics import Topics
from tests.support.brokers import Peer
from tests.support.wire import RawGuest, publish

TOPICS = Topics("ABCD")
REACT, SPIN = b'{"id":"1","type":"react"}', b'{"id":"2","type":"spin"}'
JOIN = json.dumps({"id": "3", "type": "join"}).encode()


@pytest.mark.parametrize("command", [REACT, JOIN])
def test_a_few_pass_at_once_and_the_rest_in_turn(command):
    gate = BurstPacer()
    waits = [gate.wait_for(command, 100) for _ in range(AT_ONCE + 2)]
    assert waits == pytest.approx([0] * AT_ONCE + [GAP_SECONDS, 2 * GAP_SECONDS], abs=1e-9)
    assert gate.wait_for(SPIN, 100) == 0


def test_however_many_come_the_wait_is_short_and_soon_over():
    gate = BurstPacer()
    assert max(gate.wait_for(REACT, 100) for _ in range(5000)) == pytest.approx(LONGEST_WAIT)
    assert gate.wait_for(REACT, 101) == 0


@pytest.fixture
def board(upstream):
    with Peer.at(upstream, TOPICS.commands("+")) as board:
        yield board


@pytest.fixture
def fan(gateway, monkeypatch):
    """A guest whose reaction is being held, for longer than any test."""
    monkeypatch.setattr(pacer, "AT_ONCE", 0)
    monkeypatch.setattr(pacer, "GAP_SECONDS", 600)
    monkeypatch.setattr(pacer, "LONGEST_WAIT", 600)
    with RawGuest(gateway.port) as fan:
        send(fan.join(), REACT)
        assert fan.is_served()
        yield fan


def send(guest, command):
    guest.send(publish(TOPICS.commands(guest.client), command))


def test_a_move_overtakes_another_guests_reaction(gateway, board, fan):
    with RawGuest(gateway.port) as contestant:
        send(contestant.join(), SPIN)
        assert board.next().payload == SPIN


def test_a_guests_own_commands_stay_in_order(board, fan):
    send(fan, SPIN)
    assert [board.next().payload, board.next().payload] == [REACT, SPIN]


def test_a_held_command_is_not_lost_when_its_guest_hangs_up(board, fan):
    fan.close()
    assert board.next().payload == REACT


def test_a_held_command_goes_when_its_turn_comes(gateway, board, monkeypatch):
    monkeypatch.setattr(pacer, "AT_ONCE", 0)
    with RawGuest(gateway.port) as guest:
        send(guest.join(), JOIN)
        assert board.next().payload == JOIN
