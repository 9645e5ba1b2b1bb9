"""What a real window does, read from the pixels of a virtual 1080p screen with no GPU:
how soon the QR code can be scanned, how soon a spin shows, and what waiting costs."""

import statistics
import subprocess
import sys
import time

import psutil

from benchmarks.rig.pixels import Screen, watched_screen
from controller.session import Session
from tests.support.boards import RunningBoard

LAUNCHES = 7
IDLE_SECONDS = 20


def _board(screen: Screen, broker: str, *arguments: object) -> RunningBoard:
    return RunningBoard("--broker", broker, "--pace", 1, *arguments, headless=False, env=screen.env)


def _import_seconds() -> float:
    start = time.perf_counter()
    imports = [sys.executable, "-c", "import pygame, aiohttp, paho.mqtt.client"]
    subprocess.run(imports, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def _start_game(guest: Session) -> None:
    guest.ask("join", name="Ann")
    guest.ask("start")
    _await_stillness(guest)


def _await_stillness(guest: Session, seconds: float = 1.5) -> None:
    guest.wait_until(lambda: guest.state["actions"], 30)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        guest.poll(0.2)


def _reaction_frames(screen: Screen, broker: str) -> list[float]:
    """From sending a move, so a little more than from its arrival, to the first changed pixel."""
    frames = []
    with _board(screen, broker, "--seed", 1) as board, Session.open(board.url) as guest:
        _start_game(guest)
        for letter in "ZQXJVKWFBYGP":
            before, sent = screen.glance(), time.perf_counter()
            guest.send(guest.state["actions"][0], letter=letter)
            frames.append((screen.changed_at(before) - sent) * 60)
            guest.wait_until(lambda: not guest.state["actions"])
            _await_stillness(guest)
    return frames


def _idle(screen: Screen, broker: str) -> tuple[float, float]:
    """Per cent of a core and megabytes, after a spin, with the timer running."""
    with _board(screen, broker, "--turn-seconds", 45) as board, Session.open(board.url) as guest:
        _start_game(guest)
        guest.ask("spin")
        _await_stillness(guest)
        processes = [psutil.Process(board.process.pid), *board.children()]
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        _await_stillness(guest, IDLE_SECONDS)
        used = sum(sum(process.cpu_times()[:2]) for process in processes) - before
        return 100 * used / IDLE_SECONDS, sum(p.memory_info().rss for p in processes) / 1e6


def main() -> None:
    print("| Broker | Launch to QR code, s | Imports, s | Ratio (target 3) ", end="")
    print(
        "| Frames to react, median / worst (target 2) | Waiting, % of a core (target 10) ", end=""
    )
    print("| Waiting, MB (target 300) |\n|---|---|---|---|---|---|---|")
    with watched_screen() as screen:
        for broker in ("mosquitto", "embedded"):
            runs = [
                (screen.launch_seconds(_board(screen, broker)), _import_seconds())
                for _ in range(LAUNCHES)
            ]
            launch, imports = map(statistics.median, zip(*runs, strict=True))
            frames, (core, megabytes) = _reaction_frames(screen, broker), _idle(screen, broker)
            print(
                f"| {broker} | {launch:.2f} | {imports:.2f} | {launch / imports:.1f}"
                f" | {statistics.median(frames):.1f} / {max(frames):.1f}"
                f" | {core:.1f} | {megabytes:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
