"""A contestant's move in a room of 300, sent just after 200 guests have all joined or reacted."""

import asyncio
import statistics
from collections.abc import Sequence

from benchmarks.rig.guests import Guest, connected, seat, timed_pass
from tests.support.boards import RunningBoard

ROUNDS = 15


async def _move_after(guests: Sequence[Guest], command: str | None) -> tuple[float, int]:
    """The move's delay to the contestants, and how many other states the crowd caused."""
    contestants, crowd = guests[:4], guests[100:]
    states, replies = guests[0].states, [guest.replies for guest in crowd]
    for number, guest in enumerate(crowd if command else ()):
        await guest.send(command or "", name=f"Late {number}", reaction="heart")
    delay = await timed_pass(guests, contestants)
    await asyncio.sleep(1.2)
    assert not command or all(g.replies > before for g, before in zip(crowd, replies, strict=True))
    return delay, guests[0].states - states - 1


async def _measure(broker: str) -> None:
    results: dict[str | None, list[tuple[float, int]]] = {"join": [], None: [], "react": []}
    with RunningBoard("--broker", broker) as board:
        async with connected(board.port, board.room, 300) as guests:
            await seat(guests[:100])
            for _ in range(ROUNDS):
                for command, samples in results.items():
                    samples.append(await _move_after(guests, command))
                size = len(guests[0].state)
                assert guests[0].view["audience"]["count"] == 296
                await _move_after(guests, "leave")
    quiet = statistics.median(delay for delay, _ in results[None])
    for command, title in ((None, "nothing"), ("join", "200 joins"), ("react", "200 reactions")):
        delay = statistics.median(delay for delay, _ in results[command])
        states = max(states for _, states in results[command])
        print(f"| {broker} | {title} | {delay:.1f} | {delay / quiet:.1f} | {states} | {size:,} |")


def main() -> None:
    print("| Broker | Just before | Move, ms | Ratio | Most other states | State, bytes |")
    print("|---|---|---|---|---|---|")
    for broker in ("mosquitto", "embedded"):
        asyncio.run(_measure(broker))


if __name__ == "__main__":
    main()
