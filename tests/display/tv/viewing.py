"""A real room with a TV watching it, on a fake clock."""

import pygame

from display.tv.director import Director
from engine.words.puzzle import make_puzzle
from scripts.scenes import SIGNAGE
from tests.support.rehearsal import Rehearsal

PUZZLES = [make_puzzle(f"A STITCH IN TIME SAVES {n}", "Wisdom") for n in range(1, 12)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class Viewing:
    def __init__(self, *names, size=(640, 360), reduced_motion=False, puzzles=PUZZLES, **options):
        self.room = Rehearsal(puzzles, **options)
        self.clients = [self.room.join(name) for name in names]
        self.surface = pygame.Surface(size, depth=32)
        self.director = Director(reduced_motion=reduced_motion)
        self.signage = SIGNAGE

    def frame(self):
        return self.director.frame(self.surface, self.room.picture, self.signage, self.room.now)

    def frames(self, seconds, rate=30):
        """Yields after each frame."""
        for _ in range(round(seconds * rate)):
            yield self.frame()
            self.room.advance(1 / rate)

    def watch(self, seconds, rate=10):
        """Returns how many frames changed the screen."""
        return sum(self.frames(seconds, rate))

    def start(self):
        self.room.operate("start")
        self.room.settle()
        self.watch(5, rate=2)
        return self

    def play(self, move, **fields):
        reply = self.room.send(self.room.client_up, move, **fields)
        assert reply["ok"], reply

    def spin_to_a_value(self):
        while self.room.view.step != "consonant":
            self.play("spin")
            self.room.settle()
