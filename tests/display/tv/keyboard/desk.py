"""Someone at the TV's keyboard, in front of a real room on a fake clock."""

from dataclasses import replace
from functools import cached_property

from display.tv.backend import Signage
from display.tv.keyboard.controls import Controls
from display.tv.keyboard.keys import Key
from display.tv.sound import Soundtrack
from display.tv.switches import Switches
from engine.words.puzzle import make_puzzle
from tests.support.parties import flat
from tests.support.rehearsal import Rehearsal

SAFE = flat("classic")


def pack(phrase="GOOD MORNING", language="en"):
    """Puzzles that differ only in punctuation, so a test knows the letters whichever is dealt."""
    return [make_puzzle(phrase + a + b, "Phrase", language) for a in ".!?'" for b in ["", *".!?'"]]


class KeptPicture(Rehearsal):
    """Makes its picture once for each change, as the board does."""

    picture = cached_property(Rehearsal.picture.fget)

    def drain(self):
        super().drain()
        vars(self).pop("picture", None)


class Desk:
    """It is also the backend that the controls talk to."""

    def __init__(self, rules="classic", puzzles=None, **options):
        self.room = KeptPicture(puzzles or pack(), rules, **options)
        self.switches = Switches(sound=Soundtrack(mute=True), screens=lambda: 2)
        self.sign = Signage("http://tv/ABCD", "ABCD")
        self.calls = []
        self.more_offers = ()
        self.controls = Controls(self, self.switches)

    def picture(self):
        picture = self.room.picture
        return replace(picture, offers=picture.offers + self.more_offers)

    def signage(self):
        return self.sign

    def open_owner_page(self):
        self.calls.append("owner's page")

    def next_address(self):
        self.calls.append("next address")

    def now(self):
        return self.room.now

    def operate(self, command):
        self.sent = command
        return self.room.operate(**command)

    def offer(self, kind, field=None):
        offers = (offer for offer in self.picture().offers if offer.type == kind)
        return next(o for o in offers if not field or field in [i.name for i in o.inputs])

    def reach(self, kind, field=None):
        """Opens the menu, and puts the cursor on a command."""
        offer = self.offer(kind, field)
        if self.overlay.sheet:
            self.press(Key.TAB)
        self.press(Key.TAB)
        if offer.label not in self.labels:
            self.choose(self.picture().words.say(f"section.{offer.section}"))
        if offer.label not in self.labels:
            self.choose(self.picture().words.say("keyboard.menu.more"))
        self.go_to(offer.label)
        return offer

    def use(self, kind, field=None):
        offer = self.reach(kind, field)
        self.press(Key.ENTER)
        return offer

    def you(self, name):
        return next(you for you in self.picture().keyboard if you.name == name)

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

    @property
    def hint(self):
        """What the screen says that each key does."""
        told = self.overlay.instructions
        return dict(told.legend if told else self.controls.legend(self.picture()))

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
        if self.overlay.sheet.selected is None:
            self.press(Key.DOWN)
        rows = self.labels.index(label) - self.overlay.sheet.selected
        for _ in range(abs(rows)):
            self.press(Key.DOWN if rows > 0 else Key.UP)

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
