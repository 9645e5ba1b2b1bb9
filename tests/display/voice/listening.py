"""A real room and the real spoken host on a fake clock, with a voice that needs no sound."""

import time
from typing import NamedTuple
from unittest.mock import patch

from display.voice.host import SpokenHost
from display.voice.speech.base import SpeechError
from engine.words.puzzle import make_puzzle
from tests.support.rehearsal import Rehearsal

PUZZLES = [make_puzzle("GOOD MORNING" + "!" * count, "Greeting") for count in range(12)]
SECONDS_A_CHARACTER = 0.06


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.0005)


class Clip(NamedTuple):
    text: str

    def get_length(self):
        return len(self.text) * SECONDS_A_CHARACTER


class Typist:
    """A speech program whose sound is its text."""

    def __init__(self, name="Typist", fails_on=None):
        self.name, self.fails_on, self.recorded = name, fails_on, []

    def record(self, text):
        if self.fails_on is not None and self.fails_on in text:
            raise SpeechError("it choked")
        self.recorded.append(text)
        return text.encode()

    def close(self):
        pass


class Listening:
    def __init__(self, *names, programs=None, on=True, puzzles=PUZZLES, data_dir=None, **options):
        self.room = Rehearsal(puzzles, **options)
        self.clients = [self.room.join(name) for name in names]
        self.programs = [Typist()] if programs is None else programs
        self.on = on
        with patch("random.getrandbits", return_value=0):  # It decides each line's wording.
            self.host = SpokenHost(self, data_dir, self.switch_on, lambda _: iter(self.programs))
        self.said = []
        """Each line's text, with the picture that was on show as it began."""
        self.listen(2)

    def switch_on(self):
        self.on = True

    def decode(self, wav):
        return Clip(wav.decode())

    def speak(self, clip):
        if clip:
            self.said.append((clip.text, self.room.picture))

    def step(self):
        self.host.follow(self.room.picture, self.room.now, self.on)
        waiting = self.host._schedule.waiting
        until(lambda: all(self.host._recorder.has_tried(line.utterance) for line in waiting))
        self.room.advance(0.1)

    def listen(self, seconds=4):
        """What is said until the show has caught up, and for so many seconds more."""
        start = len(self.said)
        while self.room.picture.beat:
            self.step()
        for _ in range(round(seconds * 10)):
            self.step()
        return [text for text, _ in self.said[start:]]

    def do(self, kind, **fields):
        client = self.room.client_up if self.room.view.turn else self.clients[0]
        reply = self.room.send(client, kind, **fields)
        assert reply["ok"], reply
        return " ".join(self.listen())
