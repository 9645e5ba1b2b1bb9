"""What the TV's heaviest frames cost, in full-screen blits timed in the same run.

Showing the finished frame is left out, since it depends on the screen and not on the game.
"""

import gc
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import Surface

from display.tv.allocator import return_large_blocks
from display.tv.director import Director
from display.tv.frame import Frame
from display.tv.paint.canvas import Canvas
from display.tv.timeline import Timeline
from display.tv.widgets import disk
from engine.protocol.view import Phase
from scripts.scenes import Shot, shots

_SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
_SCENES = {
    "A guest arrives": "lobby-arrival",
    "Spin": "spin-slow",
    "Reveal": "reveal",
    "Solve, with confetti": "solved",
    "Votes": "all-30-votes",
    "Leaderboard": "all-30-standings",
    "Envelope": "envelope",
    "Finale, with confetti": "finale",
    "Bluffs are dealt": "bluff-dealt",
    "A bluff is chosen": "bluff-chosen",
    "A lie": "bluff-lie",
    "The truth, with confetti": "bluff-truth",
    "A favourite": "favourite",
    "Race": "race",
    "A stake is opened": "stake-lost",
    "An author": "about-author",
}
_ARRIVAL_SECONDS, _FINALE_SECONDS = 1, 8
_SHOWINGS = 3
_DISK_RADIUS = 394
_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
"""Time on the processor leaves other programs out, but on Windows it is too coarse."""


def _seconds(work: Callable[[], object]) -> float:
    start = _CLOCK()
    work()
    return _CLOCK() - start


def _blit_seconds(size: tuple[int, int]) -> list[float]:
    source, target = Surface(size, depth=32), Surface(size, depth=32)
    source.fill("navy")
    return [_seconds(lambda: target.blit(source, (0, 0))) for _ in range(40)]


def _times(shot: Shot, seconds: float = 0) -> list[float]:
    start, picture = shot.reel[-1]
    otherwise = _FINALE_SECONDS if picture.view.phase == Phase.OVER else _ARRIVAL_SECONDS
    length = picture.beat.seconds if picture.beat else picture.cards_seconds or otherwise
    return [start + frame / 60 for frame in range(int((seconds or length) * 60))]


def frame_seconds(
    showings: Iterable[Shot], size: tuple[int, int], seconds: float = 0
) -> tuple[list[float], float]:
    """Every frame of a few showings, the first with nothing cached; and a blit between them."""
    surface, director = Surface(size, depth=32), Director()
    costs, blits = [], _blit_seconds(size)
    for shot in showings:
        shot.roll(surface, director)
        costs += [
            _seconds(partial(shot.draw, surface, director, now)) for now in _times(shot, seconds)
        ]
        blits += _blit_seconds(size)
    return costs, statistics.median(blits)


def _disk_seconds(size: tuple[int, int]) -> tuple[float, float]:
    """The disk through a spin, and a rotozoom of its image."""
    shot, surface, timeline = shots()["spin-slow"], Surface(size, depth=32), Timeline()

    def draw(now: float) -> None:
        timeline.begin(now)
        canvas = Canvas(size)
        frame = Frame(canvas, timeline, shot.reel[-1][1], shot.signage, canvas.safe)
        box = canvas.safe.inflate(2 * _DISK_RADIUS - canvas.safe.w, 0)
        disk.draw(frame, box, disk.pose(frame)._replace(closeness=0))
        canvas.paint(surface)

    ours = statistics.median(_seconds(partial(draw, now)) for now in _times(shot) * _SHOWINGS)
    side = 2 * Canvas(size).px(_DISK_RADIUS)
    image = Surface((side, side), pygame.SRCALPHA)
    image.blit(surface, surface.get_rect(center=image.get_rect().center))
    turns = (partial(pygame.transform.rotozoom, image, angle, 1) for angle in range(1, 360, 17))
    return ours, statistics.median(map(_seconds, turns))


def main() -> None:
    return_large_blocks()
    shots()
    gc.freeze()  # As the board does, once it has loaded what it keeps.
    print("| Frames | Screen | Blit, ms | Median, blits (target 7) | p99, blits (target 12) |")
    print("|---|---|---|---|---|")
    for screen, size in _SIZES.items():
        for title, name in _SCENES.items():
            costs, blit = frame_seconds([shots()[name]] * _SHOWINGS, size)
            median = statistics.median(costs) / blit
            p99 = statistics.quantiles(costs, n=100)[98] / blit
            print(f"| {title} | {screen} | {blit * 1e3:.2f} | {median:.1f} | {p99:.1f} |")
    print("\n| Screen | Disk, ms | Rotozoom, ms | Ratio (target 0.3) |")
    print("|---|---|---|---|")
    for screen, size in _SIZES.items():
        ours, rotozoom = _disk_seconds(size)
        print(f"| {screen} | {ours * 1e3:.2f} | {rotozoom * 1e3:.2f} | {ours / rotozoom:.2f} |")


if __name__ == "__main__":
    main()
