"""Plays real games on a fake clock, and keeps what the TV was given, to be drawn later."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from msgspec import structs
from pygame import Surface

from assets.theme import STANDARD, Theme
from display.tv.backend import Signage
from display.tv.director import Director
from display.tv.paint.canvas import Canvas
from display.tv.scenes.overlays import Remote
from engine.game.events import Kind
from engine.protocol.picture import Picture
from engine.protocol.view import Phase
from engine.words.puzzle import make_puzzle
from tests.support.rehearsal import Rehearsal

SIGNAGE = Signage("http://192.168.1.20:8484/KWRT", "KWRT")
NAMES = ("Ann", "Bo", "Chidi", "Dee", "Eli", "Farah", "Gus", "Hana", "Ivo", "Jun")
WIDEST_NAMES = tuple("W" * 15 + last for last in "WMQOGDHNUA")
PUZZLES = [
    make_puzzle(phrase, category)
    for phrase, category in (
        ("A PICNIC ON THE RIVERBANK", "Event"),
        ("HOT CHOCOLATE WITH CREAM", "Food and Drink"),
        ("THE LAST TRAIN HOME TONIGHT", "Thing"),
        ("SINGING IN THE SHOWER", "What Are You Doing?"),
        ("A LIGHTHOUSE IN THE MIST", "Place"),
        ("STRAWBERRIES AND SUNSHINE", "Things"),
        ("BETTER LATE THAN NEVER", "Wisdom"),
        ("BUILDING A SANDCASTLE", "What Are You Doing?"),
        ("THREE CHEERS FOR THE COOK", "Phrase"),
    )
]
LONGEST_CATEGORY = ("Things That Somebody's Grandmother Would Say at a Wedding in Wyoming, " * 3)[
    :200
]
LONGEST_CLUE = ("She said it while wondering whether to wake whoever was meant to wash up; " * 3)[
    :200
]
KEYBOARD = 68
"""About what a keyboard player's instructions take from the foot of the screen."""
THINKING_SECONDS = 3
_BUZZ_SECONDS = 0.4

Reel = list[tuple[float, Picture]]
"""Pictures, each with the time at which it came."""


@dataclass(frozen=True)
class Shot:
    reel: Reel
    """The picture to show, after a few that lead up to it."""
    seconds: float
    """How long after that picture came."""
    signage: Signage = SIGNAGE
    remote: Remote = field(default_factory=Remote)
    reserved: float = 0
    then: tuple[float, ...] = ()
    """Later frames, for a page that comes on by itself. Also in seconds after the picture."""

    @property
    def picture(self) -> Picture:
        return self.reel[-1][1]

    def with_view(self, **fields: Any) -> Self:
        """The picture alone, with some fields of its view changed."""
        start, picture = self.reel[-1]
        view = structs.replace(picture.view, **fields)
        return replace(self, reel=[(start, replace(picture, view=view))])

    def roll(self, surface: Surface, director: Director) -> float:
        """Draws the lead-up. Returns the time at which the shot's picture comes."""
        director.remote = self.remote
        for (start, picture), (end, _) in zip(self.reel, self.reel[1:], strict=False):
            self.draw(surface, director, start, picture)
            self.draw(surface, director, end, picture)
        return self.reel[-1][0]

    def draw(
        self, surface: Surface, director: Director, now: float, picture: Picture | None = None
    ) -> None:
        director.frame(surface, picture or self.picture, self.signage, now, "", self.reserved)

    def compose(self, size: tuple[int, int], theme: Theme = STANDARD) -> Canvas:
        """The picture alone, laid out and not painted, which is much quicker."""
        director, start = Director(), self.reel[-1][0]
        director.remote, director.theme = self.remote, theme
        for now in (start + after for after in (0, self.seconds, *self.then)):
            canvas = director.compose(size, self.picture, self.signage, now, "", self.reserved)
        return canvas

    def render(self, size: tuple[int, int], theme: Theme = STANDARD) -> Surface:
        surface, director = Surface(size, depth=32), Director()
        director.theme = theme
        start = self.roll(surface, director)
        for step in range(4):
            self.draw(surface, director, start + self.seconds * step / 3)
        for after in self.then:
            self.draw(surface, director, start + after)
        return surface


