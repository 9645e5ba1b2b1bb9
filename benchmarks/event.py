"""An event of 100 puzzles, each with a photo and a story, on a 1080p TV:
how soon it opens, what its frames cost, and whether memory stays flat while all are played."""

import gc
import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from http.client import HTTPConnection
from pathlib import Path

import psutil
from PIL import Image
from pygame import Surface

from benchmarks.frames import frame_seconds
from benchmarks.rig.pixels import HEIGHT, WIDTH, Screen, watched_screen
from controller.session import Session
from display.server.events.shelf import EventShelf
from display.server.photos import copies
from display.server.photos.photo import Photo, checked
from display.tv.allocator import return_large_blocks
from display.tv.director import Director
from puzzles.rows import ListRow
from scripts.shots import Shot
from scripts.story_shots import story_shots, with_photo
from tests.support.boards import RunningBoard

NAME, PUZZLES, GAMES = "A long life", 100, 2
LAUNCHES, SHOWINGS = 7, 5
REPORTED = (1, 20, 40, 60, 80, 100)
LOOKING_SECONDS = 1.5
"""Long enough for the TV to have drawn the photo and the story."""
_SCENES = {
    "A photo and its story": "story",
    "The longest story": "story-longest",
    "A clue sharpens": "photo-clue-sharpening",
}
_STORY = "They missed the last train, and walked eleven miles home along the river. " * 3


def _photos() -> Iterator[Photo]:
    """At the size that is kept, and with enough grain to be as large a file as a real one."""
    chance, size = random.Random(1), (2048, 1536)
    grain = Image.effect_noise(size, 40).convert("RGB")
    for number in range(PUZZLES):
        colours = Image.frombytes("RGB", (16, 12), chance.randbytes(16 * 12 * 3)).resize(size)
        image = Image.blend(colours, grain, 0.2)
        upright = image.transpose(Image.Transpose.ROTATE_90) if number % 4 == 3 else image
        yield checked(copies.encoded(upright, 88))


def _save_event(data_dir: Path, photos: Sequence[Photo]) -> None:
    """Every third photo is the clue. Each phrase can be told from its category."""
    rows = [
        ListRow(at, _phrase(f"Day {at}"), f"Day {at}", story=_STORY)._replace(
            language="en", photo=photo.name, photo_is_clue=at % 3 == 0
        )
        for at, photo in enumerate(photos)
    ]
    event = EventShelf(data_dir).create(NAME, "en", rows)
    for photo in photos:
        event.add_photo(photo)
    event.change(picture=photos[0].name)


def _phrase(category: str) -> str:
    return f"The long way home on {category}"


def _board(screen: Screen, data_dir: Path | None, *arguments: object) -> RunningBoard:
    event = ("--event", NAME) if data_dir else ()
    return RunningBoard(*event, *arguments, data_dir=data_dir, headless=False, env=screen.env)


def _launch(screen: Screen, data_dir: Path) -> None:
    runs = [
        [screen.launch_seconds(_board(screen, folder)) for folder in (data_dir, None)]
        for _ in range(1 + LAUNCHES)
    ]
    event, empty = map(statistics.median, zip(*runs[1:], strict=True))  # The first compiles.
    print("| Launch with the event, s | To an empty lobby, s | Ratio (target 2) |\n|---|---|---|")
    print(f"| {event:.2f} | {empty:.2f} | {event / empty:.2f} |\n", flush=True)


def _longest_frame(shot: Shot) -> float:
    """In real time, so that it counts any wait for the thread that scales the photo."""
    surface, director, longest = Surface((WIDTH, HEIGHT), depth=32), Director(), 0.0
    start, began = shot.roll(surface, director), time.perf_counter()
    while (elapsed := time.perf_counter() - began) < LOOKING_SECONDS:
        shot.draw(surface, director, start + elapsed)
        taken = time.perf_counter() - began - elapsed
        longest = max(longest, taken)
        time.sleep(max(1 / 60 - taken, 0))
    return longest


def _frames(photos: Sequence[Photo]) -> None:
    return_large_blocks()
    shots, unseen = dict(story_shots("en")), iter(photos)
    gc.freeze()  # As the board does.
    print("| Frames | Median, blits (target 7) | p99, blits (target 12) | Longest, ms |")
    print("|---|---|---|---|")
    for title, name in _SCENES.items():
        showings = [with_photo(shots[name], next(unseen).data) for _ in range(2 * SHOWINGS)]
        costs, blit = frame_seconds(showings[:SHOWINGS], (WIDTH, HEIGHT), LOOKING_SECONDS)
        median, p99 = statistics.median(costs), statistics.quantiles(costs, n=100)[98]
        longest = statistics.median(map(_longest_frame, showings[SHOWINGS:]))
        print(f"| {title} | {median / blit:.1f} | {p99 / blit:.1f} | {longest * 1e3:.0f} |")
    print(flush=True)


def _solve_and_look(guest: Session, port: int) -> str:
    """Gives the puzzle's category."""
    guest.wait_until(lambda: "solve" in guest.state["actions"])
    category = str(guest.state["category"])
    assert guest.ask("solve", text=_phrase(category))["ok"]
    guest.wait_until(lambda: guest.state["held"])
    phone = HTTPConnection("127.0.0.1", port)
    phone.request("GET", f"/{guest.state['photo']}")
    assert phone.getresponse().read()
    phone.close()
    time.sleep(LOOKING_SECONDS)
    return category


def _memory(screen: Screen, data_dir: Path) -> None:
    arguments = "--rules", "classic", "--rounds", PUZZLES // GAMES, "--bots", 0, "--pace", 0.05
    megabytes, played = [], set()
    with _board(screen, data_dir, *arguments) as board, Session.open(board.url) as guest:
        processes = [psutil.Process(board.process.pid), *board.children()]
        guest.ask("join", name="Ann")
        for _ in range(GAMES):
            assert guest.ask("start", prompt=None)["ok"]
            for _ in range(PUZZLES // GAMES):
                played.add(_solve_and_look(guest, board.port))
                megabytes.append(sum(process.memory_info().rss for process in processes) / 1e6)
                assert guest.ask("next")["ok"]
            guest.wait_until(lambda: guest.state["phase"] == "over")
    assert len(played) == PUZZLES
    print("| After puzzle |", " | ".join(map(str, REPORTED)), "| Last 20 against 21 to 40 |")
    print("|---" * (len(REPORTED) + 2) + "|")
    sizes = " | ".join(f"{megabytes[number - 1]:.0f}" for number in REPORTED)
    growth = statistics.median(megabytes[-20:]) / statistics.median(megabytes[20:40])
    print(f"| All processes, MB | {sizes} | {growth:.2f} |")


def main() -> None:
    photos = list(_photos())
    print(f"The photos take {sum(len(photo.data) for photo in photos) / 1e6:.0f} MB.\n")
    with tempfile.TemporaryDirectory() as folder, watched_screen() as screen:
        _save_event(Path(folder), photos)
        _launch(screen, Path(folder))
        _frames(photos)
        _memory(screen, Path(folder))


if __name__ == "__main__":
    main()
