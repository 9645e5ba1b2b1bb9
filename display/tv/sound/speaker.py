"""The audio device, and the sounds loaded into it.

Synthesis is seconds of pure Python. On a thread it would take the GIL from the room and the
frames, so a child process does it. Each sound can be played from the moment that it arrives.
"""

import io
import logging
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

import pygame

import assets
from assets.sounds.cues import Cue
from display.tv.quiet_stderr import quiet_stderr

log = logging.getLogger(__name__)

_CHANNELS = 24
_BUFFER = 512
"""Samples: about a frame, so that a tick is heard as its peg is seen."""
_THEME_FADE_IN_MS, _THEME_FADE_OUT_MS = 1500, 600


class Speaker:
    """Silent until it is opened, and for good if there is no audio device."""

    def __init__(self) -> None:
        self._tried = False
        self._loading: tuple[subprocess.Popen[bytes], threading.Thread] | None = None
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self._gain = 1.0
        self._theme_wanted = False
        self._theme_lock = threading.Lock()

    def open(self) -> None:
        """Only the first call does anything."""
        if self._tried:
            return
        self._tried = True
        try:
            with quiet_stderr():
                pygame.mixer.init(buffer=_BUFFER)
            synthesiser = subprocess.Popen(
                [sys.executable, "-m", "assets.sounds"],
                cwd=Path(assets.__file__).parents[1],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except (pygame.error, NotImplementedError, OSError) as error:
            log.warning("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)
        loader = threading.Thread(target=self._load, args=[synthesiser], name="sounds", daemon=True)
        self._loading = synthesiser, loader
        loader.start()

    def play(self, cue: Cue, strength: float = 1.0) -> None:
        if self._gain and (sound := self._sounds.get(cue)):
            sound.set_volume(self._gain)
            if channel := sound.play():
                channel.set_volume(strength)

    def loop_theme(self, wanted: bool) -> None:
        """If the theme has not arrived yet, it starts when it does."""
        if wanted != self._theme_wanted:
            self._theme_wanted = wanted
            self._fade_theme()

    def set_gain(self, gain: float) -> None:
        """From 0 to 1. It also applies to whatever is playing."""
        self._gain = gain
        for sound in list(self._sounds.values()):
            sound.set_volume(gain)

    def close(self) -> None:
        if self._loading:
            synthesiser, loader = self._loading
            self._loading = None
            synthesiser.kill()
            loader.join()
            self._sounds.clear()
            pygame.mixer.quit()

    def _fade_theme(self) -> None:
        with self._theme_lock:
            theme = self._sounds.get(Cue.THEME)
            if theme and self._theme_wanted:
                theme.set_volume(self._gain)
                pygame.mixer.Channel(0).play(theme, loops=-1, fade_ms=_THEME_FADE_IN_MS)
            elif theme:
                theme.fadeout(_THEME_FADE_OUT_MS)

    def _load(self, synthesiser: subprocess.Popen[bytes]) -> None:
        try:
            with synthesiser, tarfile.open(fileobj=synthesiser.stdout, mode="r|") as archive:
                for entry in archive:
                    if file := archive.extractfile(entry):
                        cue = Cue(Path(entry.name).stem)
                        self._sounds[cue] = pygame.mixer.Sound(io.BytesIO(file.read()))
                        if cue is Cue.THEME:
                            self._fade_theme()
        except tarfile.ReadError as error:
            if self._loading:
                log.warning("Some sounds could not be made: %s", error)
