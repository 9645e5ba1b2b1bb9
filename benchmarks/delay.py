"""From a controller's command to the new state on the last controller, against a bare echo."""

import asyncio
import itertools
from collections.abc import Sequence

from benchmarks.rig.floor import ROOM, floor
from benchmarks.rig.guests import Guest, connected, percentiles, seat, timed, timed_pass, who_is_up
from tests.support.boards import RunningBoard
from tests.support.screens import virtual_screen

SAMPLES = 300
GAP = 0.025
"""Between commands: inside a guest's rate limit, and long enough for all to go quiet."""
_TARGETS = {
    ("4", "mosquitto"): 2,
    ("4", "embedded"): 2.5,
    ("200", "mosquitto"): 1.5,
    ("4, TV spinning", "mosquitto"): 3,
}
_revs = itertools.count(1)


async def _echo(guests: Sequence[Guest], like: Guest) -> float:
    await asyncio.sleep(GAP)
    rev, size = next(_revs), len(like.state) - like.state.index(b'{"boot"')
    return await timed(guests[0], guests, f'"rev":{rev},', "echo", rev=rev, size=size)


async def _headless(port: int, broker: str, count: int) -> tuple[list[float], list[float]]:
    """Passes and echoes take turns, so that both meet the same noise."""
    ours, bare = [], []
    with RunningBoard("--broker", broker, "--rules", "classic") as board:
        async with (
            connected(board.port, board.room, count) as guests,
            connected(port, ROOM, count) as echoed,
        ):
            await seat(guests)
            for _ in range(SAMPLES):
                bare.append(await _echo(echoed, guests[0]))
                await asyncio.sleep(GAP)
                ours.append(await timed_pass(guests, guests))
    return ours, bare


async def _animating(port: int, broker: str) -> tuple[list[float], list[float]]:
    """No move is open during a spin, so the host adjusts a score: it too is saved and published."""
    ours: list[float] = []
    with virtual_screen("1920x1080") as display:
        env = {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        with RunningBoard("--broker", broker, "--pace", 1, headless=False, env=env) as board:
            async with (
                connected(board.port, board.room, 4) as guests,
                connected(port, ROOM, 4) as echoed,
            ):
                await seat(guests)
                host = guests[0]
                while len(ours) < SAMPLES:
                    await _spin(guests)
                    for _ in range(60):
                        await asyncio.sleep(GAP)
                        marker = f'"rev":{host.rev + 1},'
                        ours.append(await timed(host, guests, marker, "adjust", seat=1, amount=1))
                await _await_decision(host)
                await asyncio.sleep(6)  # The floor is taken once the TV is still.
                bare = [await _echo(echoed, host) for _ in range(SAMPLES)]
    return ours, bare


async def _await_decision(guest: Guest) -> None:
    while not guest.view["actions"]:
        await asyncio.sleep(0.05)


async def _spin(guests: Sequence[Guest]) -> None:
    host = guests[0]
    await _await_decision(host)
    while "spin" not in host.view["actions"]:
        await timed(host, [host], '"skipped"', "skip_turn")
        await _await_decision(host)
    await timed(who_is_up(guests), guests, '"spun"', "spin")
    await asyncio.sleep(0.5)


def _row(case: str, broker: str, ours: list[float], bare: list[float]) -> None:
    (p50, p99), (floor50, floor99) = percentiles(ours), percentiles(bare)
    print(
        f"| {case} | {broker} | {p50:.1f} / {p99:.1f} | {floor50:.1f} / {floor99:.1f}"
        f" | {p50 / floor50:.2f} | {_TARGETS.get((case, broker), '')} |",
        flush=True,
    )


def main() -> None:
    print("| Guests | Broker | Board p50 / p99, ms | Floor p50 / p99, ms | p50 ratio | Target |")
    print("|---|---|---|---|---|---|")
    with floor() as port:
        for broker in ("mosquitto", "embedded"):
            for count in (4, 50, 200):
                _row(str(count), broker, *asyncio.run(_headless(port, broker, count)))
            _row("4, TV spinning", broker, *asyncio.run(_animating(port, broker)))


if __name__ == "__main__":
    main()
