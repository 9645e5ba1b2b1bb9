"""A relay on loopback that behaves like a slow network, which all its connections share."""

import asyncio
import random
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

STALL_EVERY = 5.0
SEGMENT = 1460


@dataclass(frozen=True)
class Conditions:
    round_trip: float
    bits_per_second: float
    jitter: float = 0.0
    """At most this much is added each way."""
    stall_seconds: float = 0.0
    header_bytes: int = 0
    """What each segment costs beyond its contents."""


CROWDED_WIFI = Conditions(0.1, 1e6, jitter=0.02, stall_seconds=0.3)
"""One phone's share."""


class _Direction:
    def __init__(self, conditions: Conditions, chance: random.Random, stall_phase: float) -> None:
        self.bytes = self.segments = 0
        self._conditions, self._chance, self._stall_phase = conditions, chance, stall_phase
        self._free_at = 0.0

    def arrival(self, size: int, not_before: float) -> float:
        self.bytes, self.segments = self.bytes + size, self.segments + 1
        network, start = self._conditions, max(time.monotonic(), self._free_at)
        start += max(0.0, network.stall_seconds - (start + self._stall_phase) % STALL_EVERY)
        self._free_at = start + 8 * (size + network.header_bytes) / network.bits_per_second
        flight = network.round_trip / 2 + self._chance.uniform(0, network.jitter)
        return max(self._free_at, not_before) + flight


class SlowNetwork:
    def __init__(self, board_port: int, conditions: Conditions, seed: int = 1) -> None:
        self.asleep = False
        """While it is, nothing reaches the phone, not even that a connection has closed."""
        self._board_port, self._round_trip = board_port, conditions.round_trip
        chance = random.Random(seed)
        phase = chance.uniform(0, STALL_EVERY)
        self._to_board = _Direction(conditions, chance, phase)
        self.from_board = _Direction(conditions, chance, phase)
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self) -> Self:
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    async def _serve(self) -> None:
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port: int = server.sockets[0].getsockname()[1]
        self._listening.set()
        await self._stopped.wait()
        server.close()

    async def _relay(self, phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        opened_at = time.monotonic() + self._round_trip  # TCP's own handshake.
        board, to_board = await asyncio.open_connection("127.0.0.1", self._board_port)
        sent = asyncio.Event()

        async def to_the_board(data: bytes) -> None:
            sent.set()
            _write(to_board, data)

        async def to_the_phone(data: bytes) -> None:
            slept = self.asleep
            while self.asleep:
                await asyncio.sleep(0.005)
            if slept and board.at_eof():  # It finds out when it next sends, by a reset.
                sent.clear()
                await sent.wait()
                await asyncio.sleep(self._round_trip / 2)
                to_phone.close()
            _write(to_phone, data)

        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                _carry(phone, to_the_board, self._to_board, opened_at),
                _carry(board, to_the_phone, self.from_board, opened_at),
            )
        to_board.close()
        to_phone.close()


async def _carry(
    source: asyncio.StreamReader,
    deliver: Callable[[bytes], Awaitable[None]],
    direction: _Direction,
    opened_at: float,
) -> None:
    """Delivers each piece in order, at its time, and last an empty one."""
    flying: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def land() -> None:
        data = b"more"
        while data:
            due, data = await flying.get()
            await asyncio.sleep(due - time.monotonic())
            await deliver(data)

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(land())
        with suppress(OSError):
            while data := await source.read(SEGMENT):
                flying.put_nowait((direction.arrival(len(data), opened_at), data))
        flying.put_nowait((direction.arrival(0, opened_at), b""))


def _write(target: asyncio.StreamWriter, data: bytes) -> None:
    if not data:
        target.close()
    elif not target.is_closing():
        target.write(data)
