"""A public room: the laptop's uplink, a move's way to 300 guests, and joining over TLS."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import aiohttp

from benchmarks.rig.guests import Guest, who_is_up
from benchmarks.rig.slow_network import Conditions, SlowNetwork
from benchmarks.wifi import new_phone, scan_to_seated
from display.server.network.broker.choice import free_port
from engine.protocol.topics import MOST_GUESTS, Topics
from tests.support import phones
from tests.support.boards import RunningBoard
from tests.support.proxies import Proxy

PICKERS, PICKING_SECONDS = 120, 5.0
MOVES, VISITS = 8, 5
HEADER_BYTES = 74
"""IP, TCP and a TLS record."""
UNLIMITED = Conditions(0, 1e12)
UPLINK = Conditions(0.15, 5e6, header_bytes=HEADER_BYTES)
MOBILE = Conditions(0.15, 1e6, header_bytes=52)


def _board(*arguments: object, port: int = 0) -> RunningBoard:
    options = "--broker", "embedded", "--seed", 1, "--public-url", "https://games.test"
    return RunningBoard(*options, *arguments, port=port or free_port())


@asynccontextmanager
async def _party(
    board: RunningBoard, port: int, count: int, compress: bool
) -> AsyncIterator[list[Guest]]:
    """A game that has started. The guests offer compression as a browser does, or not at all."""
    url = f"ws://127.0.0.1:{port}/mqtt?key={board.key}"

    async def connect(http: aiohttp.ClientSession) -> Guest:
        socket = await http.ws_connect(url, protocols=["mqtt"], compress=15 * compress)
        await (guest := Guest(socket, Topics(board.room))).connect()
        listeners.append(asyncio.create_task(guest.listen()))
        return guest

    listeners: list[asyncio.Task[None]] = []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        guests: list[Guest] = []
        while len(guests) < count:
            guests += await asyncio.gather(*(connect(http) for _ in range(60)))
        await _ask(guests[0], "own", code=board.owner_code, name="Host")
        for number, guest in enumerate(guests[1:4]):
            await _ask(guest, "join", name=f"Player {number}")
        await asyncio.gather(
            *(_ask(g, "join", name=f"Guest {n}") for n, g in enumerate(guests[4:]))
        )
        await _ask(guests[0], "start")
        await asyncio.sleep(2)
        yield guests
        for listener in listeners:
            listener.cancel()


async def _ask(guest: Guest, type: str, **fields: object) -> None:
    guest.reply = b""
    await guest.send(type, **fields)
    async with asyncio.timeout(30):
        while not guest.reply:
            await asyncio.sleep(0.02)
    assert b'"ok":true' in guest.reply, guest.reply


async def _uplink(compress: bool) -> tuple[float, float]:
    """Mbit/s from the gateway while everyone picks: as it writes them, and with headers."""
    with _board("--rules", "everyone") as board, SlowNetwork(board.port, UNLIMITED) as network:
        async with _party(board, network.port, PICKERS, compress) as guests:
            if guests[0].view["step"] == "spin":
                await _ask(_spinner(guests), "spin")
            await asyncio.sleep(1)
            sent, start = network.from_board, time.monotonic()
            sent.bytes = sent.segments = 0

            async def pick(number: int, guest: Guest) -> None:
                await asyncio.sleep(PICKING_SECONDS * number / PICKERS)
                await _ask(guest, "pick", letter="TNRSL"[number % 5])

            # The last pick would end the picking.
            await asyncio.gather(*(pick(*each) for each in enumerate(guests[:-1])))
            megabits = 8 / 1e6 / (time.monotonic() - start)
            return sent.bytes * megabits, (sent.bytes + sent.segments * HEADER_BYTES) * megabits


def _spinner(guests: Sequence[Guest]) -> Guest:
    marker = f'"player":"{guests[0].view["turn"]}"'.encode()
    return next(guest for guest in guests if marker in guest.reply)


async def _moves() -> list[float]:
    """Seconds from a contestant sending each move until 95% of the guests have its state."""
    with _board("--rules", "classic") as board, SlowNetwork(board.port, UPLINK) as network:
        async with _party(board, network.port, MOST_GUESTS, compress=True) as guests:
            taken = []
            for _ in range(MOVES):
                await asyncio.sleep(1.5)
                marker = f'"prompt":{guests[0].view["prompt"] + 1},'
                arrivals = [guest.expect(marker) for guest in guests]
                sent = time.perf_counter()
                await who_is_up(guests).send("pass")
                times = await asyncio.wait_for(asyncio.gather(*arrivals), 30)
                taken.append(statistics.quantiles(times, n=20)[-1] - sent)
            return taken


def _visits() -> list[float]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        caddy = stack.enter_context(Proxy("caddy", folder))
        board = stack.enter_context(_board(port=caddy.board_port))
        browser = stack.enter_context(phones.browser(caddy.browser_flag))
        taken = []
        for visit in range(VISITS + 1):
            with SlowNetwork(caddy.port, MOBILE) as network, new_phone(browser) as page:
                link = board.url.replace("games.test", f"127.0.0.1:{network.port}")
                taken.append(scan_to_seated(page, link, f"Guest {visit}"))
        return taken[1:]  # The first also warms the browser up.


def _row(what: str, seconds: list[float], target: float) -> None:
    figures = f"{statistics.median(seconds):.2f} s; worst {max(seconds):.2f}"
    print(f"| {what} | {figures} | {target} s |", flush=True)


def main() -> None:
    print("| In a public room | Measured | Target |\n|---|---|---|")
    for compress, who, target in [(True, "browsers", "0.5"), (False, "plain clients", "")]:
        written, whole = asyncio.run(_uplink(compress))
        figures = f"{written:.2f} Mbit/s; {whole:.2f} with headers"
        print(f"| The uplink while {PICKERS} {who} pick | {figures} | {target} |", flush=True)
    _row(f"A move reaches 95% of {MOST_GUESTS} guests", asyncio.run(_moves()), 0.5)
    _row("Scan to seated over TLS", _visits(), 2)


if __name__ == "__main__":
    main()
