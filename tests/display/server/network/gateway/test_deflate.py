import zlib

import pytest

from engine.protocol.codec import encode
from engine.protocol.topics import Topics
from engine.protocol.view import View
from tests.support import wire
from tests.support.wire import RawGuest, publish

TOPICS = Topics("ABCD")
OFFER = "Sec-WebSocket-Extensions: permessage-deflate"
OLD_SAFARI = "User-Agent: Mozilla/5.0 (iPhone; CPU iPhone OS 15_2 like Mac OS X) Version/15.2"


def compressed(data):
    stream = zlib.compressobj(wbits=-15)
    packed = stream.compress(data) + stream.flush(zlib.Z_SYNC_FLUSH)
    return wire.frame(packed[:-4], wire.COMPRESSED | wire.BINARY)


@pytest.mark.parametrize(
    ("headers", "least", "most"),
    [
        ([f"{OFFER}; client_max_window_bits"], 0, 0.05),
        ([f"{OFFER}; server_no_context_takeover"], 0.2, 0.7),
        ([f"{OFFER}; server_max_window_bits=9"], 0, 0.7),
        ([OFFER, OLD_SAFARI], 1, 1),
        ([], 1, 1),
    ],
    ids=["a browser", "no context", "a small window", "Safari 15.2", "not offered"],
)
def test_each_state_arrives_whole_in_a_fraction_of_its_size(gateway, board, headers, least, most):
    with RawGuest(gateway.port, headers=headers) as guest:
        guest.join(TOPICS.state)
        for rev in (1, 2):
            before, state = guest.bytes_received, encode(View(rev=rev))
            board.publish(TOPICS.state, state)
            assert guest.receive() == (packet := publish(TOPICS.state, state))
        assert least <= (guest.bytes_received - before) / len(packet) <= most


def test_a_compressed_command_is_read_even_after_a_pong(gateway, board):
    with RawGuest(gateway.port, headers=[OFFER]) as guest:
        guest.write(compressed(wire.connect(guest.client)))
        guest.send(b"", wire.PONG)
        guest.write(compressed(publish(TOPICS.commands(guest.client), b"spin")))
        assert board.next().payload == b"spin"


def test_a_message_that_inflates_past_the_limit_ends_the_connection(gateway):
    with RawGuest(gateway.port, headers=[OFFER]) as guest:
        guest.join().write(compressed(wire.PINGREQ * 1_000_000))
        assert guest.until_closed() == []
