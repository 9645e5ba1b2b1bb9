"""A room of 300 in which everyone acts together: how soon they are answered, against a bare echo,
and how much a contestant's move behind them is held up.

The last answer is timed from the last command if they are spread out, which is the harder test, and
otherwise from the first. Arguments, such as `pick`, choose among the bursts.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.rig.floor import ROOM, floor
from benchmarks.rig.guests import Guest, connected, seat, timed, who_is_up
from engine.protocol.topics import MOST_GUESTS
from tests.support.boards import RunningBoard

ROUNDS = 7
SETTLE_SECONDS = 0.6
_NO_PENALTIES = "wedges = [500, 500, 500, 500]\n"


@dataclass(frozen=True)
class Burst:
    title: str
    type: str
    seconds: float = 0.0


BURSTS = (
    Burst("picks over a second", "pick", 1.0),
    Burst("picks at once", "pick"),
    Burst("guesses at once", "guess"),
    Burst("reactions at once", "react"),
    Burst("joins at once", "join"),
)
_FIELDS: dict[str, dict[str, object]] = {
    "pick": {"letter": "T"},
    "guess": {"text": "A WILD GUESS"},
    "react": {"reaction": "heart"},
}


async def _send(crowd: Sequence[Guest], burst: Burst) -> float:
    """Gives the time at which the last command was due."""
    start = time.perf_counter()
    for number, guest in enumerate(crowd, 1):
        if (early := start + burst.seconds * number / len(crowd) - time.perf_counter()) > 0:
            await asyncio.sleep(early)
        guest.reply = b""
        await guest.send(burst.type, **_FIELDS.get(burst.type, {"name": f"Late {number}"}))
    return start + burst.seconds


async def _last_reply(crowd: Sequence[Guest]) -> float:
    """Nothing is sent twice, so a command that was lost ends the run here."""
    async with asyncio.timeout(10):
        while not all(guest.reply for guest in crowd):
            await asyncio.sleep(0.01)
    return max(guest.replied_at for guest in crowd)


async def _answered_ms(crowd: Sequence[Guest], burst: Burst) -> float:
    due = await _send(crowd, burst)
    delay = await _last_reply(crowd) - due
    assert all(b'"ok":true' in guest.reply for guest in crowd), "a command was refused"
    return 1e3 * delay


async def _spin_in_a_new_game(guests: Sequence[Guest], burst: Burst | None) -> None:
    await asyncio.sleep(SETTLE_SECONDS)
    if burst and burst.type == "join":
        await _answered_ms(guests[4:], Burst("", "leave"))
    await timed(guests[0], guests, '"phase":"over"', "end")
    await timed(guests[0], guests, '"step":"choose"', "start")
    await timed(who_is_up(guests), guests, '"picking":true', "spin")
    await asyncio.sleep(SETTLE_SECONDS)


async def _call_ms(guests: Sequence[Guest]) -> float:
    return await timed(who_is_up(guests), guests[:4], '"called":["Z"]', "call", letter="Z")


async def _measure(
    port: int, board: RunningBoard, bursts: list[Burst]
) -> dict[str, dict[str, list[float]]]:
    taken: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with (
        connected(board.port, board.room, MOST_GUESTS) as guests,
        connected(port, ROOM, MOST_GUESTS) as echoed,
    ):
        await seat(guests)
        host, crowd = guests[0], guests[4:]
        for burst in bursts * ROUNDS:
            samples = taken[burst.title]
            await _spin_in_a_new_game(guests, burst)
            samples["floor"].append(await _answered_ms(echoed[4:], burst))
            seen = len(host.state_times)
            samples["answered"].append(await _answered_ms(crowd, burst))
            await asyncio.sleep(SETTLE_SECONDS)
            times = host.state_times[seen:]
            samples["states"].append(max((_within_a_second(times, t) for t in times), default=0))
            samples["bytes"].append(len(host.state))

            await _spin_in_a_new_game(guests, None)
            samples["quiet"].append(await _call_ms(guests))
            await _spin_in_a_new_game(guests, burst)
            await _send(crowd, burst)
            samples["move"].append(await _call_ms(guests))
            await _last_reply(crowd)
    return taken


def _within_a_second(times: Sequence[float], start: float) -> int:
    return sum(start <= each < start + 1 for each in times)


def main(*types: str) -> None:
    bursts = [burst for burst in BURSTS if not types or burst.type in types]
    print("| Broker | The crowd sends | Last answer, ms | Floor, ms | Ratio (target 2) ", end="")
    print("| Move behind / alone, ms | Ratio (target 2) | Most states a second | State, bytes |")
    print("|---" * 9 + "|")
    with floor() as port, tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules.toml")
        rules.write_text(_NO_PENALTIES, encoding="utf-8")
        for broker in ("mosquitto", "embedded"):
            with RunningBoard("--broker", broker, "--rules", rules) as board:
                taken = asyncio.run(_measure(port, board, bursts))
            for title, samples in taken.items():
                names = "answered", "floor", "move", "quiet"
                answered, bare, move, quiet = (statistics.median(samples[name]) for name in names)
                print(
                    f"| {broker} | {title} | {answered:.1f} | {bare:.1f} | {answered / bare:.1f}"
                    f" | {move:.1f} / {quiet:.1f} | {move / quiet:.1f}"
                    f" | {max(samples['states'])} | {max(samples['bytes']):,} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
