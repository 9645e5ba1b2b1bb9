"""Keeps the sound in step with the picture."""

from assets.sounds.cues import DINGS, Cue
from display.tv.sound.cueing import countdown, cues_between, new_beat
from display.tv.sound.speaker import Speaker
from engine.protocol.picture import Picture

_FAINTEST_TICK = 0.35


class Soundtrack:
    """`volume` runs from 0 to 1, and is kept while `muted`."""

    def __init__(self, mute: bool, speaker: Speaker | None = None) -> None:
        self.muted = mute
        self.volume = 0.8
        self._speaker = speaker or Speaker()
        self._picture: Picture | None = None
        self._count: int | None = None
        self._dings = 0
        self._apply_volume()

    def follow(self, picture: Picture, now: float) -> None:
        """Call it after each frame. The first call opens the device; nothing in it is news."""
        before, self._picture = self._picture or picture, picture
        if not self.muted:
            self._speaker.open()
        self._speaker.loop_theme(picture.view.phase == "lobby")
        if picture is not before:
            for cue in cues_between(before, picture):
                self._speaker.play(cue)
            if new_beat(before, picture):
                self._dings = 0
        counted, self._count = self._count, countdown(picture, now)
        if self._count not in (None, counted):
            self._speaker.play(Cue.COUNTDOWN)

    def tick(self, strength: float) -> None:
        """A peg meets the pointer, with a strength from 0 to 1."""
        self._speaker.play(Cue.TICK, _FAINTEST_TICK + (1 - _FAINTEST_TICK) * _unit(strength))

    def ding(self) -> None:
        """A tile lights up. Those of one letter climb a scale."""
        self._speaker.play(DINGS[self._dings % len(DINGS)])
        self._dings += 1

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self._apply_volume()

    def change_volume(self, delta: float) -> None:
        """Turning it up also ends a mute."""
        self.volume = round(_unit(self.volume + delta), 2)
        self.muted = self.muted and delta <= 0
        self._apply_volume()
        self._speaker.play(Cue.COUNTDOWN)

    def close(self) -> None:
        self._speaker.close()

    def _apply_volume(self) -> None:
        # Squared, so that equal steps sound about equal.
        self._speaker.set_gain(0 if self.muted else self.volume**2)


def _unit(value: float) -> float:
    return min(1.0, max(0.0, value))
