"""Everything that a scene is given to draw one frame."""

from dataclasses import dataclass, field
from functools import cached_property

from pygame import FRect

from assets.theme import Theme
from display.tv.backend import Signage
from display.tv.paint.canvas import Canvas
from display.tv.staging import Staging, staging
from display.tv.timeline import LONG_AGO, Timeline
from engine.game.events import Kind
from engine.language.text import Argument
from engine.protocol.picture import Beat, Picture
from engine.protocol.view import View

_TOLD_AT = {Kind.VOTED: 0.45, Kind.QUALIFIED: 0.55}
"""The share of each of these beats that passes before its outcome is told."""


@dataclass
class Cues:
    """Sounds that must keep time with this frame."""

    tick: float = 0
    """How hard a peg struck the pointer, if one did."""
    ding: bool = False


@dataclass
class Frame:
    canvas: Canvas
    time: Timeline
    picture: Picture
    signage: Signage
    area: FRect
    """The part of the stage that the scene may use."""
    hint: str = ""
    entered: float = LONG_AGO
    """When the scene came on."""
    cues: Cues = field(default_factory=Cues)

    @property
    def view(self) -> View:
        return self.picture.view

    @property
    def theme(self) -> Theme:
        return self.canvas.theme

    @cached_property
    def staged(self) -> Staging | None:
        """The card in the spotlight, if one is."""
        return staging(self.picture)

    @property
    def inputs(self) -> tuple[object, ...]:
        """All that a scene's look depends on, other than the time."""
        stage = self.canvas.size, self.theme, self.area.copy()
        return self.picture, self.signage, self.hint, self.entered, stage

    def beat(self, *kinds: Kind) -> Beat | None:
        """The beat being played, if it is of one of these kinds."""
        beat = self.picture.beat
        return beat if beat and beat.event.kind in kinds else None

    def progress(self, beat: Beat, start: float = 0, end: float = 1) -> float:
        """Progress through a part of a beat, given as shares of its length."""
        return self.time.progress(beat.started + start * beat.seconds, (end - start) * beat.seconds)

    def motion(self, beat: Beat, start: float = 0, end: float = 1) -> float:
        return self.time.motion(beat.started + start * beat.seconds, (end - start) * beat.seconds)

    def keeps_suspense(self) -> bool:
        """Whether a beat or a card is working up to its news, which nothing else may give away."""
        if self.staged:
            return self.time.until(self.staged.told)
        beat = self.beat(*_TOLD_AT)
        return beat is not None and self.motion(beat, 0, _TOLD_AT[beat.event.kind]) < 1

    def money(self, amount: float) -> str:
        return self.picture.words.money(round(amount), self.view.unit)

    def number(self, number: float) -> str:
        return self.picture.words.number(round(number))

    def say(self, key: str, /, **arguments: Argument) -> str:
        return self.picture.words.say(key, **arguments)
