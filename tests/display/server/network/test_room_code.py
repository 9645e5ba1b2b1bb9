from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from controller.link import MqttLink
from display.server.network import room_code
from display.server.network.broker.choice import Broker
from display.server.network.room_code import candidates, claim_room, parse_code
from engine.errors import SetupError
from engine.protocol.topics import Topics
from tests.support import needs
from tests.support.brokers import BROKERS, eventually
from tests.support.fake_broker import FakeBroker

CLAIM = Topics("ABCD").named("claim")


@pytest.fixture
def broker():
    return FakeBroker(seed=1)


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def claim(broker, warnings):
    with ExitStack() as held:

        def make(required=None, preferred=None):
            won = claim_room(broker.link, required, preferred, warnings.append)
            held.callback(won.release)
            return won

        yield make


def test_a_random_code_is_four_different_letters_with_no_vowel():
    for code in candidates(None, None):
        assert len(set(parse_code(code)) - set("AEIOUY")) == 4


@pytest.mark.parametrize("text", ["", "ABC", "ABCDE", "AB1D", "A/#B", "ÅBCD", "ßAB", "ABCD\n"])
def test_a_room_code_is_four_plain_letters(text):
    with pytest.raises(SetupError, match="four letters"):
        parse_code(text)


def test_a_required_code_that_is_held_is_an_error(claim):
    claim("ABCD")
    for _ in range(2):
        with pytest.raises(SetupError, match="Another board on this broker has room ABCD"):
            claim("ABCD")


def test_a_preferred_code_that_is_held_gives_way_to_another(claim):
    claim("ABCD")
    assert claim(preferred="ABCD").room != "ABCD"


def test_a_released_code_leaves_nothing_behind(broker, claim):
    claim("ABCD").release()
    assert broker.retained == {}


@pytest.mark.parametrize("left", [b'{"board": "gone", "refuses": null}', b"junk"])
def test_a_claim_that_nobody_defends_is_taken_over(broker, claim, monkeypatch, left):
    monkeypatch.setattr(room_code, "REFUSAL_SECONDS", 0.01)
    broker.publish(CLAIM, left, retain=True)
    assert claim("ABCD").room == "ABCD"


def test_a_silent_board_that_is_online_loses_its_code_only_to_its_own_save(broker, claim):
    broker.publish(Topics("ABCD").online, b"true", retain=True)
    with pytest.raises(SetupError):
        claim("ABCD")
    assert claim(preferred="ABCD").room == "ABCD"


@pytest.mark.parametrize(
    "wipe", [FakeBroker.restart, lambda broker: broker.publish(CLAIM, b"", retain=True)]
)
def test_a_claim_is_renewed_when_the_broker_loses_it(broker, claim, wipe, warnings):
    claim("ABCD")
    wipe(broker)
    eventually(lambda: CLAIM in broker.retained)
    with pytest.raises(SetupError):
        claim("ABCD")
    assert warnings == []


def test_a_board_that_returns_to_find_its_code_taken_says_so(broker, claim, warnings):
    claim("ABCD")
    [first] = broker.online.values()
    with broker.changed:
        first.topics, topics = [], first.topics
        broker.retained.clear()
    claim("ABCD")
    first.topics = topics
    broker.drop(first.client_id)
    assert "Another board took room ABCD" in eventually(lambda: warnings)[0]


@pytest.mark.parametrize("choice", BROKERS)
def test_of_boards_that_start_at_the_same_moment_exactly_one_gets_the_code(choice):
    needs.broker(choice)
    together = Barrier(6)

    def race(room):
        together.wait()
        try:
            return claim_room(lambda *who: MqttLink(real.endpoint, *who), room, None, print)
        except SetupError:
            return None

    with ExitStack() as stack, ThreadPoolExecutor(6) as pool:
        real = Broker(choice, print)
        stack.callback(real.stop)
        real.wait_ready()
        for letter in "ABCDEFGHIJ":
            winners = list(filter(None, pool.map(race, [letter * 4] * 6)))
            for winner in winners:
                winner.release()
            assert len(winners) == 1
