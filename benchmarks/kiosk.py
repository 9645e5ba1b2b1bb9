"""A month in a pub on a fake clock: does anyone wait, does anything grow, is any score lost?

python -m benchmarks.kiosk [DAYS]
"""

import gc
import logging
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from logging.handlers import BufferingHandler
from pathlib import Path

import psutil

from benchmarks.rig.unattended import FIRST_EVENING, Unattended
from benchmarks.rig.visitors import Visitors
from display.server.kiosk.high_scores import HighScores
from display.server.kiosk.score_book import KEPT, day_of
from display.tv.backend import Period
from engine.room.save import HISTORY

DAYS, VISITORS = 30, 10_000
LONGEST_WAIT, LONGEST_WAIT_IN_A_GAME = 30, 20
_DAY, _EVENING, _WINDING_DOWN = 24 * 3600, 3 * 3600, 720
_FLOOD_EVERY = 7

Told = dict[Period, dict[str, int]]


@dataclass(frozen=True)
class Day:
    visitors: int
    wait: float
    wait_in_a_game: float
    objects: int
    megabytes: float
    saved_bytes: int
    """The room's own parts, without the history of puzzles."""
    folder_bytes: int
    log_lines: int
    faults: list[str]


def month(folder: Path, days: int, count: int, evening: float = _EVENING) -> Iterator[Day]:
    """Each evening has a kill. The calendar then skips to the next, with the bots playing."""
    log, chance = BufferingHandler(sys.maxsize), random.Random(0)
    logging.root.addHandler(log)
    kiosk = Unattended(folder, "--seed", "0")
    visitors = Visitors(kiosk, 0)
    told: Told = {period: {} for period in Period}
    try:
        for day in range(days):
            kiosk.calendar = FIRST_EVENING + day * _DAY - kiosk.now
            visitors.expect(count * (day + 1) // days - count * day // days, evening)
            kiosk.after(chance.uniform(0.2, 1) * evening, kiosk.kill)
            if day % _FLOOD_EVERY == 1:
                kiosk.after(chance.uniform(0, evening), visitors.flood)
            kiosk.run(evening + _WINDING_DOWN)
            visitors.faults += _lost_scores(kiosk, visitors, told)
            yield _summary(kiosk, visitors, len(log.buffer))
            visitors.waits, visitors.faults, visitors.best = [], [], {}
    finally:
        logging.root.removeHandler(log)
        kiosk.storage.close()


def _lost_scores(kiosk: Unattended, visitors: Visitors, told: Told) -> list[str]:
    """The tables on disk, against what phones were shown. A last pick may score after they left."""
    told[Period.TODAY] = {}
    if day_of(kiosk.date()).weekday() == 0:
        told[Period.WEEK] = {}
    tables, faults = HighScores(kiosk.folder, kiosk.date).tables(kiosk.room.picture().terms), []
    for period in Period:
        told[period] = dict(Counter(told[period] | visitors.best).most_common(KEPT))
        kept = {score.name: score.points for score in tables[period]}
        too_low = min(kept.values()) if len(kept) == KEPT else 0
        faults += [
            f"{name}'s {points} is missing from {period}"
            for name, points in told[period].items()
            if points > kept.get(name, too_low)
        ]
    return faults


def _summary(kiosk: Unattended, visitors: Visitors, logged: int) -> Day:
    waits, faults = visitors.waits, visitors.faults
    wait = max(seconds for seconds, _ in waits)
    in_a_game = max((seconds for seconds, during in waits if during), default=0)
    checks = {
        "someone never got to act": not visitors.waiting,
        "someone waited too long": wait <= LONGEST_WAIT and in_a_game <= LONGEST_WAIT_IN_A_GAME,
        "the demonstration did not return": kiosk.room.view.demo,
        "the settings changed": kiosk.room.view.settings == kiosk.setup.settings,
    }
    gc.collect()
    parts = kiosk.storage.parts
    return Day(
        len(waits),
        wait,
        in_a_game,
        len(gc.get_objects()),
        psutil.Process().memory_info().rss / 1e6,
        sum(len(part) for name, part in parts.items() if not name.startswith(HISTORY)),
        sum(path.stat().st_size for path in kiosk.folder.rglob("*") if path.is_file()),
        logged + len(kiosk.said),
        faults + [fault for fault, passed in checks.items() if not passed],
    )


def main() -> None:
    days, failed = int(sys.argv[1]) if sys.argv[1:] else DAYS, False
    print("| Day | Visitors | Longest wait, s | In a game, s | Objects | Memory, MB ", end="")
    print("| Save, kB | Folder, kB | Log lines | Faults |\n" + "|---" * 10 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for number, day in enumerate(month(Path(folder), days, VISITORS * days // DAYS), 1):
            print(
                f"| {number} | {day.visitors} | {day.wait:.1f} | {day.wait_in_a_game:.1f} "
                f"| {day.objects:,} | {day.megabytes:.0f} | {day.saved_bytes / 1e3:.1f} "
                f"| {day.folder_bytes / 1e3:,.0f} | {day.log_lines} "
                f"| {'; '.join(day.faults) or 'none'} |",
                flush=True,
            )
            failed |= bool(day.faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
