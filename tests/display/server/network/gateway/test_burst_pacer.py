"""A crowd's commands go to the room a few at a time, and a move goes ahead of them."""

import asyncio
import json

import pytest

from display.server.network.gateway import burst_pacer
from display.server.network.gateway.burst_pacer import AT_ONCE, LULL_TURNS, BurstPacer
from engine.protocol.topics import Topics
from tests.support.wire import RawGuest, publish

TOPICS = Topics("ABCD")
REACT, SPIN = b'{"id":"1","type":"react"}', b'{"id":"2","type":"spin"}'


async def a_lull():
    for _ in range(LULL_TURNS):
        await asyncio.sleep(0)


@pytest.mark.parametrize("type", ["join", "react", "pick", "guess", "write", "vote"])
def test_a_move_behind_a_burst_goes_first_and_then_a_few_at_a_time_as_the_room_answers(
    type, monkeypatch
):
    monkeypatch.setattr(burst_pacer, "PATIENCE_SECONDS", 600)
    commands = [json.dumps({"id": str(n), "type": type}).encode() for n in range(300)]
    sent = bytearray()

    async def burst():
        pacer = BurstPacer(sent.extend)
        for number, command in enumerate(commands):
            pacer.submit(str(number), command)
            await asyncio.sleep(0)
        pacer.submit("contestant", SPIN)
        await a_lull()
        assert sent == SPIN
        pacer.answered("contestant")
        for number in range(300):
            assert 0 < sent.count(b"{") - 1 - number <= AT_ONCE
            pacer.answered(str(number))

    asyncio.run(burst())
    assert sent == b"".join([SPIN, *commands])


def test_one_command_alone_waits_for_no_timer(monkeypatch):
    monkeypatch.setattr(burst_pacer, "PATIENCE_SECONDS", 600)
    sent = bytearray()

    async def react():
        BurstPacer(sent.extend).submit("fan", REACT)
        await a_lull()
        assert sent == REACT

    asyncio.run(react())


def test_neither_a_burst_with_no_end_nor_a_move_with_no_answer_holds_the_crowd_up(monkeypatch):
    monkeypatch.setattr(burst_pacer, "PATIENCE_SECONDS", 0)
    sent = bytearray()

    async def flood():
        pacer = BurstPacer(sent.extend)
        for number in range(10):
            pacer.submit(str(number), REACT)
            pacer.submit("contestant", SPIN)
            await asyncio.sleep(0)
        assert sent.count(REACT) >= 8

    asyncio.run(flood())


@pytest.fixture
def fan(gateway, monkeypatch):
    """A guest whose reaction is being held, for longer than any test."""
    monkeypatch.setattr(burst_pacer, "AT_ONCE", 0)
    monkeypatch.setattr(burst_pacer, "PATIENCE_SECONDS", 600)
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


def test_a_held_command_goes_even_if_the_room_never_answers(gateway, board, monkeypatch):
    monkeypatch.setattr(burst_pacer, "AT_ONCE", 1)
    with RawGuest(gateway.port) as first, RawGuest(gateway.port) as second:
        send(first.join(), REACT)
        send(second.join(), REACT)
        assert [board.next().payload, board.next().payload] == [REACT, REACT]
