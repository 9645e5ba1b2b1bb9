"""The audio device: a channel for each loop, one for speech, and the rest for effects."""

import io
import logging
from collections.abc import Mapping
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from assets.sounds.cues import LAYERS, RATE, Cue, Music
from display.tv.quiet_stderr import quiet_stderr
from display.tv.sound.library import SoundLibrary
from display.tv.sound.mixing import Gains
from display.voice.host import Clip

log = logging.getLogger(__name__)

_LOOP_CHANNELS = {music: number for number, music in enumerate(Music)}
_SPEECH_CHANNELS = (len(Music), len(Music) + 1)
"""Used in turn, so that a line which is cut short can fade while the next begins."""
_EFFECT_CHANNELS = 24
_BUFFER = 512
"""Samples: under a frame, so that a tick is heard as its peg is seen."""
_CUT_MS = 40


class Speaker:
    """Silent until it is opened, and for good if there is no audio device."""

    def __init__(self, data_dir: Path | None = None) -> None:
        self._data_dir = data_dir
        self._tried = False
        self._library: SoundLibrary | None = None
        self._gains = Gains()
        self._looping: dict[Music, Sound] = {}
        self._speech: Sound | None = None
        self._speech_channels = _SPEECH_CHANNELS

    def open(self) -> bool:
        """Whether there is a device. Only the first call looks for one."""
        if not self._tried:
            self._tried = True
            try:
                with quiet_stderr():
                    # Held in mono, which halves the memory. SDL converts for the device.
                    pygame.mixer.init(RATE, channels=1, buffer=_BUFFER, allowedchanges=0)
            except (pygame.error, NotImplementedError) as error:
                log.warning("Playing without sound: %s", error)
                return False
            reserved = len(_LOOP_CHANNELS) + len(_SPEECH_CHANNELS)
            pygame.mixer.set_num_channels(reserved + _EFFECT_CHANNELS)
            pygame.mixer.set_reserved(reserved)
            self._library = SoundLibrary(self._data_dir)
        return self._library is not None

    def play(self, cue: Cue, strength: float = 1.0) -> None:
        if self._gains.effects and (sound := self._sounds.get(cue)):
            sound.set_volume(self._gains.effects)
            if channel := sound.play():
                channel.set_volume(strength)

    def decode(self, wav: bytes) -> Sound:
        try:
            return Sound(io.BytesIO(wav))
        except pygame.error as error:
            raise ValueError(error) from error

    def speak(self, clip: Clip | None) -> None:
        if self._speech:
            Channel(self._speech_channels[0]).fadeout(_CUT_MS)
        self._speech = clip if isinstance(clip, Sound) else None
        if self._speech:
            self._speech_channels = self._speech_channels[::-1]
            self._speech.set_volume(self._gains.voice)
            channel = Channel(self._speech_channels[0])
            channel.play(self._speech)
            channel.set_volume(1)  # A line that ended during its fade has left it lower.

    def set_gains(self, gains: Gains) -> None:
        """They also apply to whatever is playing."""
        before, self._gains = self._gains, gains
        if gains.effects != before.effects:
            for cue in Cue:
                if sound := self._sounds.get(cue):
                    sound.set_volume(gains.effects)
        if self._speech and gains.voice != before.voice:
            self._speech.set_volume(gains.voice)
        self._loop(gains.music)

    def close(self) -> None:
        if library := self._library:
            self._library = self._speech = None
            self._looping.clear()
            library.close()
            pygame.mixer.quit()

    @property
    def _sounds(self) -> Mapping[str, Sound]:
        return self._library.sounds if self._library else {}

    def _loop(self, gains: Mapping[Music, float]) -> None:
        """A loop that is not loaded yet starts when it is."""
        before, self._looping = self._looping, {}
        for music in before.keys() - gains:
            Channel(_LOOP_CHANNELS[music]).stop()
        for music, gain in gains.items():
            if sound := before.get(music) or (self._library and self._library.music(music)):
                sound.set_volume(gain)
                self._looping[music] = sound
        if starting := self._looping.keys() - before:
            # The layers start again with each piece, to be in time with it.
            for music in starting | (self._looping.keys() & LAYERS):
                Channel(_LOOP_CHANNELS[music]).play(self._looping[music], loops=-1)
