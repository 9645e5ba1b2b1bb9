"""How promptly the spoken host speaks, and what its process costs.

Bots play in real time while the real soundtrack, with its music and effects, plays into a file.
Piper is measured too if the `voice` extra is installed, and its voice is fetched.

    python -m benchmarks.voice [system|piper]...
"""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil
from numpy.typing import NDArray

from assets.sounds.cues import RATE
from benchmarks.bots import english_puzzles, think
from display.tv.preferences import PreferenceFile
from display.tv.sound import Soundtrack
from display.voice.line import Priority, SpokenLine
from display.voice.models import Models
from display.voice.speech import piper
from engine.language.bundled import catalogue
from tests.support.rehearsal import Rehearsal

SECONDS = 80

Audio = NDArray[np.float64]


@dataclass
class Spoken:
    line: SpokenLine
    late: float
    """Seconds after the line was due."""
    after_beat: float | None
    start: int
    end: int = 0
    """Samples into the recording."""


@dataclass
class Recording:
    audio: Audio
    lines: list[Spoken]
    seconds: float
    cpu_seconds: float
    megabytes: float


def voices() -> list[str]:
    return sys.argv[1:] or (["system", "piper"] if piper.is_installed() else ["system"])


def record(voice: str, seconds: float) -> Recording:
    with tempfile.TemporaryDirectory() as folder:
        if voice == "piper":
            Models(Path(folder)).fetch(catalogue().say("voice.speaker.piper"), lambda _: None)
        return _play(Path(folder), seconds)


def _play(folder: Path, seconds: float) -> Recording:
    tape = folder / "tape.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
    room = Rehearsal(english_puzzles(held_out=True), "cutthroat", seed=3, bots=3, think=think)
    preferences = PreferenceFile()
    preferences.change(voice=True)
    sound = Soundtrack(False, preferences, folder)
    sound.volume = 1
    sound.follow(room.picture, room.now)
    time.sleep(15)  # The sounds are made, and the voice loads, while guests would be joining.
    room.operate("start")
    lines: list[Spoken] = []
    saying, began, cpu = None, tape.stat().st_size // 2, _children_cpu()
    while room.now < seconds and room.view.phase == "playing":
        time.sleep(1 / 60)
        # The recording is the clock, since SDL writes it more slowly on a busy machine.
        at = tape.stat().st_size // 2
        room.advance(max(0, (at - began) / RATE - room.now))
        picture = room.picture
        sound.follow(picture, room.now)
        if saying:
            lines[-1].end = at
        if (line := sound.voice.saying) and line is not saying:
            beat = picture.beat if line.rank == Priority.NEWS else None
            after = room.now - beat.started if beat and beat.started <= line.due else None
            lines.append(Spoken(line, room.now - line.due, after, at, at))
        saying = line
    cpu = _children_cpu() - cpu
    memory = sum(child.memory_info().rss for child in psutil.Process().children())
    sound.close()
    audio = np.fromfile(tape, np.int16) / 32768
    return Recording(audio, lines[:-1] if saying else lines, room.now, cpu, memory / 1e6)


def _children_cpu() -> float:
    me = psutil.Process()
    running = sum(sum(child.cpu_times()[:2]) for child in me.children())
    return float(running + me.cpu_times().children_user + me.cpu_times().children_system)


def measure(voice: str) -> str:
    recording = record(voice, SECONDS)
    news = [spoken for spoken in recording.lines if spoken.line.rank == Priority.NEWS]
    if not news:
        return f"| {voice} | It said nothing. |"
    after = [spoken.after_beat for spoken in news if spoken.after_beat is not None]
    cells = [voice, str(len(news))]
    for times in (after, [spoken.late for spoken in news]):
        cells.append(f"{statistics.median(times):.2f} / {max(times):.2f}")
    cells += [f"{recording.cpu_seconds / recording.seconds:.1%}", f"{recording.megabytes:.0f}"]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    print(
        "| Voice | Lines of news | After its beat, s, median / worst | After it was due, s"
        " | Share of a core | Memory between lines, MB |"
    )
    print("|---" * 6 + "|")
    for voice in voices():
        print(measure(voice), flush=True)


if __name__ == "__main__":
    main()