Wanted = Callable[[Picture], object]
Named = Iterator[tuple[str, Shot]]


def during(kind: Kind, tiles: int = 0) -> Wanted:
    return lambda p: p.beat and p.beat.event.kind == kind and p.beat.event.count >= tiles


def find(reels: Iterable[Reel], wanted: Wanted, share: float) -> Shot:
    """The last such picture of the first game that has one, a share of the way through."""
    for reel in reels:
        for index in reversed(range(2, len(reel))):
            if wanted(picture := reel[index][1]):
                seconds = picture.beat.seconds if picture.beat else picture.cards_seconds
                lead_up = reel[max(index - 3, 0) : index + 1]
                return Shot(lead_up, share * (seconds or THINKING_SECONDS))
    raise LookupError("no game reached this scene")


def guest_names(count: int) -> list[str]:
    rounds = (
        f"{name} {initial}".strip()
        for initial in ("", *"ABCDEFGHIJKLMNOPQRSTUVWXYZÅØÞ")
        for name in NAMES
    )
    return list(rounds)[:count]


class Party:
    """Guests who play plausibly, and a record of all that the TV was given."""

    def __init__(self, rehearsal: Rehearsal, names: Sequence[str], seed: int = 0) -> None:
        self.room = rehearsal
        self.reel: Reel = [(0, rehearsal.picture)]
        self.clients = [rehearsal.join(name) for name in names]
        self._chance = random.Random(seed)
        self.wait(1)

    def wait(self, seconds: float) -> None:
        self.reel.append((self.room.now, self.room.picture))
        self.room.advance(seconds)

    def shot(self, seconds: float = 2) -> Shot:
        self.wait(0.3)
        self.wait(0)
        return Shot(self.reel[-3:], seconds)

    def play(self) -> Reel:
        """Plays a game, or a rematch, to its end."""
        self.room.operate("start")
        while self.room.view.phase == Phase.PLAYING and not self.room.view.held:
            if beat := (picture := self.room.picture).beat:
                self.reel.append((self.room.now, picture))
                self.room.advance(beat.started + beat.seconds - self.room.now)
            else:
                self._play_along()
                self.wait(THINKING_SECONDS)
                self._move()
        self.wait(0)
        return self.reel

    def _hidden(self) -> float:
        board = self.room.view.board
        return board.count("_") / len(board)

    def _letter(self, letters: Sequence[str], phrase: str) -> str:
        weights = [1 + 8 * phrase.count(letter) for letter in letters]
        return self._chance.choices(letters, weights)[0] if letters else ""

    def _play_along(self) -> None:
        room, view, chance = self.room, self.room.view, self._chance
        if not view.picking:
            return
        phrase = room.phrase
        share = 0.2 if view.podiums else 0.8
        for client in self.clients:
            if chance.random() < share:
                room.send(client, "pick", letter=self._letter(view.pickable, phrase))
            if chance.random() < share * (0.9 - self._hidden()):
                room.send(client, "guess", text=phrase)
        room.advance(0.3)

    def _move(self) -> None:
        room, view, chance = self.room, self.room.view, self._chance
        if "buzz" in view.actions:
            if self._hidden() < 0.6:
                room.send(chance.choice(self.clients), "buzz")
                room.advance(_BUZZ_SECONDS)
        elif "pick" in view.actions and view.timer:
            room.advance((room.picture.deadline or 0) - room.now)
        elif "solve" in view.actions and (self._hidden() < 0.3 or "spin" not in view.actions):
            guess = room.phrase if chance.random() < 0.7 else "A SHOT IN THE DARK"
            room.send(room.client_up, "solve", text=guess)
        elif view.actions:
            move = "buy" if "buy" in view.actions and chance.random() < 0.3 else view.actions[0]
            unused = [key for key in view.alphabet if key not in view.called + view.picks]
            keys = [key for key in unused if (key in view.vowels) == (move == "buy")]
            room.send(room.client_up, move, letter=self._letter(keys, room.phrase))
