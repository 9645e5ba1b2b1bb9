"""Keeps the effects, the music and the voice in step with the picture."""

from pathlib import Path

from assets.sounds.cues import DINGS, Cue
from display.tv.preferences import PreferenceFile
from display.tv.sound.cueing import countdown, cues_between, timed_cues
from display.tv.sound.mixing import Mixer, clamp
from display.tv.sound.speaker import Speaker
from display.voice.changes import new_beat
from display.voice.host import SpokenHost
from display.voice.recorder import Speakers
from engine.protocol.picture import Picture

_FAINTEST_TICK = 0.35
_LATEST_CUE = 0.25
"""A timed cue that is later than this would be out of step with the picture, and is left out."""


class Soundtrack:
    """`volume` runs from 0 to 1 over the three in the preferences, and is kept while `muted`."""

    def __init__(
        self,
        mute: bool,
        preferences: PreferenceFile | None = None,
        data_dir: Path | None = None,
        *,
        speaker: Speaker | None = None,
        programs: Speakers | None = None,
    ) -> None:
        self.muted = mute
        self.volume = 0.8
        self._preferences = preferences or PreferenceFile()
        self._chosen = self._preferences.current
        self._speaker = speaker or Speaker(data_dir)
        self.voice = SpokenHost(self._speaker, data_dir, self._switch_voice_on, programs)
        self._mixer = Mixer()
        self._picture: Picture | None = None
        self._count: int | None = None
        self._dings = 0
        self._due: set[tuple[float, Cue]] = set()
        self._volume_changed = False

    def follow(self, picture: Picture, now: float) -> None:
        """Call it after each frame, and while idle. Nothing in the first call is news."""
        before, self._picture = self._picture or picture, picture
        was, self._chosen = self._chosen, self._preferences.current
        # A kiosk's demonstration runs all day.
        silent = self.muted or (picture.view.kiosk and picture.view.demo)
        audible = not silent and self._speaker.open()
        self.voice.follow(picture, now, self._chosen.voice, audible)
        speaking = self.voice.saying is not None
        volume = 0 if silent else self.volume
        self._speaker.set_gains(self._mixer.gains(picture, now, speaking, volume, self._chosen))
        if picture is not before:
            for cue in cues_between(before, picture):
                self._speaker.play(cue)
            if new_beat(before, picture):
                self._dings = 0
        played = self._due
        self._due = {(at, cue) for at, cue in timed_cues(picture) if 0 <= now - at < _LATEST_CUE}
        for _, cue in sorted(self._due - played):
            self._speaker.play(cue)
        counted, self._count = self._count, countdown(picture, now)
        sample = self._volume_changed or was.effects_volume != self._chosen.effects_volume
        if sample or self._count not in (None, counted):
            self._speaker.play(Cue.COUNTDOWN)
        self._volume_changed = False
        if was.voice_volume != self._chosen.voice_volume:
            self.voice.greet()

    def tick(self, strength: float) -> None:
        """A peg meets the pointer, with a strength from 0 to 1."""
        self._speaker.play(Cue.TICK, _FAINTEST_TICK + (1 - _FAINTEST_TICK) * clamp(strength))

    def ding(self) -> None:
        """A tile lights up. Those of one letter climb a scale."""
        self._speaker.play(DINGS[self._dings % len(DINGS)])
        self._dings += 1

    def read_board(self) -> None:
        self.voice.read_board()

    def toggle_mute(self) -> None:
        self.muted = not self.muted

    def change_volume(self, delta: float) -> None:
        """Turning it up also ends a mute."""
        self.volume = round(clamp(self.volume + delta), 2)
        self.muted = self.muted and delta <= 0
        self._volume_changed = True

    def close(self) -> None:
        self.voice.close()
        self._speaker.close()

    def _switch_voice_on(self) -> None:
        self._preferences.change(voice=True)
