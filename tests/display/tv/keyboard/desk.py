"""Someone at the TV's keyboard, in front of a real room on a fake clock."""

from display.tv.keyboard.controls import Controls
from display.tv.keyboard.keys import Key
from engine.room.rehearsal import Rehearsal
from engine.words.puzzle import make_puzzle


def pack(phrase="GOOD MORNING", language="en"):
    """Puzzles that differ only in punctuation, so a test knows the letters whichever is dealt."""
    return [make_puzzle(phrase + a + b, "Phrase", language) for a in ".!?'" for b in ["", *".!?'"]]


class Desk:
    """It is also the backend that the controls talk to."""

    def __init__(self, rules="classic", puzzles=None, **options):
        self.room = Rehearsal(puzzles or pack(), rules, **options)
        self.controls = Controls(self)

    def picture(self):
        return self.room.picture

    def now(self):
        return self.room.now

    def operate(self, command):
        return self.room.operate(**command)

    @property
    def view(self):
        return self.room.view

    @property
    def overlay(self):
        return self.controls.overlay(self.picture())

    @property
    def labels(self):
        return [row.label for row in self.overlay.sheet.rows]

    @property
    def selected(self):
        return self.overlay.sheet.rows[self.overlay.sheet.selected]

    @property
    def names(self):
        return [player.name for player in self.view.players]

    def press(self, *presses):
        """Keys and strings, in order. Gives whether the last was used."""
        keys = [key for press in presses for key in ([press] if isinstance(press, Key) else press)]
        return [self.controls.press(key) for key in keys][-1]

    def play(self, *presses):
        self.press(*presses)
        self.room.settle()

    def go_to(self, label):
        if self.overlay.sheet is None:
            self.press(Key.TAB)
        assert label in self.labels
        while self.selected.label != label:
            self.press(Key.DOWN)

    def choose(self, *labels):
        for label in labels:
            self.go_to(label)
            self.press(Key.ENTER)

    def start(self, *names):
        """Types keyboard players into the lobby, and plays up to the first decision."""
        self.press(" ")
        for name in names:
            self.press(name, Key.ENTER)
        if self.overlay.entry:
            self.press(Key.ENTER)
        self.play(Key.ENTER)
        return self
