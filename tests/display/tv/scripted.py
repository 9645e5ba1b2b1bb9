"""A board that follows a script, for tests of the TV's loop."""

import pygame

from scripts.scenes import SIGNAGE
from tests.display.tv.viewing import PUZZLES
from tests.support.rehearsal import Rehearsal


class ScriptedBackend:
    """Takes one step each time round the loop: an event to post, or something to do."""

    def __init__(self, *steps):
        self.room = Rehearsal(PUZZLES)
        self.steps = list(steps)
        self.asked = []

    def picture(self):
        return self.room.picture

    def now(self):
        return self.room.now

    def signage(self):
        return SIGNAGE

    def watch(self, changed):
        self.changed = changed

    def operate(self, command):
        return self.room.operate(**command)

    def next_address(self):
        self.asked.append("address")

    def load_puzzles(self, path):
        self.asked.append(path)

    def open_owner_page(self):
        self.asked.append("owner")

    def give_way(self):
        pass

    def stopping(self):
        if not self.steps:
            return True
        step = self.steps.pop(0)
        if callable(step):
            step(self)
        else:
            pygame.event.post(step)
        return False


def key(code):
    return pygame.Event(pygame.KEYDOWN, key=code, mod=0, unicode="")
