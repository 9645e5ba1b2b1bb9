"""Whether the spoken host is understood, and how promptly it speaks.

Bots play in real time while the real soundtrack, with its music and effects, plays into a file.
Whisper then transcribes each line that holds a letter, a count or an amount. It is given
no prompt and no list of words. It needs `pip install torch transformers`, and the `voice` extra for
Piper, whose voice it fetches.

    python -m benchmarks.voice [system|piper]...
"""

import os
import re
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from difflib import SequenceMatcher
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import psutil
from numpy.typing import NDArray
from unicode_rbnf import RbnfEngine

from assets.sounds.cues import RATE
from benchmarks.bots import english_puzzles, think
from display.tv.preferences import PreferenceFile
from display.tv.sound import Soundtrack
from display.voice.line import Line, Rank
from display.voice.models import Models
from display.voice.speech import piper
from engine.language.bundled import catalogue
from engine.room.rehearsal import Rehearsal

SECONDS = float(os.environ.get("VOICE_SECONDS", 400))
LISTENER = os.environ.get("VOICE_LISTENER", "openai/whisper-small")
_LISTENER_RATE = 16_000
_WINDOW_SECONDS = 20
_NUMBERS = RbnfEngine.for_language("en")
_NUMBER = re.compile(r"\d+(,\d{3})*")
_MARKED = {
    "letters": re.compile(r"\b[B-HJ-Z]\b(?!-)|\b[AI](?=[,.])|(?<=letter )[AI]"),
    "amounts": re.compile(r"\d+ (dollars|points)"),
    "counts": re.compile(r"\b\d+\b(?! dollars| points)|\b[Oo]ne\b"),
}

Audio = NDArray[np.float64]


@dataclass
class Spoken:
    line: Line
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
    cpu_seconds: float
    megabytes: float


def record(folder: Path) -> Recording:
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
    while room.now < SECONDS and room.view.phase == "playing":
        time.sleep(1 / 60)
        # The recording is the clock, since SDL writes it more slowly on a busy machine.
        at = tape.stat().st_size // 2
        room.advance(max(0, (at - began) / RATE - room.now))
        picture = room.picture
        sound.follow(picture, room.now)
        if saying:
            lines[-1].end = at
        if (line := sound.voice.saying) and line is not saying:
            beat = picture.beat if line.rank == Rank.NEWS else None
            after = room.now - beat.started if beat and beat.started <= line.due else None
            lines.append(Spoken(line, room.now - line.due, after, at, at))
        saying = line
    cpu = _children_cpu() - cpu
    memory = sum(child.memory_info().rss for child in psutil.Process().children())
    sound.close()
    audio = np.fromfile(tape, np.int16) / 32768
    return Recording(audio, lines[:-1] if saying else lines, cpu, memory / 1e6)


def _children_cpu() -> float:
    me = psutil.Process()
    running = sum(sum(child.cpu_times()[:2]) for child in me.children())
    return float(running + me.cpu_times().children_user + me.cpu_times().children_system)


def tokens(text: str) -> list[str]:
    """Words in lower case, with numbers spelt out, since Whisper writes them either way."""
    text = re.sub(r"\$([\d,]*\d)(\.00)?", r"\1 dollars", text.lower())
    text = _NUMBER.sub(lambda number: _NUMBERS.format_number(number[0].replace(",", "")).text, text)
    return [word for word in re.findall(r"[a-z']+", text) if word != "and"]


def marks(said: str, heard: str) -> list[tuple[str, bool]]:
    """For each letter and number that was said, its kind and whether it was heard in its place."""
    matcher = SequenceMatcher(None, tokens(said), tokens(heard), autojunk=False)
    blocks = matcher.get_matching_blocks()
    found = []
    for kind, pattern in _MARKED.items():
        for match in pattern.finditer(said):
            start, end = (len(tokens(said[:at])) for at in match.span())
            found.append((kind, any(b.a <= start and end <= b.a + b.size for b in blocks)))
    return found


def transcribe(recording: Recording) -> list[tuple[str, bool]]:
    import torch
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    torch.set_num_threads(1)
    processor = WhisperProcessor.from_pretrained(LISTENER)
    model = WhisperForConditionalGeneration.from_pretrained(LISTENER)
    found = []
    for said, audio in _windows(recording):
        length = len(audio) * _LISTENER_RATE // RATE
        resampled = np.fft.irfft(np.fft.rfft(audio), length) * _LISTENER_RATE / RATE
        heard_as = processor(resampled, sampling_rate=_LISTENER_RATE, return_tensors="pt")
        # Without timestamps, Whisper skips whole lines.
        written = model.generate(
            heard_as.input_features, language="en", max_new_tokens=200, return_timestamps=True
        )
        heard = processor.batch_decode(written, skip_special_tokens=True)[0]
        print(f"said:  {said}\nheard:{heard}", file=sys.stderr, flush=True)
        found += marks(said, heard)
    return found


def _windows(recording: Recording) -> list[tuple[str, Audio]]:
    """The lines that hold something to be marked, end to end, in pieces that Whisper can take."""
    windows = [("", np.zeros(0))]
    pause = np.zeros(RATE // 3)
    for spoken in recording.lines:
        text = spoken.line.utterance.text
        clip = recording.audio[spoken.start : spoken.end + RATE // 10]
        if marks(text, ""):
            if len(windows[-1][1]) + len(clip) > _WINDOW_SECONDS * RATE:
                windows.append(("", pause))
            said, audio = windows[-1]
            windows[-1] = f"{said} {text}".strip(), np.concatenate([audio, clip, pause])
    return windows


def measure(voice: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        if voice == "piper":
            Models(Path(folder)).fetch(catalogue().say("voice.speaker.piper"), lambda _: None)
        recording = record(Path(folder))
    found = transcribe(recording)
    cells = [voice]
    for kind in _MARKED:
        results = [right for name, right in found if name == kind]
        cells.append(f"{sum(results)} of {len(results)}")
    news = [spoken for spoken in recording.lines if spoken.line.rank == Rank.NEWS]
    after = [spoken.after_beat for spoken in news if spoken.after_beat is not None]
    for times in (after, [spoken.late for spoken in news]):
        cells.append(f"{statistics.median(times):.2f} / {max(times):.2f}")
    spoken_seconds = sum(spoken.end - spoken.start for spoken in recording.lines) / RATE
    cells.append(f"{np.abs(recording.audio).max():.2f}")
    cells += [f"{recording.cpu_seconds / spoken_seconds:.2f}", f"{recording.megabytes:.0f}"]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    if not find_spec("transformers"):
        print("Skipped: it needs `pip install torch transformers`.")
        return
    print(
        "| Voice | Letters | Amounts | Counts | After its beat, s, median / worst"
        " | After it was due, s | Peak | CPU for a second spoken, s | Its process, MB |"
    )
    print("|---" * 9 + "|")
    for voice in sys.argv[1:] or ["system", "piper"][: 1 + piper.is_installed()]:
        print(measure(voice), flush=True)


if __name__ == "__main__":
    main()
