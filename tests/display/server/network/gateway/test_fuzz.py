"""Seeded fuzzing of all that reads a guest's bytes. WHIRLING_DISK_FUZZ sets the number of cases."""

import os
import random
from contextlib import suppress

from display.server.network.gateway.guard import Permit, read_connect
from display.server.network.packets import PacketReader, ViolationError
from engine.protocol.topics import LARGEST_PACKET, Topics
from tests.support import wire

CASES = int(os.environ.get("WHIRLING_DISK_FUZZ", "5000"))
CLIENT = "c" * 32
TOPICS = Topics("ABCD")
READABLE = [*TOPICS.retained, TOPICS.replies(CLIENT)]
SAMPLES = [
    wire.connect(CLIENT),
    wire.publish(TOPICS.commands(CLIENT)),
    wire.publish(TOPICS.commands(CLIENT), b"x" * 300, flags=2),
    wire.subscribe(*READABLE, qos=1),
    wire.packet(0xA2, b"\x00\x01" + wire.text(TOPICS.state)),
    wire.PINGREQ,
    b"\xe0\x00",
]


def mutated(rng, data):
    data = bytearray(data)
    for _ in range(rng.randrange(4)):
        at = rng.randrange(min(len(data), rng.choice([6, 9999])) + 1)
        replacement = rng.choice([rng.randbytes(1), rng.randbytes(3), b"", b"\x80", b"\x00", b"#"])
        data[at : at + rng.choice([0, 1, 1, 1, 50])] = replacement
    return bytes(data)


def body_of(packet):
    start = next(at for at in range(1, 5) if packet[at] < 128) + 1
    return packet[start:]


def cut(stream, size):
    """The packets in a stream fed `size` bytes at a time, or None if it is refused."""
    reader, found = PacketReader(LARGEST_PACKET), []
    with suppress(ViolationError):
        for start in range(0, len(stream), size):
            found += reader.feed(stream[start : start + size])
            assert len(reader.partial) < LARGEST_PACKET
        assert b"".join(found) + reader.partial == stream
        return found
    return None


def assert_harmless(permit, packet):
    """Reads what is passed on as a broker would."""
    if command := permit.check(packet).command:
        body = body_of(command)
        assert command == wire.packet(0x30, body)  # At QoS 0, and not retained.
        assert body[2 : 2 + int.from_bytes(body[:2])].decode() == TOPICS.commands(CLIENT)
    assert permit.subscribed <= {topic.encode() for topic in READABLE}


def test_a_stream_reads_the_same_however_it_is_split():
    rng = random.Random(1)
    for _ in range(CASES):
        stream = b"".join(mutated(rng, sample) for sample in rng.choices(SAMPLES, k=3))
        packets = cut(stream, len(stream) + 1)
        assert packets == cut(stream, rng.randrange(1, 60))
        for packet in packets or []:
            assert packet == wire.packet(packet[0], body_of(packet))


def test_whatever_gets_past_the_guard_is_harmless():
    rng = random.Random(2)
    passed = 0
    for _ in range(CASES * 4):
        sample = rng.choice(SAMPLES)
        kind = sample[0] ^ rng.choice([0, 0, 1 << rng.randrange(8)])
        packet = wire.packet(kind, mutated(rng, body_of(sample)))
        with suppress(ViolationError):
            assert set(read_connect(packet)) <= set("0123456789abcdef")
        with suppress(ViolationError):
            assert_harmless(Permit(TOPICS, CLIENT), packet)
            passed += 1
    assert CASES / 2 < passed < CASES * 3
