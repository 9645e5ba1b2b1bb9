"""Delay, launch and frames beside another commit. Arguments: REVISION [delay] [launch] [frames].

The two versions take turns, so that both meet the same noise. One client and one screen serve both.
"""

import asyncio
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack

from benchmarks.delay import GAP, SAMPLES
from benchmarks.rig.guests import connected, seat, timed_pass
from benchmarks.rig.pixels import watched_screen
from benchmarks.rig.versions import Version, unpacked

BROKERS = ("mosquitto", "embedded")
LAUNCHES = 9
FRAME_RUNS = 3

Pair = tuple[Version, Version]
Row = tuple[str, list[list[float]]]
"""What was measured, and each version's samples in milliseconds."""


def delay(versions: Pair) -> Iterator[Row]:
    for broker in BROKERS:
        for count in (4, 200):
            yield f"Delay, {count} guests, {broker}", asyncio.run(_passes(versions, broker, count))


async def _passes(versions: Pair, broker: str, count: int) -> list[list[float]]:
    async with AsyncExitStack() as stack:
        boards = [
            stack.enter_context(version.board("--broker", broker, "--rules", "classic"))
            for version in versions
        ]
        rooms = [
            await stack.enter_async_context(connected(board.port, board.room, count))
            for board in boards
        ]
        for guests in rooms:
            await seat(guests)
        samples: list[list[float]] = [[], []]
        for _ in range(SAMPLES):
            for guests, taken in zip(rooms, samples, strict=True):
                await asyncio.sleep(GAP)
                taken.append(await timed_pass(guests, guests))
        return samples


def launch(versions: Pair) -> Iterator[Row]:
    with watched_screen() as screen:
        for broker in BROKERS:
            samples: list[list[float]] = [[], []]
            for _ in range(1 + LAUNCHES):
                for version, taken in zip(versions, samples, strict=True):
                    board = version.board("--broker", broker, "--pace", 1, env=screen.env)
                    taken.append(1e3 * screen.launch_seconds(board))
            yield f"Launch, {broker}", [taken[1:] for taken in samples]  # The first compiles.


def frames(versions: Pair) -> Iterator[Row]:
    """Each version runs its own `frames`, since scenes are drawn from its own types."""
    found: dict[str, list[list[float]]] = defaultdict(lambda: [[], []])
    for _ in range(FRAME_RUNS):
        for side, version in enumerate(versions):
            table = version.run("benchmarks.frames").split("\n\n")[0]
            for line in table.splitlines()[2:]:
                scene, size, blit, median, *_ = map(str.strip, line.strip("|").split("|"))
                found[f"Frame, {scene.lower()}, {size}"][side].append(float(blit) * float(median))
    yield from (row for row in found.items() if all(row[1]))


def main(revision: str, *names: str) -> None:
    measures = {"delay": delay, "launch": launch, "frames": frames}
    if unknown := set(names) - set(measures):
        sys.exit(f"Only {', '.join(measures)} run beside another commit, not {min(unknown)}.")
    versions = unpacked(revision), Version("Now")
    print(f"| Median, ms | {versions[0].name} | Now | Ratio (target 1.1) |\n|---|---|---|---|")
    for name in names or measures:
        for title, samples in measures[name](versions):
            then, now = map(statistics.median, samples)
            print(f"| {title} | {then:.1f} | {now:.1f} | {now / then:.2f} |", flush=True)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit("Name the commit to compare with: scripts/bench beside REVISION")
    main(*sys.argv[1:])
