"""Guests that do as little as possible, so that what is measured is the board and the broker."""

import asyncio
import json
import re
import secrets
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import aiohttp

from display.server.network import packets
from engine.protocol.topics import Topics

_REV = re.compile(rb'/state\{"boot":"\w+","rev":(\d+)')
_AT_ONCE = 20


class Guest:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse[Any], topics: Topics) -> None:
        self.client = secrets.token_hex(16)
        self.rev = 0
        self.state_times: list[float] = []
        self.state = b""
        self.replies = 0
        self.reply = b""
        self.replied_at = 0.0
        self._socket, self._topics = socket, topics
        self._wanted: tuple[bytes, asyncio.Future[float]] | None = None

    async def connect(self) -> None:
        await self._socket.send_bytes(packets.connect(self.client, 0, None, None))
        await self._socket.receive()
        topics = self._topics
        await self._socket.send_bytes(packets.subscribe(topics.replies(self.client), topics.state))
        await self._socket.receive()

    async def listen(self) -> None:
        reader = packets.PacketReader(1 << 20)
        async for message in self._socket:
            for packet in reader.feed(message.data):
                if b'"ok":' in packet:
                    self.reply, self.replied_at = packet, time.perf_counter()
                    self.replies += 1
                elif found := _REV.search(packet):
                    self.rev, self.state = int(found[1]), packet
                    self.state_times.append(time.perf_counter())
                    if self._wanted and self._wanted[0] in packet:
                        self._wanted[1].set_result(time.perf_counter())
                        self._wanted = None

    def expect(self, text: str) -> asyncio.Future[float]:
        """When the next state that holds this text arrives."""
        self._wanted = text.encode(), asyncio.get_running_loop().create_future()
        return self._wanted[1]

    async def send(self, type: str, **fields: object) -> None:
        command = json.dumps({"id": secrets.token_hex(6), "type": type, **fields}).encode()
        body = packets.string(self._topics.commands(self.client)) + command
        await self._socket.send_bytes(packets.encode(packets.PUBLISH, body))

    @property
    def view(self) -> dict[str, Any]:
        view: dict[str, Any] = json.loads(self.state[self.state.index(b'{"boot"') :])
        return view


@asynccontextmanager
async def connected(port: int, room: str, count: int) -> AsyncIterator[list[Guest]]:
    guests: list[Guest] = []
    listeners = []

    async def connect(http: aiohttp.ClientSession) -> None:
        socket = await http.ws_connect(f"ws://127.0.0.1:{port}/mqtt", protocols=["mqtt"])
        guest = Guest(socket, Topics(room))
        await guest.connect()
        guests.append(guest)
        listeners.append(asyncio.create_task(guest.listen()))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        # Several at a time, since an idle Mosquitto takes a fifth of a second over each.
        while len(guests) < count:
            await asyncio.gather(
                *(connect(http) for _ in range(min(_AT_ONCE, count - len(guests))))
            )
        await asyncio.sleep(0.5)
        yield guests
        for listener in listeners:
            listener.cancel()


async def seat(guests: Sequence[Guest]) -> None:
    """Joins them in order, and starts a game."""
    for number, guest in enumerate(guests):
        await guest.send("join", name=f"Guest {number}")
        async with asyncio.timeout(10):
            while not guest.replies:
                await asyncio.sleep(0.001)
    await guests[0].send("start")
    await asyncio.sleep(0.6)


async def timed(
    sender: Guest, watchers: Sequence[Guest], text: str, type: str, **fields: object
) -> float:
    """Milliseconds from sending a command until the last watcher has a state holding the text."""
    arrivals = [watcher.expect(text) for watcher in watchers]
    sent = time.perf_counter()
    await sender.send(type, **fields)
    return (max(await asyncio.wait_for(asyncio.gather(*arrivals), 10)) - sent) * 1e3


async def timed_pass(guests: Sequence[Guest], watchers: Sequence[Guest]) -> float:
    marker = f'"prompt":{guests[0].view["prompt"] + 1},'
    return await timed(who_is_up(guests), watchers, marker, "pass")


def who_is_up(guests: Sequence[Guest]) -> Guest:
    view = guests[0].view
    return guests[[player["id"] for player in view["players"]].index(view["turn"])]


def percentiles(samples: Sequence[float]) -> tuple[float, float]:
    """p50 and p99."""
    cuts = statistics.quantiles(samples, n=100, method="inclusive")
    return cuts[49], cuts[98]
